// Sets a position, takes a move and has it judged. Puzzles, the trainer and one's own mistakes are built on it.

import { afterMove, arrowsFor } from "../board/position.js";
import { pause, Task } from "../core/tasks.js";
import { PUZZLES } from "../text/practice.js";

/** @import { GameSpec, LegalMove, Side, View } from "#api" */
/** @import { Arrow, Position } from "../board/position.js" */
/** @import { Judge, Ruling } from "./judges.js" */

/** @typedef {{phrase: Phrase, values?: Record<string, string | number>, tone?: string, sequel?: Remark}} Remark */

/**
 * @typedef {object} Setting
 * @property {GameSpec} game
 * @property {Remark} remark
 * @property {boolean} [idle] The position is only to be looked at.
 * @property {(view: View) => unknown} [ready] Called as it goes on the board.
 */

/**
 * @typedef {object} Examiner
 * @property {typeof import("../core/backend.js").ask} ask
 * @property {AbortSignal} signal
 * @property {Judge} judge
 * @property {() => unknown} onMiss Hears of a wrong move, and of any help.
 * @property {(remark: Remark | null, signal: AbortSignal) => unknown} onRight With a remark if a move was better.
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
  /** The position that awaits a move. */
  #question = /** @type {View | null} */ (null);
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
      const view = await this.#pose({ ...game, moves: game.moves ?? [] }, signal);
      [this.bottom, this.history, this.remark] = [view.turn, view.history, remark];
      if (idle) this.#question = null;
      ready?.(view);
    });
  }

  /** @param {string} [usi] One of the best moves, if it is known. */
  async reveal(usi) {
    if (!this.takesMove) return;
    this.#examiner.onMiss();
    await this.#task.run(async (signal) => {
      this.arrows = arrowsFor(this.#question, usi ?? (await this.#examiner.judge.best(this.game, signal)));
    });
  }

  /** @param {LegalMove} move */
  async play(move) {
    const before = this.#question;
    if (!before || !this.takesMove) return;
    const game = { ...this.game, moves: [...this.game.moves, move.usi] };
    [this.position, this.arrows] = [afterMove(before, move), []];
    await this.#task.run(async (signal) => {
      try {
        const ruling = await this.#examiner.judge.rule(this.game, move.usi, signal);
        if (!ruling.right) return await this.#refute(game, move, ruling, signal);
        [this.game, this.#question] = [game, null];
        await this.#examiner.onRight(ruling.remark ?? null, signal);
      } finally {
        if (!signal.aborted && this.#question === before) [this.position, this.arrows] = [before, []];
      }
    });
  }

  /**
   * Plays the best defence, and asks for the next move.
   * @param {AbortSignal} signal
   * @returns {Promise<View>} The position after it, or as it is if the game is over.
   */
  async defend(signal) {
    const { judge, wait } = this.#examiner;
    const view = await this.#pose(this.game, signal);
    this.#question = null;
    if (view.outcome) return view;
    const [reply] = await Promise.all([judge.best(this.game, signal), wait(REPLY_PAUSE, signal)]);
    return this.#pose({ ...this.game, moves: [...this.game.moves, reply] }, signal);
  }

  /**
   * @param {Quiz["game"]} game
   * @param {AbortSignal} signal
   */
  async #pose(game, signal) {
    const view = await this.#examiner.ask("view", { game, history: true }, signal);
    [this.game, this.position, this.arrows, this.#question] = [game, view, [], view.outcome ? null : view];
    return view;
  }

  /**
   * Shows the reply to a wrong move for a moment.
   * @param {GameSpec} game
   * @param {LegalMove} move
   * @param {Ruling} ruling
   * @param {AbortSignal} signal
   */
  async #refute(game, move, { fault = PUZZLES.lost, reply: known }, signal) {
    const { ask, judge, wait, onMiss } = this.#examiner;
    onMiss();
    const view = await ask("view", { game }, signal);
    const usi = view.outcome ? null : (known ?? (await judge.best(game, signal)));
    const reply = view.moves.find((legal) => legal.usi === usi)?.notation;
    const sequel = reply ? { phrase: PUZZLES.reply, values: { reply } } : undefined;
    this.remark = { phrase: fault, values: { move: move.notation }, sequel, tone: "loss" };
    [this.position, this.arrows] = [view, arrowsFor(view, usi, "danger")];
    await wait(REFUTATION_PAUSE, signal);
  }
}
