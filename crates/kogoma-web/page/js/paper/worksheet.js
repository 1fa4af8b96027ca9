// A page of one stop's problems, from easy to hard, and a page of answers.

import { originOf } from "../board/geometry.js";
import { ask } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { choiceSquares } from "../course/drill.js";
import { drawProblems } from "../course/problems.js";
import { PAPER, SHEETS } from "../text/paper.js";
import { art, h } from "../ui/html.js";
import { diagram, leaf } from "./drawing.js";

/** @import { CourseAnswer } from "#api" */
/** @import { Stop } from "../course/stops.js" */
/** @typedef {Awaited<ReturnType<typeof drawSheet>>} Sheet */

/** How many problems of each level a page holds, on a small board and on a large one. */
const [SMALL, LARGE] = [
  [2, 2, 2],
  [2, 1, 1],
];

/**
 * @param {CourseAnswer} answer
 * @returns {string[]}
 */
function lineOf({ usi, reply, next }) {
  return reply ? [usi, reply, ...lineOf(next[0])] : [usi];
}

/**
 * @param {Stop} stop
 * @param {number} seed
 * @param {AbortSignal} signal
 */
export async function drawSheet({ ideas, kanji }, seed, signal) {
  const [{ variant }] = await drawProblems({ idea: ideas[0], level: 1, seed, count: 1 }, kanji, signal);
  const problems = /** @type {Awaited<ReturnType<typeof drawProblems>>} */ ([]);
  for (const [index, count] of (variant.files < 9 ? SMALL : LARGE).entries()) {
    // One request never repeats a position, and so gives all of a level, unless the stop has two ideas.
    const each = ideas.length > 1 ? 1 : count;
    for (let drawn = 0; drawn < count; drawn += each) {
      const request = {
        idea: ideas[problems.length % ideas.length],
        level: index + 1,
        seed: seed + drawn,
        count: each,
      };
      problems.push(...(await drawProblems(request, kanji, signal)));
    }
  }
  const describe = async (/** @type {(typeof problems)[number]} */ problem) => {
    const moves = lineOf(problem.answers[0]);
    // With kanji, the moves are written as in shogi.
    const game = { ...problem.game, ...(kanji && variant.files === 9 && { variant: "shogi" }) };
    const [view, end] = await Promise.all([
      ask("view", { game }, signal),
      ask("view", { game: { ...game, moves }, history: true }, signal),
    ]);
    return { ...problem, view, line: end.history };
  };
  return Promise.all(problems.map(describe));
}

/**
 * @param {Stop} stop
 * @param {Sheet} sheet
 * @param {boolean} solved
 */
function figures({ kanji }, sheet, solved) {
  const all = sheet.map(({ variant, view, answers, line }, index) => {
    const right = view.moves.filter((move) => answers.some(({ usi, fault }) => usi === move.usi && !fault));
    const picture = diagram(variant, view, {
      label: t(SHEETS.problem, { n: index + 1 }),
      faces: kanji ? "kanji" : "animals",
      stars: choiceSquares(view, answers),
      arrows: solved ? right.map((move) => ({ from: originOf(move, "sente"), to: move.to })) : [],
      named: solved,
    });
    const moves =
      solved &&
      h(
        "p",
        {},
        line.map((move) => [h("span", {}, move), " "]),
      );
    return h("figure", {}, h("figcaption", {}, index + 1), picture, moves);
  });
  return h("div", { class: "problems", "--across": sheet.length / 2 }, all);
}

/**
 * @param {Stop} stop
 * @param {Sheet} sheet
 */
export function sheetPages(stop, sheet) {
  const isChoice = choiceSquares(sheet[0].view, sheet[0].answers).length > 0;
  const title = t(stop.title);
  return [
    leaf(
      "problem-page",
      h("div", { class: "top" }, art(stop.picture), h("h2", {}, title), h("span", { class: "blank" }, t(PAPER.name))),
      h(
        "div",
        {},
        stop.kanji && h("p", {}, t(stop.show)),
        h("p", { class: "task" }, t(stop.task)),
        h("p", {}, t(isChoice ? SHEETS.circle : SHEETS.draw)),
      ),
      figures(stop, sheet, false),
    ),
    leaf(
      "problem-page",
      h("div", { class: "top" }, art(stop.picture), h("h2", {}, t(SHEETS.key, { title }))),
      h("p", {}, `${t(stop.moral)} ${isChoice ? "" : t(SHEETS.keyNote)}`),
      figures(stop, sheet, true),
    ),
  ];
}
