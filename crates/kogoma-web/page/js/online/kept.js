// What this device remembers of its games with people elsewhere, and of its clubs.

import { currentChild } from "../child/children.js";
import { href } from "../core/routes.js";
import { collection } from "../core/store.js";
import { games } from "../game/saved.js";

/** @import { GameEnd, Side } from "#api" */

/** @typedef {{ply: number, usi: string, takeBacks: number}} PendingMove */

/**
 * @typedef {object} FarGame
 * @property {string} id
 * @property {"link" | "post" | "club"} way
 * @property {boolean} child
 * @property {string} owner The id of the child whose game it is.
 * @property {string} variant
 * @property {string[]} rules
 * @property {string | null} start
 * @property {string[]} moves As they were when the game was last open here.
 * @property {GameEnd | null} outcome
 * @property {Side[]} sides Those that are played here.
 * @property {string} key
 * @property {string} invitation The other seat's key, until somebody takes that seat.
 * @property {PendingMove | null} pending A move that the server has yet to acknowledge.
 * @property {number} updated
 */

/** @type {FarGame} */
const BLANK = {
  id: "",
  way: "link",
  child: false,
  owner: "",
  variant: "dobutsu",
  rules: [],
  start: null,
  moves: [],
  outcome: null,
  sides: [],
  key: "",
  invitation: "",
  pending: null,
  updated: 0,
};

export const farGames = collection("far", BLANK);
/** The clubs that this device teaches, and those of which it is a tablet. */
export const taughtClubs = collection("club", { id: "", name: "", key: "", updated: 0 });
export const joinedClubs = collection("tablet", { id: "", key: "", updated: 0 });

/**
 * A game that is not saved yet.
 * @param {Partial<FarGame> & {id: string}} fields
 * @returns {FarGame}
 */
export function farGame(fields) {
  return { ...structuredClone(BLANK), owner: fields.child ? currentChild().id : "", ...fields };
}

/**
 * @param {Pick<FarGame, "id" | "way" | "child">} game
 * @param {Record<string, string | null>} [more]
 */
export function farAddress({ id, way, child }, more) {
  return href(`${child ? "kids" : "online"}/${way === "post" ? "post" : "link"}`, { id, ...more });
}

/** @param {boolean} child Only the present child's, or else everybody's. */
export function unfinishedFarGames(child) {
  const isHers = (/** @type {FarGame} */ game) => game.child && game.owner === currentChild().id;
  return farGames.all().filter((game) => game.way !== "club" && !game.outcome && (!child || isHers(game)));
}

/**
 * A finished game as one of the saved games.
 * @param {FarGame} game
 * @returns {import("../game/saved.js").SavedGame}
 */
export function asSaved({ id, child, owner, variant, rules, start, moves, outcome, updated }) {
  const players = /** @type {const} */ ({ sente: "human", gote: "human" });
  const rest = { players, clock: null, counted: null, updated };
  return { id: `far-${id}`, child, owner, variant, rules, start, moves, outcome, ...rest };
}

/**
 * Saves a game. When it has just ended it joins the saved games, where it outlasts the server's copy.
 * @param {FarGame} game
 */
export function keep(game) {
  if (game.outcome && !farGames.find(game.id)?.outcome) games.save(asSaved(game));
  farGames.save(game);
}
