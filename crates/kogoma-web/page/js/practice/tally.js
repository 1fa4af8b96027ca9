// The count of solved puzzles. Each puzzle counts once, however often it is opened.

import { stored } from "../core/store.js";

/** How many puzzles are remembered. */
const REMEMBERED = 1000;

export const tally = stored("puzzles", {
  plies: 3,
  theme: "any",
  solved: 0,
  streak: 0,
  /** By position, the oldest first. */
  seen: /** @type {Record<string, "missed" | "solved">} */ ({}),
});

/**
 * A wrong move or any help is a miss, which ends the streak at once.
 * @param {string} sfen
 * @param {"missed" | "solved"} event
 */
export function count(sfen, event) {
  tally.update((all) => {
    const before = /** @type {string | undefined} */ (all.seen[sfen]);
    if (before === "solved" || before === event) return;
    if (event === "missed") all.streak = 0;
    else Object.assign(all, { solved: all.solved + 1, streak: all.streak + (before ? 0 : 1) });
    all.seen = Object.fromEntries(Object.entries({ ...all.seen, [sfen]: event }).slice(-REMEMBERED));
  });
}
