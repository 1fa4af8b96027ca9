// Spaced repetition: each success moves a card up a box, and a miss sends it back to the first.

import { stored } from "../core/store.js";

/** @import { Card } from "#api" */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a card rests in each box. */
const RESTS = [MINUTE, DAY, 3 * DAY, 7 * DAY, 16 * DAY, 35 * DAY, 90 * DAY];

export const training = stored("trainer", {
  plies: 60,
  /** By position, so that they hold for every size of repertoire. A `missed` card is still to be answered. */
  boxes: /** @type {Record<string, {box: number, due: number, missed?: true}>} */ ({}),
});

/**
 * A wrong move or any help. It is stored at once, so that leaving the screen does not wipe it out.
 * @param {Card} card
 */
export function miss({ sfen }) {
  training.update(({ boxes }) => {
    boxes[sfen] = { box: 0, due: 0, missed: true };
  });
}

/** @param {Card} card */
export function answer({ sfen }) {
  training.update(({ boxes }) => {
    const { box: old, due, missed } = boxes[sfen] ?? { box: 0, due: 0 };
    // Knowing a card before it is due proves nothing.
    if (due > Date.now()) return;
    const box = missed ? 0 : Math.min(old + 1, RESTS.length - 1);
    boxes[sfen] = { box, due: Date.now() + RESTS[box] };
  });
}

/**
 * Sorts cards into those that are due, those never seen, and those that rest.
 * @param {Card[]} cards
 */
export function sortCards(cards) {
  const { boxes } = training.get();
  const seen = cards.filter(({ sfen }) => boxes[sfen]).sort((a, b) => boxes[a.sfen].due - boxes[b.sfen].due);
  const resting = seen.filter(({ sfen }) => boxes[sfen].due > Date.now());
  return {
    due: seen.slice(0, seen.length - resting.length),
    fresh: cards.filter(({ sfen }) => !boxes[sfen]),
    resting,
    known: resting.filter(({ sfen }) => boxes[sfen].box > 0).length,
    nextDue: boxes[resting[0]?.sfen]?.due,
  };
}
