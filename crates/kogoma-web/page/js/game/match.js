// A game in progress, on a board: turns, the computer's replies, clocks and saving.

import { opponent } from "../board/geometry.js";
import { call } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { toast } from "../core/notices.js";
import { latest, pause, randomSeed } from "../core/tasks.js";
import { COMMON } from "../text/common.js";
import { Clock } from "./clock.js";
import { loneSide, saveGame, specOf, watchGame } from "./saved.js";

/** A slow machine's speed, by which the computer's time becomes a number of nodes. */
const NODES_PER_MILLISECOND = 150;
const DECLARATION = "win";

/**
 * @typedef {object} MatchOptions
 * @property {import("../board/board.js").Board} board
 * @property {AbortSignal} signal
 * @property {number} pace The least time that the computer seems to think, in milliseconds.
 * @property {(view: GameView) => void} onChange
 * @property {(outcome: Outcome) => void} [onEnd] Called when the game ends here, not on a reload.
 */

export class Match {
  view = /** @type {GameView | null} */ (null);
  clock = /** @type {Clock | null} */ (null);
  #firstMover = /** @type {Side} */ ("sente");
  #options;
  #nextTurn;
  #turn;

  /**
   * @param {SavedGame} game
   * @param {MatchOptions} options
   */
  constructor(game, options) {
    const { signal } = options;
    this.game = game;
    this.#options = options;
    this.#nextTurn = latest(signal);
    this.#turn = this.#nextTurn();
    this.#adopt(game);
    watchGame(game, (theirs) => this.#follow(theirs), signal);
    addEventListener("pagehide", () => this.#leave(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.resume(), { signal });
    signal.addEventListener("abort", () => this.#leave());
  }

  get humanToMove() {
    return this.view !== null && !this.game.outcome && this.game.players[this.view.turn] === "human";
  }

  /** How many moves an undo leaves, so that a person is to move; negative if there is none to undo. */
  get #undoneLength() {
    const length = this.game.moves.length - 1;
    const mover = length % 2 === 0 ? this.#firstMover : opponent(this.#firstMover);
    return (loneSide(this.game) ?? mover) === mover ? length : length - 1;
  }

  get canUndo() {
    return this.#undoneLength >= 0 && this.game.outcome?.reason !== "time";
  }

  /**
   * Shows the game as it stands, and lets the computer move if it is its turn.
   * @param {Promise<unknown>} [motion] What the computer's move must wait for.
   */
  async resume(motion) {
    const signal = this.#nextTurn();
    this.#turn = signal;
    const view = await call("view", { game: specOf(this.game), history: !this.game.child }, signal);
    const played = this.game.moves.filter((usi) => usi !== DECLARATION).length;
    this.view = view;
    this.#firstMover = played % 2 === 0 ? view.turn : opponent(view.turn);
    if (view.outcome && !this.game.outcome) return this.#end(view.outcome);
    if (!this.game.outcome) this.clock?.start(view.turn);
    this.#options.board.show(view, this.humanToMove);
    this.#options.onChange(view);
    if (!this.game.outcome && !this.humanToMove) this.#reply(view, signal, motion);
  }

  /**
   * @param {LegalMove} move
   * @param {boolean} [shown] Whether the board has played it already.
   */
  play(move, shown = false) {
    return this.#record(move.usi, shown ? undefined : this.#options.board.play(move));
  }

  declareImpasse() {
    return this.#record(DECLARATION);
  }

  undo() {
    if (!this.canUndo) return;
    this.clock?.stop();
    this.game.moves.length = this.#undoneLength;
    this.game.outcome = null;
    saveGame(this.game);
    return this.resume();
  }

  resign() {
    const loser = loneSide(this.game) ?? this.view?.turn ?? "sente";
    this.#end({ winner: opponent(loser), reason: "resignation" });
  }

  async hint() {
    if (!this.humanToMove || this.view?.moves.length === 0) return;
    const { usi } = await call("reply", { game: specOf(this.game), level: "best", seed: 0 }, this.#turn);
    this.#options.board.suggest(usi);
  }

  /**
   * @param {string} usi
   * @param {Promise<unknown>} [motion]
   */
  #record(usi, motion) {
    this.clock?.press();
    this.game.moves.push(usi);
    saveGame(this.game);
    return this.resume(motion);
  }

  /**
   * @param {GameView} view
   * @param {AbortSignal} signal
   * @param {Promise<unknown>} [motion]
   */
  async #reply(view, signal, motion) {
    const nodes = this.clock ? Math.ceil(this.clock.allowance(view.turn) * NODES_PER_MILLISECOND) : undefined;
    const request = { game: specOf(this.game), level: this.game.players[view.turn], seed: randomSeed(), nodes };
    const manners = this.clock ? null : Promise.resolve(motion).then(() => pause(this.#options.pace));
    const [{ usi }] = await Promise.all([call("reply", request, signal), manners]);
    signal.throwIfAborted();
    const move = view.moves.find((legal) => legal.usi === usi);
    await (move ? this.play(move) : this.declareImpasse());
  }

  /** @param {Outcome} outcome */
  #end(outcome) {
    this.#turn = this.#nextTurn();
    this.clock?.stop();
    this.game.outcome = outcome;
    saveGame(this.game);
    this.#options.onEnd?.(outcome);
    if (!this.view) return;
    this.#options.board.show(this.view);
    this.#options.onChange(this.view);
  }

  /** @param {SavedGame} game */
  #adopt(game) {
    this.clock?.stop();
    this.game = game;
    this.clock = game.clock && new Clock(game.clock, (side) => this.#end({ winner: opponent(side), reason: "time" }));
  }

  /**
   * Takes up what another tab has played. That tab makes the computer's reply, so this one doesn't.
   * @param {SavedGame} theirs
   */
  async #follow(theirs) {
    if (theirs.moves.join() === this.game.moves.join() && !theirs.outcome === !this.game.outcome) return;
    this.#adopt(theirs);
    toast(t(COMMON.otherTab));
    await this.resume(pause(3000));
  }

  /** The clocks rest while nobody has the game open. */
  #leave() {
    if (!this.clock || this.game.outcome) return;
    this.clock.stop();
    saveGame(this.game);
  }
}
