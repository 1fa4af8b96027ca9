// The library's games in the browser's store, one entry each.

import { pack, unpack } from "../analysis/address.js";
import { endOf, positionOf, Tree } from "../analysis/tree.js";
import { collection } from "../core/store.js";
import { games, loneSide } from "../game/saved.js";

/** @import { Digest, FlatRecord, Outcome, Side } from "#api" */
/** @import { SavedGame } from "../game/saved.js" */

/**
 * @typedef {object} Entry
 * @property {string} id The record's identity, so that a game met twice is one entry.
 * @property {number} updated
 * @property {import("../analysis/address.js").Packed} record
 * @property {number} plies Of its main line.
 * @property {Outcome | null} outcome
 * @property {string} date As 2026-01-31 09:05, with or without the time. Empty if the record has none.
 * @property {{game: string, side: Side | null} | null} played For a game played here.
 * @property {Digest | "unreviewable" | null} digest Null until it has been reviewed.
 */

const BEGAN = ["開始日時", "対局日", "終了日時"];

/** @type {Entry} */
const BLANK = {
  id: "",
  updated: 0,
  record: { variant: "dobutsu", rules: [], start: null, moves: "", headers: [], noted: [] },
  plies: 0,
  outcome: null,
  date: "",
  played: null,
  digest: null,
};

/** @param {Entry} entry */
function isSound({ record: { moves, rules, headers, noted }, digest }) {
  const lists = [rules, headers, noted, typeof digest === "object" && digest ? digest.faults : []];
  return typeof moves === "string" && lists.every(Array.isArray);
}

export const shelved = collection("library", BLANK, isSound);

/** @param {number[]} parts From the year down. */
function dateText([year, ...rest]) {
  const [month, day, hour, minute] = rest.map((part) => String(part).padStart(2, "0"));
  return `${year}-${month}-${day}${minute ? ` ${hour}:${minute}` : ""}`;
}

/** @param {FlatRecord} record */
function dateOf({ headers = [] }) {
  const written = BEGAN.flatMap((name) => headers.find(([key]) => key === name)?.[1] || [])[0] ?? "";
  const parts = (written.normalize("NFKC").match(/\d+/g) ?? []).map(Number);
  const [year, month, day] = parts;
  return year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31 ? dateText(parts) : "";
}

/**
 * @param {string} id
 * @param {FlatRecord} record
 * @param {Outcome | null} outcome
 * @returns {Entry}
 */
export function entryOf(id, record, outcome) {
  const plies = positionOf(endOf(new Tree(record).root)).depth;
  return { ...BLANK, id, record: pack(record), plies, outcome, date: dateOf(record) };
}

/**
 * The first moves of its main line.
 * @param {Entry} entry
 */
export function lineOf({ record, plies }, most = plies) {
  return record.moves.split(".", Math.min(plies, most));
}

/** @param {Entry} entry */
export function digestOf({ digest }) {
  return digest === "unreviewable" ? null : digest;
}

/** @param {SavedGame} game */
function playedEntry(game) {
  const { variant, rules, start, moves, players, outcome, updated } = game;
  const end = new Date(updated);
  const began = dateText([end.getFullYear(), end.getMonth() + 1, end.getDate(), end.getHours(), end.getMinutes()]);
  const name = (/** @type {string} */ level) => (level === "human" ? "" : `Kogoma ${level}`);
  /** @type {[string, string][]} */
  const headers = [
    ["開始日時", began.replaceAll("-", "/")],
    ["先手", name(players.sente)],
    ["後手", name(players.gote)],
  ];
  const { reason: ending = "", winner = null } = outcome ?? {};
  /** @type {Entry["record"]["noted"]} */
  const noted = winner && ["resignation", "time"].includes(ending) ? [[moves.length, "", { ending, winner }]] : [];
  const record = { variant, rules, start, moves: moves.join("."), headers: headers.filter(([, it]) => it), noted };
  return { ...entryOf(`played-${game.id}`, unpack(record), outcome), played: { game: game.id, side: loneSide(game) } };
}

/** The adults' finished games are in the library for as long as they are saved and finished. */
export function shelvePlayedGames() {
  const entries = new Map(shelved.all().flatMap((entry) => (entry.played ? [[entry.played.game, entry]] : [])));
  for (const game of games.all()) {
    if (game.child || !game.outcome || game.moves.length === 0) continue;
    const entry = entries.get(game.id);
    entries.delete(game.id);
    const same = entry?.record.moves === game.moves.join(".") && entry.outcome?.reason === game.outcome.reason;
    if (!same || entry.outcome?.winner !== game.outcome.winner) shelved.save(playedEntry(game));
  }
  for (const { id } of entries.values()) shelved.remove(id);
}

/** @param {Entry} entry */
export function unshelve({ id, played }) {
  if (played) games.remove(played.game);
  shelved.remove(id);
}
