import { stored } from "./store.js";

export const settings = stored("settings", {
  /** Null follows the browser. */
  language: /** @type {Language | null} */ (null),
  sound: true,
  speech: true,
  undo: true,
  warning: true,
  /** The faces of the games that have animals, on the adults' side and on the children's. */
  animalFaces: /** @type {Faces} */ ("animals"),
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
