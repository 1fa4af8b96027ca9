import { Refusal } from "../core/backend.js";
import { href } from "../core/routes.js";
import { read, remove, setAside, storedNames, watch, write } from "../core/store.js";

const PREFIX = "game.";

/** @type {SavedGame} */
const BLANK = {
  id: "",
  child: false,
  variant: "dobutsu",
  rules: [],
  start: null,
  moves: [],
  players: { sente: "human", gote: "human" },
  clock: null,
  outcome: null,
  updated: 0,
};

/** @param {SavedGame} game */
export function saveGame(game) {
  game.updated = Date.now();
  write(PREFIX + game.id, game);
}

/** @param {string} id */
export function findGame(id) {
  const game = read(PREFIX + id, BLANK);
  if (game.id !== id || id === "") return null;
  if (Array.isArray(game.moves) && Array.isArray(game.rules) && game.players?.sente && game.players.gote) return game;
  setAside(PREFIX + id);
  return null;
}

/**
 * The game that an address names.
 * @param {URLSearchParams} params
 */
export function gameFrom(params) {
  const game = findGame(params.get("id") ?? "");
  if (!game) throw new Refusal("no-game");
  return game;
}

/** Every saved game, the latest first. */
export function savedGames() {
  return storedNames()
    .flatMap((name) => (name.startsWith(PREFIX) ? (findGame(name.slice(PREFIX.length)) ?? []) : []))
    .sort((a, b) => b.updated - a.updated);
}

/** @param {SavedGame} game */
export function deleteGame(game) {
  remove(PREFIX + game.id);
}

/** @param {SavedGame} game */
export function gameAddress(game) {
  return href(game.child ? "kids/game" : "game", { id: game.id });
}

/**
 * Saves a new game beside the others, and gives its address.
 * @param {Partial<SavedGame>} fields
 */
export function newGame(fields) {
  const yesterday = Date.now() - 24 * 60 * 60 * 1000;
  for (const old of savedGames()) if (old.moves.length === 0 && old.updated < yesterday) deleteGame(old);
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  const game = { ...BLANK, ...fields, id };
  saveGame(game);
  return gameAddress(game);
}

/**
 * @param {SavedGame} game
 * @param {(game: SavedGame) => void} changed Called with what another tab has made of the game.
 * @param {AbortSignal} signal
 */
export function watchGame({ id }, changed, signal) {
  const reread = () => {
    const game = findGame(id);
    if (game) changed(game);
  };
  watch(PREFIX + id, reread, signal);
}

/**
 * @param {SavedGame} game
 * @returns {GameSpec}
 */
export function specOf({ variant, rules, start, moves }) {
  return { variant, rules, start, moves };
}

/**
 * The side that a lone person plays; null if people play both.
 * @param {SavedGame} game
 * @returns {Side | null}
 */
export function loneSide({ players }) {
  if (players.sente === players.gote) return null;
  return players.sente === "human" ? "sente" : "gote";
}
