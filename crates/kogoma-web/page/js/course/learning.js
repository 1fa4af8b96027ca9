// What each child has practised and what she has missed in her games, and so where she goes next.
// It is all counts, times and lists, which a merged backup can join.

import { childStore } from "../child/children.js";
import { randomSeed } from "../core/tasks.js";
import { childGames, loneSide, specOf } from "../game/saved.js";
import { STOPS } from "./stops.js";

/** @import { Stop } from "./stops.js" */

/** A visit to a stop is so many problems, and so many right first time lead to the next level. */
export const ROUND = 3;
export const MOST_STARS = 3;
/** Only so many of her latest games count, so that an old habit is forgotten. */
const RECENT_GAMES = 10;
/** The back end looks at no longer game. */
export const LONGEST_GAME = 1000;

/** @typedef {Record<string, number>} Counts By stop. */

const BLANK = {
  /** Makes her problems differ from her brother's. */
  seed: 0,
  shown: /** @type {string[]} */ ([]),
  solved: /** @type {Counts} */ ({}),
  /** Those solved with no wrong move and no hint. */
  unaided: /** @type {Counts} */ ({}),
  /** The number of the last problem in which she had a wrong move or a hint, from 1. */
  helped: /** @type {Counts} */ ({}),
  /** When she last finished a round. */
  practised: /** @type {Counts} */ ({}),
  /** When she last finished a round of an idea that had come back. */
  revised: 0,
  /** By id: when each game ended, and the ideas that she missed in it. */
  games: /** @type {Record<string, {time: number, missed: string[]}>} */ ({}),
};

/** @typedef {typeof BLANK} Learning */

export const learning = childStore("course", BLANK);

/**
 * The first star is for a round, however it went. The others are for solving the harder levels unaided.
 * @param {Learning} learnt
 * @param {Stop} stop
 */
export function starsAt({ solved, unaided }, { id }) {
  if ((solved[id] ?? 0) < ROUND) return 0;
  return Math.min(Math.max(Math.floor((unaided[id] ?? 0) / ROUND), 1), MOST_STARS);
}

/**
 * The problem that she has come to. It stays the same until it is solved, so a reload changes nothing.
 * @param {Stop} stop
 */
export function problemAt({ id, ideas }) {
  if (!learning.get().seed) learning.set({ seed: randomSeed() + 1 });
  const { seed, solved, unaided } = learning.get();
  const done = solved[id] ?? 0;
  const level = Math.min(Math.floor((unaided[id] ?? 0) / ROUND) + 1, MOST_STARS);
  return { number: done + 1, idea: ideas[done % ideas.length], level, seed: seed + done };
}

/** @param {Stop} stop */
export function recordShown({ id }) {
  learning.set({ shown: [...new Set([...learning.get().shown, id])] });
}

/**
 * @param {Stop} stop
 * @param {number} number
 */
export function recordHelp({ id }, number) {
  learning.update(({ helped }) => Object.assign(helped, { [id]: Math.max(helped[id] ?? 0, number) }));
}

/**
 * A problem counts once, however often it is solved.
 * @param {Stop} stop
 * @param {number} number
 */
export function recordSolved(stop, number, now = Date.now()) {
  const { id } = stop;
  learning.update((learnt) => {
    if (number <= (learnt.solved[id] ?? 0)) return;
    if (number % ROUND === 0) {
      if (comingBack(learnt).includes(stop)) learnt.revised = now;
      learnt.practised[id] = now;
    }
    learnt.solved[id] = number;
    if (learnt.helped[id] !== number) learnt.unaided[id] = (learnt.unaided[id] ?? 0) + 1;
  });
}

/**
 * The ideas that she has missed in her latest games, most often missed first.
 * @param {Learning} learnt
 */
export function misses({ games }) {
  const all = STOPS.map((stop) => {
    const times = Object.values(games).flatMap(({ time, missed }) => (missed.includes(stop.id) ? [time] : []));
    return { stop, count: times.length, latest: Math.max(0, ...times) };
  });
  return all.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
}

/**
 * The stops that she has been through, and whose ideas she has missed since.
 * @param {Learning} learnt
 */
export function comingBack(learnt) {
  const due = misses(learnt).filter(({ stop, latest }) => latest > (learnt.practised[stop.id] ?? Infinity));
  return due.map(({ stop }) => stop);
}

/**
 * A game sends her back to one stop at most, so that she still gets on. Otherwise it is the first with fewest stars.
 * @param {Learning} learnt
 */
export function nextStop(learnt) {
  const [again] = comingBack(learnt);
  if (again && Object.values(learnt.games).some(({ time }) => time > learnt.revised)) return again;
  const stars = STOPS.map((stop) => starsAt(learnt, stop));
  return STOPS[stars.indexOf(Math.min(...stars))];
}

/**
 * Finds what a child missed in those of her latest games against the computer that have not been looked at.
 * @param {string} child Her id.
 * @param {typeof import("../core/backend.js").ask} ask
 * @param {AbortSignal} signal
 */
export async function examineGames(child, ask, signal) {
  const [store, games] = [learning.of(child), /** @type {Learning["games"]} */ ({})];
  const finished = childGames(child).filter((game) => game.outcome && loneSide(game));
  const known = store.get().games;
  for (const game of finished.filter(({ moves }) => moves.length <= LONGEST_GAME).slice(0, RECENT_GAMES)) {
    if (known[game.id]?.time === game.updated) {
      games[game.id] = known[game.id];
      continue;
    }
    const request = { game: specOf(game), side: loneSide(game) ?? "sente" };
    // A game that is damaged has nothing to teach, and must not keep her from the map.
    const found = await ask("course-mistakes", request, signal).catch(() => signal.throwIfAborted());
    games[game.id] = { time: game.updated, missed: [...new Set(found?.mistakes.map(({ idea }) => idea))] };
  }
  if (JSON.stringify(games) !== JSON.stringify(known)) store.set({ games });
}
