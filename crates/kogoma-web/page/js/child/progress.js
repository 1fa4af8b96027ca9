import { stored } from "../core/store.js";

/**
 * The opponents, weakest first.
 * @type {{level: Player, animal: keyof typeof import("../text/child.js").CHARACTERS}[]}
 */
export const OPPONENTS = [
  { level: "1", animal: "snail" },
  { level: "2", animal: "turtle" },
  { level: "3", animal: "frog" },
  { level: "4", animal: "hedgehog" },
  { level: "5", animal: "raccoon" },
  { level: "6", animal: "fox" },
  { level: "7", animal: "bear" },
  { level: "8", animal: "owl" },
  { level: "best", animal: "dragon" },
];

const LOSSES_BEFORE_EASIER = 3;

/** @typedef {{beaten: Player[], suggested: number, losses: number}} Ladder */

export const progress = stored("progress", {
  lessons: /** @type {string[]} */ ([]),
  ladders: /** @type {Record<string, Ladder>} */ ({}),
});

/**
 * @param {string} variant
 * @returns {Ladder}
 */
export function ladder(variant) {
  return progress.get().ladders[variant] ?? { beaten: [], suggested: 0, losses: 0 };
}

/**
 * A win suggests the next opponent up, and a run of losses the next one down.
 * @param {string} variant
 * @param {number} rung The opponent's place in `OPPONENTS`.
 * @param {boolean} won
 */
export function recordGame(variant, rung, won) {
  const mine = ladder(variant);
  if (won) {
    mine.beaten = [...new Set([...mine.beaten, OPPONENTS[rung].level])];
    if (rung >= mine.suggested) Object.assign(mine, { suggested: Math.min(rung + 1, OPPONENTS.length - 1), losses: 0 });
  } else if (rung <= mine.suggested && ++mine.losses >= LOSSES_BEFORE_EASIER) {
    Object.assign(mine, { suggested: Math.max(mine.suggested - 1, 0), losses: 0 });
  }
  progress.update((all) => Object.assign(all.ladders, { [variant]: mine }));
}
