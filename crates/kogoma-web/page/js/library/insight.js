// What her games say: results, kinds of mistake, openings and problems.

import { Schedule } from "../practice/schedule.js";
import { digestOf, lineOf } from "./entries.js";
import { plain, sideIn } from "./player.js";

/** @import { Fault, Side } from "#api" */
/** @import { Entry } from "./entries.js" */

/** @typedef {"win" | "draw" | "loss"} Result */
/** @typedef {{entry: Entry, side: Side | null, result: Result | null}} HerGame Without a side if it is not hers. */
/** @typedef {Fault & {key: string, game: HerGame, played: string, times: number}} Problem */

/** The most periods that a chart shows. */
const PERIODS = 12;

export const schedule = new Schedule("mistakes", (/** @type {Problem} */ { key }) => key);

/**
 * @param {Entry[]} entries
 * @param {string[]} names
 * @returns {HerGame[]}
 */
export function herGames(entries, names) {
  return entries.map((entry) => {
    const side = entry.played ? entry.played.side : sideIn(entry.record, names);
    if (!side || !entry.outcome) return { entry, side, result: null };
    const { winner } = entry.outcome;
    return { entry, side, result: !winner ? "draw" : winner === side ? "win" : "loss" };
  });
}

const searchable = /** @type {WeakMap<Entry, string>} */ (new WeakMap());

/**
 * The games that hold every word, in their headers, their date or their comments.
 * @param {HerGame[]} games
 * @param {{words: string, variant: string, result: string}} wanted Each may be empty.
 */
export function search(games, { words, variant, result }) {
  const needles = plain(words).split(/\s+/).filter(Boolean);
  /** @param {Entry} entry */
  const holdsAll = (entry) => {
    const { headers, noted } = entry.record;
    const text = searchable.get(entry) ?? plain([entry.date, ...[...headers, ...noted].map((it) => it[1])].join("\n"));
    searchable.set(entry, text);
    return needles.every((needle) => text.includes(needle));
  };
  return games.filter(
    (game) =>
      (!variant || game.entry.record.variant === variant) &&
      (!result || game.result === result) &&
      (needles.length === 0 || holdsAll(game.entry)),
  );
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => string | undefined} keyOf Those without a key are left out.
 * @returns {[string, T[]][]} The largest group first.
 */
export function grouped(things, keyOf) {
  const groups = /** @type {Map<string, T[]>} */ (new Map());
  for (const thing of things) {
    const key = keyOf(thing);
    if (key) groups.get(key)?.push(thing) ?? groups.set(key, [thing]);
  }
  return [...groups].sort((a, b) => b[1].length - a[1].length);
}

/** @param {HerGame[]} games Those without a result don't count, and a draw counts a half. */
export function scoreOf(games) {
  const [win, draw, loss] = ["win", "draw", "loss"].map((it) => games.filter(({ result }) => result === it).length);
  const decided = win + draw + loss;
  return { win, draw, loss, games: decided, share: decided > 0 ? (win + draw / 2) / decided : null };
}

/**
 * Her score in the last periods in which she played. They are days, or else months or years if days are too many.
 * @param {HerGame[]} games
 */
export function overTime(games) {
  const dated = games.filter(({ result, entry }) => result && entry.date);
  const [days, months, years] = [10, 7, 4].map((length) => grouped(dated, ({ entry }) => entry.date.slice(0, length)));
  const periods = days.length <= PERIODS || months.length === 1 ? days : months.length <= 2 * PERIODS ? months : years;
  const latest = periods.sort(([a], [b]) => (a < b ? -1 : 1)).slice(-PERIODS);
  return latest.map(([period, its]) => ({ period, ...scoreOf(its) }));
}

/** @param {HerGame} game */
export function herFaults({ entry, side }) {
  return digestOf(entry)?.faults.filter((fault) => fault.side === side) ?? [];
}

/**
 * Her kinds of mistake, the commonest first.
 * @param {HerGame[]} games
 */
export function kindsOf(games) {
  return grouped(games.flatMap(herFaults), ({ kind }) => kind).map(([kind, its]) => ({ kind, count: its.length }));
}

/**
 * The moves that were played after some first moves from the usual start, the commonest first.
 * @param {HerGame[]} games
 * @param {string[]} path
 */
export function branchesOf(games, path) {
  /** @param {HerGame} game */
  const next = ({ entry }) => {
    const line = entry.record.start ? [] : lineOf(entry, path.length + 1);
    return path.every((usi, ply) => line[ply] === usi) ? line[path.length] : undefined;
  };
  return grouped(games, next).map(([usi, its]) => ({ usi, played: its.length, ...scoreOf(its) }));
}

/**
 * A problem for each position in which she went wrong. The one where that happened most often comes first, and
 * then the latest.
 * @param {HerGame[]} games The latest first.
 * @param {(fault: Fault) => boolean} [suits]
 * @returns {Problem[]}
 */
export function problemsOf(games, suits = () => true) {
  const faults = games.flatMap((game) => {
    const { variant, rules } = game.entry.record;
    const hers = herFaults(game).filter(suits);
    const line = hers.length > 0 ? lineOf(game.entry) : [];
    return hers.map((fault) => ({
      ...fault,
      game,
      played: line[fault.ply - 1],
      key: [variant, ...rules, fault.sfen].join(),
    }));
  });
  return grouped(faults, ({ key }) => key).map(([, same]) => ({ ...same[0], times: same.length }));
}
