// Spaced repetition: each success moves a card up a box, and a miss sends it back to the first.

import { stored } from "../core/store.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a card rests in each box. */
const RESTS = [MINUTE, DAY, 3 * DAY, 7 * DAY, 16 * DAY, 35 * DAY, 90 * DAY];

/** @typedef {Record<string, {box: number, due: number, missed?: true}>} Boxes A `missed` card awaits its answer. */

/** @template Card */
export class Schedule {
  #entry;
  #keyOf;

  /**
   * @param {string} name Of its entry in the store.
   * @param {(card: Card) => string} keyOf Its position, so that the boxes hold when the deck changes.
   */
  constructor(name, keyOf) {
    this.#entry = stored(name, { boxes: /** @type {Boxes} */ ({}) });
    this.#keyOf = keyOf;
  }

  /**
   * A wrong move or any help. It is stored at once, so that leaving the screen does not wipe it out.
   * @param {Card} card
   */
  miss(card) {
    this.#entry.update(({ boxes }) => {
      boxes[this.#keyOf(card)] = { box: 0, due: 0, missed: true };
    });
  }

  /** @param {Card} card */
  answer(card) {
    this.#entry.update(({ boxes }) => {
      const { box: old, due, missed } = boxes[this.#keyOf(card)] ?? { box: 0, due: 0 };
      // Knowing a card before it is due proves nothing.
      if (due > Date.now()) return;
      const box = missed ? 0 : Math.min(old + 1, RESTS.length - 1);
      boxes[this.#keyOf(card)] = { box, due: Date.now() + RESTS[box] };
    });
  }

  /**
   * Sorts cards into those that are due, those never seen, and those that rest.
   * @param {Card[]} cards
   */
  sort(cards) {
    const { boxes } = this.#entry.get();
    const boxOf = (/** @type {Card} */ card) => boxes[this.#keyOf(card)];
    const seen = cards.filter(boxOf).sort((a, b) => boxOf(a).due - boxOf(b).due);
    const resting = seen.filter((card) => boxOf(card).due > Date.now());
    return {
      due: seen.slice(0, seen.length - resting.length),
      fresh: cards.filter((card) => !boxOf(card)),
      resting,
      known: resting.filter((card) => boxOf(card).box > 0).length,
      nextDue: resting[0] && boxOf(resting[0]).due,
    };
  }
}
