// The length and theme of a puzzle, as the puzzles' screen and the worksheet choose them.

import { ask } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { PUZZLES, THEMES } from "../text/practice.js";
import { choice, select } from "../ui/controls.js";

/** @typedef {{plies: number, theme: string}} Kind */

/** These are too rare to be had in a chosen length. */
const RARE_THEMES = ["zugzwang", "far-rank-chick"];

/**
 * @param {URLSearchParams} params
 * @param {Kind} usual
 * @returns {Kind}
 */
export function kindFrom(params, usual) {
  return { plies: Number(params.get("plies") ?? usual.plies), theme: params.get("theme") ?? usual.theme };
}

/**
 * @param {Kind & {seed: number, count: number}} order
 * @param {AbortSignal} signal
 */
export async function drawPuzzles({ plies, theme, seed, count }, signal) {
  const kind = {
    plies: RARE_THEMES.includes(theme) ? null : plies,
    theme: theme === "any" ? null : /** @type {import("#api").Theme} */ (theme),
  };
  return (await ask("puzzles", { seed, count, ...kind }, signal)).puzzles;
}

/**
 * @param {Kind} kind
 * @param {(change: Partial<Kind>) => unknown} change
 */
export function kindControls({ plies, theme }, change) {
  const lengths = [1, 3, 5, 7, 9, 11, 15].map((n) => /** @type {const} */ ([n, n]));
  const themes = Object.entries(THEMES).map(([key, label]) => /** @type {const} */ ([key, t(label)]));
  return [
    select(PUZZLES.theme, themes, theme, (theme) => change({ theme })),
    !RARE_THEMES.includes(theme) && choice(PUZZLES.length, lengths, plies, (plies) => change({ plies })),
  ];
}
