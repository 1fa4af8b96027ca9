// Fetches a stop's problems, for the screen and for paper.

import { ask, variantInfo } from "../core/backend.js";

/** @import { CourseRequest } from "#api" */

/**
 * With kanji, the pieces have shogi's names as well as its faces.
 * @param {CourseRequest} request
 * @param {boolean} kanji
 * @param {AbortSignal} signal
 */
export async function drawProblems(request, kanji, signal) {
  const { variant: name, problems } = await ask("course-problems", request, signal);
  const animals = await variantInfo({ variant: name }, signal);
  const variant = kanji ? { ...animals, pieces: (await variantInfo({ variant: "shogi" }, signal)).pieces } : animals;
  return problems.map((problem) => ({ ...problem, game: { variant: name, start: problem.sfen }, variant, animals }));
}
