import { stored } from "./store.js";

/** @import { VariantInfo } from "#api" */

/** @typedef {"animals" | "kanji" | "moves"} Faces */

export const settings = stored("settings", {
  /** Null follows the browser. */
  language: /** @type {Language | null} */ (null),
  sound: true,
  speech: true,
  undo: true,
  warning: true,
  hints: true,
  /** The faces of the games that have animals, on the adults' side. */
  animalFaces: /** @type {Faces} */ ("animals"),
  /** On the children's side, until a child chooses. */
  childKanji: false,
  kanjiFaces: /** @type {Faces} */ ("kanji"),
  answers: true,
});

/**
 * @param {VariantInfo} variant
 * @returns {Faces}
 */
export function facesFor(variant) {
  return settings.get()[variant.animals ? "animalFaces" : "kanjiFaces"];
}
