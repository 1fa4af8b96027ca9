// A game in progress: turns, the computer's replies, hints, clocks and saving.

import { opponent } from "../board/geometry.js";
import { afterMove, arrowsFor } from "../board/position.js";
import { latest, pause, randomSeed, Task } from "../core/tasks.js";
import { Clock } from "./clock.js";
import { games, loneSide, moverAt, specOf, viewRequest } from "./saved.js";

/** @import { LegalMove, Outcome, View } from "#api" */
/** @import { Position } from "../board/position.js" */
/** @import { SavedGame } from "./saved.js" */

/** A slow machine's speed, by which the computer's time becomes a number of nodes. */
const NODES_PER_MILLISECOND = 150;
/** How long a tab that follows a game leaves it to the tab that plays it, in milliseconds. */
const DEFERENCE = 3000;
export const DECLARATION = "win";

/**
 * @typedef {object} MatchOptions
 * @property {typeof import("../core/backend.js").ask} ask
 * @property {AbortSignal} signal
 * @property {(move: LegalMove) => number} pace The least time from a move to the reply, in milliseconds.
 * @property {(game: SavedGame) => void} [onEnd] Called when the game ends here, before it is saved.
 */

export class Match {
  /** The back end's view of the game as it now stands; null until that has come. */
  view = /** @type {View | null} */ (null);
  /** What the board shows. It runs ahead of `view`. */
  position = /** @type {Position | null} */ (null);
  history = /** @type {string[]} */ ([]);
  clock = /** @type {Clock | null} */ (null);
  /** The move that the last hint gave for this position. */
  hinted = /** @type {string | null} */ (null);
  /** Why the game can't go on until `resume` is tried again. */
  failure = /** @type {unknown} */ (null);
  #options;
  #turn;
  #hint;
  #nextStanding;

  /**
   * @param {SavedGame} game
   * @param {MatchOptions} options
   */
  constructor(game, options) {
    this.game = game;
    this.#options = options;
    this.#turn = new Task(options.signal);
    this.#hint = new Task(options.signal);
    this.#nextStanding = latest(options.signal);
    /** Aborted when the game ends, so that a question about it can be withdrawn. */
    this.playing = this.#nextStanding();
    this.#adopt(game);
    options.signal.addEventListener("abort", () => this.rest());
  }

  get turn() {
    return moverAt(this.game, this.game.moves.length);
  }

  get humanToMove() {
    return !this.game.outcome && this.game.players[this.turn] === "human";
  }

  get takesMove() {
    return this.humanToMove && this.view?.outcome === null;
  }

  get isHinting() {
    return this.#hint.busy;
  }

  get arrows() {
    return arrowsFor(this.view, this.hinted);
  }

  /** How many moves an undo leaves, so that a person is to move; negative if there is none to undo. */
  get #undoneLength() {
    const { moves, players, outcome } = this.game;
    if (outcome?.reason === "resignation") return moves.length;
    const length = moves.length - 1;
    return length >= 0 && players[moverAt(this.game, length)] === "human" ? length : length - 1;
  }

  get canUndo() {
    return this.#undoneLength >= 0 && this.game.outcome?.reason !== "time";
  }

  /** Fetches the position. The game then goes on by itself. */
  async open() {
    await this.#look(this.#options.signal);
    this.resume();
  }

  /**
   * Goes on from the game as it stands, and lets the computer move if it is its turn.
   * @param {number} [delay] What the computer's move must wait for, in milliseconds.
   * @param {boolean} [following] Whether another tab is playing the game.
   */
  resume(delay = 0, following = false) {
    this.failure = null;
    return this.#turn.run(async (signal) => {
      const due = Date.now() + delay;
      try {
        const view = this.view ?? (await this.#look(signal));
        if (this.game.outcome) return;
        if (this.takesMove) return this.clock?.start();
        if (following) await pause(DEFERENCE, signal);
        if (view.outcome) this.#end(view.outcome);
        else await this.#reply(view, due, signal);
      } catch (error) {
        if (signal.aborted) return;
        this.clock?.refund();
        this.failure = error;
      }
    });
  }

  /**
   * Plays a person's move, if it is one of the present position's. So no move can be played twice.
   * @param {LegalMove} move
   */
  play(move) {
    if (this.takesMove && this.view?.moves.includes(move)) return this.#record(move);
  }

  declareImpasse() {
    if (this.takesMove && this.view?.can_declare) return this.#record(null);
  }

  undo() {
    if (!this.canUndo) return;
    for (const length = this.#undoneLength; this.game.moves.length > length; ) this.#takeBack();
    this.clock?.stop();
    if (this.game.outcome) this.playing = this.#nextStanding();
    this.game.outcome = null;
    this.#changed();
    return this.resume();
  }

  resign() {
    if (this.clock?.hasFallen) this.#flag();
    this.#end({ winner: opponent(loneSide(this.game) ?? this.turn), reason: "resignation" });
  }

  /** One search serves a position, however often it is asked for. */
  hint() {
    if (!this.takesMove || this.hinted) return;
    return this.#hint.runIfIdle(async (signal) => {
      const request = { game: specOf(this.game), level: "best", seed: 0 };
      this.hinted = (await this.#options.ask("reply", request, signal)).usi;
    });
  }

  /** Stops the clocks, which rest while nobody has the game open. */
  rest() {
    if (!this.clock || this.game.outcome) return;
    this.clock.stop();
    const saved = games.find(this.game.id);
    if (saved && !this.#differs(saved)) games.save(this.game);
  }

  /**
   * Takes up what another tab has played.
   * @returns {boolean} Whether there was anything.
   */
  follow() {
    const theirs = games.find(this.game.id);
    if (!theirs || !this.#differs(theirs)) return false;
    this.#adopt(theirs);
    this.playing = this.#nextStanding();
    this.#forgetPosition();
    this.resume(0, true);
    return true;
  }

  /** @param {SavedGame} other */
  #differs({ moves, outcome }) {
    return moves.join() !== this.game.moves.join() || !outcome !== !this.game.outcome;
  }

  /** @param {AbortSignal} signal */
  async #look(signal) {
    const view = await this.#options.ask("view", viewRequest(this.game), signal);
    if (view.plies < this.game.moves.length) {
      while (this.game.moves.length > view.plies) this.#takeBack();
      games.save(this.game);
    }
    [this.view, this.position, this.history] = [view, view, view.history];
    return view;
  }

  /** @param {LegalMove | null} move Null declares an impasse. */
  #record(move) {
    if (this.clock?.hasFallen) return this.#flag();
    this.clock?.press();
    this.game.moves.push(move?.usi ?? DECLARATION);
    if (move && this.view) this.position = afterMove(this.view, move);
    this.#changed();
    return this.resume(move && !this.clock ? this.#options.pace(move) : 0);
  }

  #takeBack() {
    this.game.moves.pop();
    this.clock?.takeBack();
  }

  #changed() {
    this.#forgetPosition();
    games.save(this.game);
  }

  #forgetPosition() {
    this.#hint.stop();
    [this.view, this.hinted] = [null, null];
  }

  /**
   * @param {View} view
   * @param {number} due The time before which the move is not made.
   * @param {AbortSignal} signal
   */
  async #reply(view, due, signal) {
    const { clock, game } = this;
    const nodes = clock && Math.max(1, Math.ceil(clock.allowance * NODES_PER_MILLISECOND));
    const request = { game: specOf(game), level: game.players[this.turn], seed: randomSeed(), nodes };
    clock?.startForComputer();
    const { usi } = await this.#options.ask("reply", request, signal, (reason) => {
      if (reason && reason !== "answer") clock?.refund();
    });
    if (due > Date.now()) await pause(due - Date.now(), signal);
    await this.#record(view.moves.find((legal) => legal.usi === usi) ?? null);
  }

  #flag() {
    this.#end({ winner: opponent(this.turn), reason: "time" });
  }

  /** @param {Outcome} outcome */
  #end(outcome) {
    if (this.game.outcome) return;
    this.#hint.stop();
    this.clock?.stop();
    this.#nextStanding();
    [this.game.outcome, this.hinted] = [outcome, null];
    this.#options.onEnd?.(this.game);
    games.save(this.game);
    this.resume();
  }

  /** @param {SavedGame} game */
  #adopt(game) {
    this.clock?.stop();
    this.game = game;
    const [turn, flag] = [() => this.turn, () => this.#flag()];
    this.clock = game.clock && new Clock(game.clock, turn, flag);
  }
}
