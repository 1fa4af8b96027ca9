import { href, ruleParams } from "../core/routes.js";
import { loneSide } from "./saved.js";

/** @import { GameSpec } from "#api" */
/** @import { SavedGame } from "./saved.js" */

/**
 * The address that reviews a saved game, with its result if no move decided it.
 * @param {SavedGame} game
 */
export function reviewAddress(game) {
  const { reason: ending = "", winner } = game.outcome ?? {};
  const noted = [[game.moves.length, "", { ending, winner }]];
  const notes = ["resignation", "time"].includes(ending) ? JSON.stringify({ noted }) : "";
  return analysisAddress(game, { notes, review: 1, game: game.id, bottom: loneSide(game) === "gote" ? "gote" : "" });
}

/**
 * The analysis board's address for one line of play.
 * @param {GameSpec} game
 * @param {Record<string, string | number>} [more]
 */
export function analysisAddress(game, more = {}) {
  const moves = game.moves ?? [];
  return href("analyse", { ...ruleParams(game), start: game.start, moves: moves.join("."), at: moves.length, ...more });
}
