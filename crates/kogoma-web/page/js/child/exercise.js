// One step of a lesson, as it is played.

import { afterMove, arrowsFor } from "../board/position.js";
import { t, term } from "../core/i18n.js";
import { pause, randomSeed, Task } from "../core/tasks.js";
import { CHILD, CHILD_REASONS } from "../text/child.js";
import { alarm, loses, peril, wins } from "./advice.js";

/** @import { LegalMove, VariantInfo, View } from "#api" */
/** @import { Arrow, Position } from "../board/position.js" */
/** @import { Player } from "../game/saved.js" */
/** @import { Step } from "./curriculum.js" */
/** @import { Speech } from "./parts.js" */

/** So that a lion may collect stars alone, and anywhere. */
const NO_WINNING = ["royalty=checkmate", "try=off"];

/**
 * @typedef {object} ExerciseOptions
 * @property {VariantInfo} variant
 * @property {typeof import("../core/backend.js").ask} ask
 * @property {AbortSignal} signal
 * @property {(move: LegalMove, moment: "move" | "reply" | "mistake") => number} pace How long each is left in view.
 * @property {(event: "star" | "mistake" | "success") => void} onEvent
 */

export class Exercise {
  /** The position in which the learner is to move; null at any other time. */
  view = /** @type {View | null} */ (null);
  position = /** @type {Position | null} */ (null);
  arrows = /** @type {Arrow[]} */ ([]);
  speech = /** @type {Speech} */ ({ text: "" });
  isDone = false;
  #played = /** @type {LegalMove[]} */ ([]);
  #attempts = 0;
  #step;
  #options;
  #turn;
  #hint;

  /**
   * @param {Step} step
   * @param {ExerciseOptions} options
   */
  constructor(step, options) {
    this.#step = step;
    this.#options = options;
    this.#turn = new Task(options.signal);
    this.#hint = new Task(options.signal);
  }

  get starsLeft() {
    return this.#step.stars?.slice(1).filter((star) => !this.#played.some((move) => move.to === star)) ?? [];
  }

  restart() {
    this.#withdraw();
    [this.#played, this.isDone] = [[], false];
    this.#attempts += 1;
    return this.#turn.run(async (signal) => this.#invite(await this.#look(signal), true));
  }

  /** Points out a move from the position as it is. */
  hint() {
    const { view } = this;
    if (!view || this.arrows.length > 0) return;
    return this.#hint.runIfIdle(async (signal) => {
      const known = view.tour ?? this.#step.line?.[this.#played.length];
      this.arrows = arrowsFor(view, known ?? (await this.#search("best", signal)));
    });
  }

  /** @param {LegalMove} move */
  play(move) {
    const { view } = this;
    if (!view?.moves.includes(move)) return;
    this.#withdraw();
    this.position = afterMove(view, move);
    return this.#turn.run((signal) =>
      this.#step.stars ? this.#collect(view, move, signal) : this.#judge(view, move, signal),
    );
  }

  #withdraw() {
    this.#hint.stop();
    [this.view, this.arrows] = [null, []];
  }

  get #game() {
    const { stars, sfen } = this.#step;
    const moves = this.#played.map((move) => move.usi);
    return { variant: this.#options.variant.name, rules: stars ? NO_WINNING : [], start: sfen, moves };
  }

  /** @param {AbortSignal} signal */
  #look(signal) {
    return this.#options.ask("view", { game: this.#game, solo: !!this.#step.stars, visit: this.starsLeft }, signal);
  }

  /**
   * @param {Player} level
   * @param {AbortSignal} signal
   */
  async #search(level, signal) {
    return (await this.#options.ask("reply", { game: this.#game, level, seed: randomSeed() }, signal)).usi;
  }

  /**
   * Gives the learner the move.
   * @param {View} view
   */
  #invite(view, aloud = false) {
    const { say, line, guided, opponent } = this.#step;
    const urgent = opponent && alarm(view);
    [this.view, this.position] = [view, view];
    this.arrows = guided ? arrowsFor(view, line?.[this.#played.length]) : [];
    this.speech = urgent
      ? { text: urgent, mood: "worried" }
      : { text: t(say), mood: "ready", aloud, cue: this.#attempts };
  }

  /**
   * @param {View} view
   * @param {LegalMove} move
   * @param {AbortSignal} signal
   */
  async #collect(view, move, signal) {
    if (this.starsLeft.includes(move.to)) this.#options.onEvent("star");
    this.#played.push(move);
    const [next] = await Promise.all([this.#look(signal), pause(this.#options.pace(move, "move"), signal)]);
    if (this.starsLeft.length === 0) return this.#succeed(this.#step.done);
    if (next.tour) return this.#invite(next);
    await this.#correct({ words: t(CHILD.passedStar), arrows: [] }, move, signal);
    this.#played.pop();
    this.#invite(view);
  }

  /**
   * The rules come before the script: a move that wins is always right, and one that loses is wrong unless the
   * lesson is there to show it.
   * @param {View} view
   * @param {LegalMove} move
   * @param {AbortSignal} signal
   */
  async #judge(view, move, signal) {
    const { line, accept, done } = this.#step;
    const last = this.#played.length + 1 === line?.length;
    const scripted = move.usi === line?.[this.#played.length];
    const blunder = !scripted && loses(view, move) && !view.moves.every((other) => loses(view, other));
    const wanted = !blunder && (!line || scripted || (last && accept?.(move)));
    if (!wanted && !wins(view, move)) {
      const fault = blunder ? peril(view, move, this.#options.variant) : { words: t(CHILD.tryAgain), arrows: [] };
      await this.#correct(fault, move, signal);
      return this.#invite(view);
    }
    this.#played.push(move);
    await pause(this.#options.pace(move, last || wins(view, move) ? "move" : "reply"), signal);
    if (last || wins(view, move)) this.#succeed(wanted ? done : CHILD.wonAnyway);
    else await this.#reply(signal);
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const { line, opponent = "1", done } = this.#step;
    let view = await this.#look(signal);
    if (!view.outcome) {
      const usi = line?.[this.#played.length] ?? (await this.#search(opponent, signal));
      const move = /** @type {LegalMove} */ (view.moves.find((legal) => legal.usi === usi));
      this.#played.push(move);
      this.position = view;
      // The board shows a move only from a position that it has drawn.
      await pause(0, signal);
      this.position = afterMove(view, move);
      [view] = await Promise.all([this.#look(signal), pause(this.#options.pace(move, "move"), signal)]);
    }
    if (this.#played.length === line?.length || view.outcome?.winner === "sente") return this.#succeed(done);
    if (!view.outcome) return this.#invite(view);
    const words = `${term(CHILD_REASONS, view.outcome.reason)} ${t(CHILD.tryAgain)}`;
    await this.#correct({ words, arrows: [] }, this.#played[0], signal);
    await this.restart();
  }

  /**
   * Shows for a moment why a move won't do.
   * @param {{words: string, arrows: Arrow[]}} fault
   * @param {LegalMove} move
   * @param {AbortSignal} signal
   */
  #correct({ words, arrows }, move, signal) {
    [this.speech, this.arrows] = [{ text: words, mood: "worried" }, arrows];
    this.#options.onEvent("mistake");
    return pause(this.#options.pace(move, "mistake"), signal);
  }

  /** @param {Phrase} [words] */
  #succeed(words = CHILD.wellDone) {
    [this.speech, this.isDone] = [{ text: t(words), mood: "glad" }, true];
    this.#options.onEvent("success");
  }
}
