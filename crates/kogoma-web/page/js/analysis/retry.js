// The terms on which a move of a reviewed game is tried again.

import { opponent } from "../board/geometry.js";

/** @import { Side } from "#api" */
/** @import { ClockState } from "../game/clock.js" */
/** @import { SavedGame } from "../game/saved.js" */

const MINUTE = 60_000;

/**
 * The same clock with its time restored, since what was left may be why the game was lost.
 * @param {ClockState} clock Its main time was whole minutes, and its first two moves show nearly all of that.
 */
function restored({ increment, byoyomi, left, earlier = [] }) {
  const known = earlier.length >= 2 ? earlier.slice(0, 2) : [...earlier, Math.min(left.sente, left.gote)];
  const main = Math.ceil(Math.max(...known) / MINUTE) * MINUTE || (byoyomi > 0 ? 0 : MINUTE);
  return { increment, byoyomi, left: { sente: main, gote: main } };
}

/**
 * @param {SavedGame | null} game Null for one that was not played here.
 * @param {Side} side The side whose move it was, which the user takes.
 * @returns {Pick<SavedGame, "players" | "clock">}
 */
export function termsOfRetry(game, side) {
  const rival = game ? (Object.values(game.players).find((player) => player !== "human") ?? "human") : "best";
  const players = /** @type {SavedGame["players"]} */ ({ [side]: "human", [opponent(side)]: rival });
  return { players, clock: game?.clock ? restored(game.clock) : null };
}
