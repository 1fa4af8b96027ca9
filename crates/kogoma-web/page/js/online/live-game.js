// A game that the server referees, as one device plays or watches it.

import { afterMove } from "../board/position.js";
import { Refusal } from "../core/requests.js";
import { pause, Task } from "../core/tasks.js";
import { farGames, keep } from "./kept.js";

/** @import { GameAction, GameState, LegalMove, Side, View } from "#api" */
/** @import { Position } from "../board/position.js" */
/** @import { FarGame } from "./kept.js" */

/** The refusals after which a move is sent again, and the pause before that in milliseconds. */
const [PASSING, RETRY_PAUSE] = [["no-answer", "busy", "too-slow", "full", "internal"], 1000];

/**
 * @typedef {object} Means
 * @property {import("./feed.js").Feed<GameState>} feed It has its first state.
 * @property {typeof import("../core/backend.js").ask} ask
 * @property {typeof import("./server.js").send} send
 * @property {AbortSignal} signal
 */

export class LiveGame {
  /** Why the move that was made has not been taken yet. */
  trouble = /** @type {Refusal | null} */ (null);
  history = /** @type {string[]} */ ([]);
  /** The last view that came, and the moves of which it is the view. */
  #seen = /** @type {{moves: string, view: View} | null} */ (null);
  /** A move of ours on the board, until a view has it. */
  #ahead = /** @type {{moves: string, position: Position} | null} */ (null);
  #asked = /** @type {string | null} */ (null);
  #means;
  #looking;
  #sending;

  /**
   * @param {FarGame} record A watcher's has no sides, and is not saved.
   * @param {Means} means
   */
  constructor(record, means) {
    this.record = record;
    this.#means = means;
    this.#looking = new Task(means.signal);
    this.#sending = new Task(means.signal);
  }

  /** Waits for the board, and sends any move that a reload cut short. */
  async open() {
    const { feed, signal } = this.#means;
    feed.addEventListener("change", () => this.#follow(), { signal });
    await this.#follow();
    this.#deliver();
    return this;
  }

  get state() {
    return /** @type {GameState} */ (this.#means.feed.state);
  }

  get failure() {
    return this.#means.feed.failure;
  }

  /** The view of the game as it now stands, once that has come. */
  get view() {
    return this.#seen?.moves === this.state.moves.join() ? this.#seen.view : null;
  }

  /** @returns {Position | undefined} */
  get position() {
    const isAhead = this.record.pending || (!this.view && this.#ahead?.moves === this.state.moves.join());
    return (isAhead && this.#ahead?.position) || this.#seen?.view;
  }

  get takesMove() {
    const { outcome, turn } = this.state;
    return !outcome && !this.failure && !this.record.pending && this.record.sides.includes(turn) && this.view !== null;
  }

  /** @param {LegalMove | null} move Null declares an impasse. */
  play(move) {
    const { view, state } = this;
    if (!this.takesMove || !view || (move ? !view.moves.includes(move) : !view.can_declare)) return;
    const usi = move?.usi ?? "win";
    this.#ahead = move && { moves: [...state.moves, usi].join(), position: afterMove(view, move) };
    this.record.pending = { ply: state.moves.length + 1, usi, takeBacks: state.take_backs };
    keep(this.record);
    this.#deliver();
  }

  /**
   * An answer to an offer that has just lapsed needs no complaint: the new state shows why.
   * @param {GameAction} action
   */
  async act(action) {
    try {
      await this.#post("actions", action);
    } catch (error) {
      if (!(error instanceof Refusal && ["conflict", "busy"].includes(error.code))) throw error;
    }
  }

  /** @param {Side} side */
  canTakeBack(side) {
    const { moves, turn, outcome } = this.state;
    return !outcome && moves.length >= (turn === side ? 2 : 1);
  }

  /**
   * The main time left in milliseconds, or once that is gone the byoyomi.
   * @param {Side} side
   */
  timeLeft(side) {
    const { clock, outcome } = this.state;
    if (!clock || (outcome?.reason === "time" && outcome.winner !== side)) return 0;
    const main = clock[side] - (clock.running === side ? performance.now() - this.#means.feed.received : 0);
    return main > 0 ? main : Math.max(0, main + clock.byoyomi);
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async #post(route, body) {
    const { feed, send } = this.#means;
    feed.accept(await send(`games/${this.record.id}/${route}`, { key: this.record.key, body }));
  }

  #follow() {
    const { variant, rules, start, moves, outcome, take_backs, vacant } = this.state;
    const { record } = this;
    const { pending } = record;
    if (outcome || pending?.ply !== moves.length + 1 || pending.takeBacks !== take_backs) record.pending = null;
    if (!record.pending) this.trouble = null;
    if (vacant.length === 0) record.invitation = "";
    Object.assign(record, { variant, rules, start, moves, outcome });
    if (this.failure) farGames.remove(record.id);
    else if (record.sides.length > 0) keep(record);

    if (this.#asked === moves.join()) return;
    this.#asked = moves.join();
    return this.#looking.run(async (signal) => {
      const view = await this.#means.ask("view", { game: { variant, rules, start, moves }, history: true }, signal);
      [this.#seen, this.history] = [{ moves: moves.join(), view }, view.history];
    });
  }

  /** The server takes the same move twice as once, so it is sent until it is answered. */
  #deliver() {
    return this.#sending.run(async (signal) => {
      while (this.record.pending && !this.failure) {
        const { ply, usi } = this.record.pending;
        try {
          // While the line is cut, the game may have been taken back to this ply by another tab.
          if (!this.#means.feed.isCut) return await this.#post("moves", { ply, usi });
        } catch (error) {
          signal.throwIfAborted();
          if (!(error instanceof Refusal && PASSING.includes(error.code))) {
            [this.record.pending, this.#ahead, this.trouble] = [null, null, null];
            keep(this.record);
            if (error instanceof Refusal && error.code === "conflict") return;
            throw error;
          }
          this.trouble = error;
        }
        await pause(RETRY_PAUSE, signal);
      }
    });
  }
}
