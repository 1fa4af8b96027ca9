// Who says whether a move answers a question.

import { PUZZLES } from "../text/practice.js";

/** @import { GameSpec } from "#api" */
/** @import { Remark } from "./quiz.js" */
/** @typedef {typeof import("../core/backend.js").ask} Ask */

/**
 * @typedef {object} Ruling
 * @property {boolean} right
 * @property {Remark} [remark] On a right move, if another is better.
 * @property {Phrase} [fault] What is wrong with a wrong one.
 * @property {string} [reply] The move that shows it.
 */

/**
 * @typedef {object} Judge
 * @property {(game: GameSpec, signal: AbortSignal) => Promise<string>} best
 * @property {(game: GameSpec, usi: string, signal: AbortSignal) => Promise<Ruling>} rule
 */

/**
 * Takes any move that wins by the table.
 * @param {Ask} ask
 * @returns {Judge}
 */
export function winningJudge(ask) {
  /** @type {(game: GameSpec, signal: AbortSignal) => Promise<import("#api").Candidate[]>} */
  const rank = async (game, signal) => (await ask("evaluate", { game, exact: true }, signal)).moves;
  return {
    best: async (game, signal) => (await rank(game, signal))[0].usi,
    async rule(game, usi, signal) {
      const ranked = await rank(game, signal);
      const mine = ranked.find((move) => move.usi === usi);
      if (mine?.result !== "win")
        return { right: false, fault: mine?.result === "draw" ? PUZZLES.drawn : PUZZLES.lost };
      const values = { move: ranked[0].notation, n: (mine.plies ?? 0) - (ranked[0].plies ?? 0) };
      return { right: true, remark: values.n > 0 ? { phrase: PUZZLES.slower, values, tone: "draw" } : undefined };
    },
  };
}

/**
 * Takes any move that a review would not call a mistake. The engine's view wavers, so what the review of the game
 * said of two moves stands.
 * @param {Ask} ask
 * @param {() => {best: string, played: string} | undefined} known
 * @returns {Judge}
 */
export function reviewingJudge(ask, known) {
  return {
    best: async (game, signal) => (await ask("evaluate", { game, nodes: 40_000 }, signal)).moves[0].usi,
    async rule(game, usi, signal) {
      if (usi === known()?.best) return { right: true };
      const [{ grade, best, refutation }] = (await ask("review", { game: { ...game, moves: [usi] } }, signal)).moves;
      if (usi === known()?.played || grade === "mistake" || grade === "blunder")
        return { right: false, fault: PUZZLES.faulty, reply: refutation[0]?.usi };
      const remark = { phrase: PUZZLES.better, values: { move: best[0]?.notation }, tone: "draw" };
      return { right: true, remark: grade === "inaccuracy" ? remark : undefined };
    },
  };
}
