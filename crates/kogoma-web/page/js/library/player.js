// Who the user is, among the names in her records.

import { BOTH_SIDES } from "../board/geometry.js";
import { stored } from "../core/store.js";

/** @import { Side } from "#api" */
/** @typedef {{headers?: [string, string][]}} Headed */

const HEADERS = { sente: ["先手", "下手"], gote: ["後手", "上手"] };

export const player = stored("player", {
  /** As `plain` gives them. She may have one on each site. */
  names: /** @type {string[]} */ ([]),
  /** Until she has chosen, they are a guess. */
  chosen: false,
});

/** @param {string} text Width, case and blanks make no difference to a name or a search. */
export function plain(text) {
  return text.normalize("NFKC").trim().toLowerCase();
}

/** @param {Headed} record */
export function playersOf({ headers = [] }) {
  const [sente, gote] = BOTH_SIDES.map((side) => headers.find(([key]) => HEADERS[side].includes(key))?.[1] ?? "");
  return { sente, gote };
}

/**
 * @param {Headed} record
 * @param {string[]} [names]
 * @returns {Side | null} Null unless she is just one of its players.
 */
export function sideIn(record, names = player.get().names) {
  const players = playersOf(record);
  const sides = BOTH_SIDES.filter((side) => names.includes(plain(players[side])));
  return sides.length === 1 ? sides[0] : null;
}

/**
 * The names in some records, the commonest first.
 * @param {Headed[]} records
 */
export function namesIn(records) {
  const found = /** @type {Map<string, {name: string, shown: string, games: number}>} */ (new Map());
  for (const shown of records.flatMap((record) => Object.values(playersOf(record)))) {
    const name = plain(shown);
    const seen = found.get(name) ?? { name, shown, games: 0 };
    seen.games += 1;
    if (name) found.set(name, seen);
  }
  return [...found.values()].sort((a, b) => b.games - a.games);
}

/**
 * Takes her to be the one who is in more games than any other, unless she has said who she is.
 * @param {ReturnType<typeof namesIn>} found
 */
export function guessPlayer([first, second]) {
  const { names, chosen } = player.get();
  const guess = first && first.games > (second?.games ?? 0) ? [first.name] : [];
  if (!chosen && guess.join() !== names.join()) player.set({ names: guess });
}
