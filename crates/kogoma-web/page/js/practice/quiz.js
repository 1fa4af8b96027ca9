// Asks for a winning move, and judges it by the table. Puzzles and the trainer are built on it.

import { afterMove, arrowsFor } from "../board/position.js";
import { pause, Task } from "../core/tasks.js";
import { PUZZLES } from "../text/practice.js";

/** @import { Candidate, GameSpec, LegalMove, Side, View } from "#api" */
/** @import { Arrow, Position } from "../board/position.js" */

/** @typedef {{phrase: Phrase, values?: Record<string, string | number>, tone?: string}} Remark */

/**
 * @typedef {object} Setting
 * @property {GameSpec} game
 * @property {Remark} remark
 * @property {boolean} [idle] The position is only to be looked at.
 * @property {() => unknown} [ready] Called as it goes on the board.
 */

/**
 * @typedef {object} Examiner
 * @property {typeof import("../core/backend.js").ask} ask
 * @property {AbortSignal} signal
 * @property {() => unknown} onMiss Hears of a wrong move, and of any help.
 * @property {(slower: Remark | null, signal: AbortSignal) => unknown} onRight Hears of a winning move.
 * @property {typeof pause} [wait]
 */

/** In milliseconds: how long a wrong move stays on the board, and how long the defender seems to think. */
const [REFUTATION_PAUSE, REPLY_PAUSE] = [1600, 500];

export class Quiz {
  game = /** @type {GameSpec & {moves: string[]}} */ ({ variant: "dobutsu", moves: [] });
  position = /** @type {Position | undefined} */ (undefined);
  bottom = /** @type {Side} */ ("sente");
  /** The moves that led to the question, written out. */
  history = /** @type {string[]} */ ([]);
  arrows = /** @type {Arrow[]} */ ([]);
  remark = /** @type {Remark | null} */ (null);
  /** The position that awaits a move, with its moves best first. */
  #question = /** @type {{view: View, ranked: Candidate[]} | null} */ (null);
  #task;
  #examiner;

  /** @param {Examiner} examiner */
  constructor(examiner) {
    this.#examiner = { wait: pause, ...examiner };
    this.#task = new Task(examiner.signal);
  }

  get takesMove() {
    return this.#question !== null && !this.#task.busy;
  }

  /**
   * Sets a question in place of whatever is going on. The old one stays in sight until the new one is ready.
   * @param {(signal: AbortSignal) => Promise<Setting>} find
   */
  begin(find) {
    return this.#task.run(async (signal) => {
      const { game, remark, idle, ready } = await find(signal);
      const { view } = await this.#pose({ ...game, moves: game.moves ?? [] }, signal);
      [this.bottom, this.history, this.remark] = [view.turn, view.history, remark];
      if (idle) this.#question = null;
      ready?.();
    });
  }

  /** @param {string} [usi] One of the fastest wins. */
  reveal(usi) {
    if (!this.#question || !this.takesMove) return;
    this.#examiner.onMiss();
    this.arrows = arrowsFor(this.#question.view, usi ?? this.#question.ranked[0].usi);
  }

  /** @param {LegalMove} move */
  play(move) {
    const question = this.takesMove ? this.#question : null;
    const mine = question?.ranked.find(({ usi }) => usi === move.usi);
    if (!question || !mine) return;
    const [best] = question.ranked;
    const game = { ...this.game, moves: [...this.game.moves, move.usi] };
    [this.position, this.arrows] = [afterMove(question.view, move), []];
    return this.#task.run(async (signal) => {
      if (mine.result !== "win") return this.#refute(game, mine, question.view, signal);
      [this.game, this.#question] = [game, null];
      const n = (mine.plies ?? 0) - (best.plies ?? 0);
      const slower = { phrase: PUZZLES.slower, values: { move: best.notation, n }, tone: "draw" };
      await this.#examiner.onRight(n > 0 ? slower : null, signal);
    });
  }

  /**
   * Plays the longest defence, and asks for the next move.
   * @param {AbortSignal} signal
   * @returns {Promise<View>} The position after it, or as it is if the game is over.
   */
  async defend(signal) {
    const { view, ranked } = await this.#pose(this.game, signal);
    this.#question = null;
    if (view.outcome) return view;
    await this.#examiner.wait(REPLY_PAUSE, signal);
    return (await this.#pose({ ...this.game, moves: [...this.game.moves, ranked[0].usi] }, signal)).view;
  }

  /**
   * @param {GameSpec} game
   * @param {AbortSignal} signal
   */
  async #look(game, signal) {
    const { ask } = this.#examiner;
    const view = await ask("view", { game, history: true }, signal);
    return { view, ranked: view.outcome ? [] : (await ask("evaluate", { game, exact: true }, signal)).moves };
  }

  /**
   * @param {Quiz["game"]} game
   * @param {AbortSignal} signal
   */
  async #pose(game, signal) {
    const question = await this.#look(game, signal);
    [this.game, this.position, this.arrows] = [game, question.view, []];
    this.#question = question.view.outcome ? null : question;
    return question;
  }

  /**
   * Shows the reply to a wrong move, and takes the move back.
   * @param {GameSpec} game
   * @param {Candidate} wrong
   * @param {View} before
   * @param {AbortSignal} signal
   */
  async #refute(game, wrong, before, signal) {
    this.#examiner.onMiss();
    try {
      const { view, ranked } = await this.#look(game, signal);
      const phrases = wrong.result === "draw" ? [PUZZLES.drawn, PUZZLES.drawnBy] : [PUZZLES.lost, PUZZLES.lostTo];
      const values = { move: wrong.notation, reply: ranked[0]?.notation };
      this.remark = { phrase: phrases[Number(ranked.length > 0)], values, tone: "loss" };
      [this.position, this.arrows] = [view, arrowsFor(view, ranked[0]?.usi, "danger")];
      await this.#examiner.wait(REFUTATION_PAUSE, signal);
    } finally {
      if (!signal.aborted) [this.position, this.arrows] = [before, []];
    }
  }
}
