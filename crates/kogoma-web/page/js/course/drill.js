// One position, as it is shown to a child and as she then solves it. The back end has judged every move.

import { opponent, slotOf } from "../board/geometry.js";
import { afterMove, arrowsFor } from "../board/position.js";
import { nameOf, t } from "../core/i18n.js";
import { pause, Task } from "../core/tasks.js";
import { COURSE, FLAWS } from "../text/course.js";

/** @import { CourseAnswer, CourseFault, GameSpec, LegalMove, VariantInfo, View } from "#api" */
/** @import { Arrow, Position } from "../board/position.js" */
/** @import { Speech } from "../child/parts.js" */

/**
 * @typedef {object} DrillOptions
 * @property {GameSpec} game Up to the position.
 * @property {VariantInfo} variant
 * @property {typeof import("../core/backend.js").ask} ask
 * @property {AbortSignal} signal
 * @property {(move?: LegalMove) => number} pace How long a move, or an arrow, is left in view.
 * @property {(event: "hint" | "mistake" | "success") => void} [onEvent]
 */

/**
 * @typedef {object} Question
 * @property {CourseAnswer[]} answers
 * @property {Phrase} task
 * @property {() => string} praise
 * @property {string | null} [threat] A move of the opponent's to point out.
 */

/** @typedef {{usi: string, fault: CourseFault, points_at?: string[]}} Mistake */

/**
 * The places that a move joins, and the kind that it drops.
 * @param {string} usi
 */
function readMove(usi) {
  const [, dropped, from = null, to] = /^(?:(\w)\*|(\d+[a-m]))(\d+[a-m])/.exec(usi) ?? [];
  return { dropped, from, to };
}

/**
 * An answer as a move of the board's. One that breaks a rule is made up here, so that she can try it and hear why not.
 * @param {View} view
 * @param {{usi: string}} answer
 * @returns {LegalMove}
 */
function offered(view, { usi }) {
  const { dropped, from, to } = readMove(usi);
  const kind = from ? view.board[from].kind : dropped;
  const banned = { usi, notation: usi, from, to, kind, becomes: kind, gains: null, dangers: [], outcome: null };
  return view.moves.find((move) => move.usi === usi) ?? banned;
}

/**
 * The squares to choose among, where not every move is offered.
 * @param {View} view
 * @param {CourseAnswer[]} answers
 */
export function choiceSquares(view, answers) {
  const isChoice = view.moves.some((move) => !answers.some(({ usi }) => usi === move.usi));
  return isChoice ? answers.map(({ usi }) => readMove(usi).to) : [];
}

/**
 * @param {string} usi
 * @param {string[]} squares
 * @returns {Arrow[]}
 */
function aimArrows(usi, squares) {
  return squares.map((to) => ({ from: readMove(usi).to, to, tone: "hint" }));
}

export class Drill {
  /** She moves in `turn`. In `paused`, `wrong` and `done` the screen waits for a button. */
  phase = /** @type {"busy" | "paused" | "turn" | "wrong" | "done"} */ ("busy");
  position = /** @type {Position | null} */ (null);
  arrows = /** @type {Arrow[]} */ ([]);
  stars = /** @type {string[]} */ ([]);
  speech = /** @type {Speech} */ ({ text: "" });
  /** What she is asked, and after which moves. */
  #turn = /** @type {Question & {moves: string[], view: View} | null} */ (null);
  #cue = 0;
  #options;
  #task;

  /** @param {DrillOptions} options */
  constructor(options) {
    this.#options = options;
    this.#task = new Task(options.signal);
  }

  /**
   * Shows the position, with the opponent's threat, and waits.
   * @param {string} words
   * @param {{threat?: string | null, move?: string}} [pointed]
   */
  present(words, { threat, move } = {}) {
    return this.#run(async (signal) => {
      const view = await this.#look([], signal);
      [this.position, this.arrows] = [view, [...this.#threatArrows(view, threat), ...arrowsFor(view, move)]];
      this.#say(words, "ready", "paused");
    });
  }

  /**
   * Plays a right answer to its end.
   * @param {Pick<CourseAnswer, "usi" | "points_at"> & Partial<CourseAnswer>} answer
   * @param {string} words
   */
  demonstrate(answer, words) {
    return this.#run(async (signal) => {
      const moves = /** @type {string[]} */ ([]);
      if (this.speech.mood === "worried") this.#say(t(COURSE.instead), "ready", "busy");
      for (let step = /** @type {typeof answer | undefined} */ (answer); step; step = step.next?.[0]) {
        await this.#perform(moves, [step.usi], "hint", signal);
        this.arrows = aimArrows(step.usi, step.points_at);
        if (!step.reply) break;
        await pause(this.#options.pace(), signal);
        await this.#perform(moves, [step.reply], null, signal);
      }
      this.#say(words, "glad", "done");
    });
  }

  /**
   * Plays a wrong move, and what follows from it.
   * @param {Mistake} answer
   */
  replay(answer) {
    return this.#run(async (signal) => {
      const view = await this.#look([], signal);
      const move = offered(view, answer);
      this.position = { ...view, moves: [move] };
      await pause(this.#options.pace(move), signal);
      this.position = afterMove(view, move);
      await this.#refute([answer.usi], move, answer, signal);
    });
  }

  /**
   * Gives her the move.
   * @param {Question} question
   */
  pose(question) {
    return this.#run(async (signal) => this.#invite({ ...question, moves: [], view: await this.#look([], signal) }));
  }

  /** Takes back a wrong move. */
  retry() {
    if (this.#turn && this.phase === "wrong") this.#invite(this.#turn);
  }

  hint() {
    if (!this.#turn || this.phase !== "turn") return;
    this.arrows = arrowsFor(this.#turn.view, this.#turn.answers[0].usi);
    this.#options.onEvent?.("hint");
  }

  /** @param {LegalMove} move */
  play(move) {
    const turn = this.#turn;
    const answer = turn?.answers.find(({ usi }) => usi === move.usi);
    if (!turn || !answer || this.phase !== "turn") return;
    const { usi, fault, reply, points_at } = answer;
    const moves = [...turn.moves, usi];
    this.position = afterMove(turn.view, move);
    if (fault) this.#options.onEvent?.("mistake");
    return this.#run(async (signal) => {
      if (fault) return this.#refute(moves, move, { ...answer, fault }, signal);
      await pause(this.#options.pace(move), signal);
      this.arrows = aimArrows(usi, points_at);
      if (!reply) {
        this.#options.onEvent?.("success");
        return this.#say(turn.praise(), "glad", "done");
      }
      await pause(this.#options.pace(), signal);
      const view = await this.#perform(moves, [reply], null, signal);
      this.#invite({ answers: answer.next, task: COURSE.goOn, praise: turn.praise, moves, view });
    });
  }

  /**
   * What is wrong with a move, in words.
   * @param {CourseFault} fault
   */
  explain({ flaw, piece }) {
    const { pieces } = this.#options.variant;
    const phrases = /** @type {Record<string, Phrase>} */ (FLAWS);
    const names = { king: nameOf(pieces.K), pawn: nameOf(pieces.P), piece: piece ? nameOf(pieces[piece]) : "" };
    return t(phrases[flaw] ?? FLAWS["beside-the-point"], names);
  }

  /** @param {(signal: AbortSignal) => unknown} work */
  #run(work) {
    [this.phase, this.arrows, this.stars] = ["busy", [], []];
    return this.#task.run(work);
  }

  /**
   * @param {string[]} moves
   * @param {AbortSignal} signal
   */
  #look(moves, signal) {
    const { game, ask } = this.#options;
    return ask("view", { game: { ...game, moves: [...(game.moves ?? []), ...moves] } }, signal);
  }

  /**
   * Plays moves one by one, each after its arrow, and adds them to `moves`.
   * @param {string[]} moves
   * @param {string[]} line
   * @param {Arrow["tone"] | null} tone
   * @param {AbortSignal} signal
   */
  async #perform(moves, line, tone, signal) {
    let view = await this.#look(moves, signal);
    for (const [index, usi] of line.entries()) {
      this.position = view;
      this.arrows = tone && index % 2 === 0 ? arrowsFor(view, usi, tone) : [];
      const move = view.moves.find((legal) => legal.usi === usi);
      moves.push(usi);
      // The board shows a move only from a position that it has drawn, so there is a pause even without an arrow.
      const wait = pause(this.arrows.length > 0 ? this.#options.pace() : 0, signal);
      [view] = await Promise.all([this.#look(moves, signal), wait]);
      [this.position, this.arrows] = [view, []];
      await pause(this.#options.pace(move), signal);
    }
    return view;
  }

  /**
   * Shows what is wrong with the move that has just been made.
   * @param {string[]} moves
   * @param {LegalMove} move
   * @param {Mistake} mistake
   * @param {AbortSignal} signal
   */
  async #refute(moves, move, { fault, points_at = [] }, signal) {
    await pause(this.#options.pace(move), signal);
    this.#say(this.explain(fault), fault.flaw === "slower" ? "ready" : "worried", "busy");
    if (fault.line.length > 0) await this.#perform(moves, fault.line, "danger", signal);
    this.arrows = points_at.map((from) => ({ from, to: move.to, tone: "danger" }));
    this.phase = "wrong";
  }

  /** @param {Question & {moves: string[], view: View}} turn */
  #invite(turn) {
    const { view, answers, task, threat } = turn;
    this.#turn = turn;
    this.position = { ...view, moves: answers.map((answer) => offered(view, answer)) };
    [this.arrows, this.stars] = [this.#threatArrows(view, threat), choiceSquares(view, answers)];
    this.#say(t(task), "ready", "turn");
  }

  /**
   * @param {View} view
   * @param {string | null} [threat]
   * @returns {Arrow[]}
   */
  #threatArrows({ turn }, threat) {
    if (!threat) return [];
    const { dropped, from, to } = readMove(threat);
    return [{ from: from ?? slotOf(opponent(turn), dropped), to, tone: "danger" }];
  }

  /**
   * @param {string} text
   * @param {Speech["mood"]} mood
   * @param {Drill["phase"]} phase
   */
  #say(text, mood, phase) {
    [this.speech, this.phase] = [{ text, mood, cue: ++this.#cue }, phase];
  }
}
