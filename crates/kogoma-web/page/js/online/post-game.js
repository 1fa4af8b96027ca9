// A game by post: the whole of it travels in a link, so it needs no server.

import { opponent } from "../board/geometry.js";
import { Refusal } from "../core/requests.js";
import { ruleParams, ruleSetFrom } from "../core/routes.js";
import { newId } from "../core/store.js";
import { moverAt } from "../game/saved.js";
import { asSaved, farAddress, farGame, farGames, keep } from "./kept.js";

/** @import { GameSpec, LegalMove, Side, View } from "#api" */
/** @import { FarGame } from "./kept.js" */

/** @typedef {(game: GameSpec) => Promise<View>} Look */

/**
 * Gives the new game's address.
 * @param {Pick<FarGame, "variant" | "rules" | "start">} terms
 * @param {Side} side
 * @param {boolean} child
 */
export function startByPost(terms, side, child) {
  const record = farGame({ ...terms, id: newId(), way: "post", child, sides: [side] });
  keep(record);
  return farAddress(record);
}

/** @param {FarGame} record */
function turnOf(record) {
  return moverAt(asSaved(record), record.moves.length);
}

/**
 * The game in a link, in which it is the reader's turn. A link that she has already answered changes nothing.
 * @param {string} id
 * @param {URLSearchParams} params
 * @param {boolean} child
 */
function received(id, params, child) {
  const known = farGames.find(id);
  if (known && known.way !== "post") throw new Refusal("bad-address");
  if (!params.has("variant")) return known;
  const moves = params.get("moves")?.split(".").filter(Boolean) ?? [];
  const terms = { ...ruleSetFrom(params, "dobutsu"), start: params.get("start"), moves };
  const record = farGame({ id, way: "post", child, ...terms, ...(known && { owner: known.owner }) });
  const resigned = params.has("resigned");
  const isEarlier = known && moves.every((usi, ply) => known.moves[ply] === usi) && known.moves.length > moves.length;
  if (known?.outcome || (isEarlier && !resigned)) return known;
  // Only the side to move can resign, so that link goes to the other.
  record.sides = [resigned ? opponent(turnOf(record)) : turnOf(record)];
  if (resigned) record.outcome = { winner: record.sides[0], reason: "resignation" };
  return record;
}

export class PostGame {
  #look;
  #isBusy = false;

  /**
   * @param {FarGame} record
   * @param {View} view
   * @param {Look} look
   */
  constructor(record, view, look) {
    this.record = record;
    this.view = view;
    this.#look = look;
  }

  /**
   * A link is checked before it takes the place of what is stored.
   * @param {string} id
   * @param {URLSearchParams} params
   * @param {boolean} child
   * @param {Look} look
   */
  static async open(id, params, child, look) {
    const record = received(id, params, child);
    if (!record) throw new Refusal("no-game");
    const game = new PostGame(record, await look(record), look);
    game.#save();
    return game;
  }

  get turn() {
    return turnOf(this.record);
  }

  get takesMove() {
    return !this.record.outcome && !this.#isBusy && this.record.sides.includes(this.turn);
  }

  /** What the other player is to be sent, once it is her turn or we have ended the game. */
  get address() {
    const { record, turn } = this;
    const resigned = record.outcome?.reason === "resignation";
    if (record.sides.includes(turn) !== resigned) return null;
    const { start, moves } = record;
    return farAddress(record, {
      ...ruleParams(record),
      start,
      moves: moves.join("."),
      resigned: resigned ? "1" : null,
    });
  }

  get canRethink() {
    return this.address !== null && this.record.moves.length > 0 && !this.record.outcome;
  }

  /** @param {LegalMove | null} move Null declares an impasse. */
  async play(move) {
    if (this.takesMove) await this.#change([...this.record.moves, move?.usi ?? "win"]);
  }

  /** Takes back a move whose link has not been sent. */
  async rethink() {
    if (this.canRethink && !this.#isBusy) await this.#change(this.record.moves.slice(0, -1));
  }

  resign() {
    if (!this.takesMove) return;
    this.record.outcome = { winner: opponent(this.turn), reason: "resignation" };
    this.#save();
  }

  /** Whether another tab has moved on, as one does when a link is opened from a message. */
  get isStale() {
    const stored = farGames.find(this.record.id);
    const gist = (/** @type {FarGame} */ { moves, sides, outcome }) => JSON.stringify([moves, sides, outcome]);
    return stored !== null && gist(stored) !== gist(this.record);
  }

  /** @param {string[]} moves */
  async #change(moves) {
    this.#isBusy = true;
    try {
      this.view = await this.#look({ ...this.record, moves });
      this.record.moves = moves;
      this.#save();
    } finally {
      this.#isBusy = false;
    }
  }

  #save() {
    this.record.outcome ??= this.view.outcome;
    keep(this.record);
  }
}
