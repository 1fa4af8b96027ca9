// What a child has chosen for her games. The grown-ups' settings are never changed from her side.

import { settings } from "../core/settings.js";
import { childStore } from "./children.js";

/** @import { HandicapInfo, VariantInfo } from "#api" */

const MOST_RESTING_PIECES = 4;

export const wishes = childStore("child-game", {
  variant: "dobutsu",
  handicap: "",
  second: false,
  kanji: /** @type {boolean | null} */ (null),
});

/**
 * @param {VariantInfo} variant
 * @returns {Faces}
 */
export function wishedFaces(variant) {
  return !variant.goal && (wishes.get().kanji ?? settings.get().childKanji) ? "kanji" : "animals";
}

/**
 * The handicaps that a child can tell apart by the animals that rest, and the one of them that she has chosen.
 * @param {VariantInfo} variant
 */
export function handicapsOf({ handicaps }) {
  const lookalike = (/** @type {HandicapInfo | undefined} */ odds) =>
    handicaps.find(({ removed }) => removed.join() === odds?.removed.join());
  const offered = handicaps.filter((odds) => odds.removed.length <= MOST_RESTING_PIECES && lookalike(odds) === odds);
  const { handicap } = wishes.get();
  return { offered, chosen: lookalike(handicaps.find(({ name }) => name === handicap)) };
}
