// A whole tree as a URL. `moves` lists it depth first, and `~N` goes back to the position after N plies.

import { Refusal } from "../core/requests.js";
import { href, ruleParams, ruleSetFrom } from "../core/routes.js";

/** @import { Extra, FlatMove, FlatRecord } from "#api" */

/** Browsers refuse addresses not much longer than this. */
const LONGEST = 1_000_000;

/**
 * A flat record in little room.
 * @typedef {object} Packed
 * @property {string} variant
 * @property {string[]} rules
 * @property {string | null} start
 * @property {string} moves
 * @property {[string, string][]} headers
 * @property {[index: number, comment: string, extra?: Extra][]} noted The start is 0, and the first move 1.
 */

/**
 * @param {FlatRecord} record
 * @returns {Packed}
 */
export function pack(record) {
  const depths = /** @type {number[]} */ ([]);
  const moves = record.moves.map(({ parent, usi }, index) => {
    depths.push(parent === null ? 0 : depths[parent] + 1);
    return (parent ?? -1) === index - 1 ? usi : `~${depths[index]}.${usi}`;
  });
  /** @type {Packed["noted"]} */
  const noted = [record, ...record.moves].flatMap(({ comment, extra }, index) =>
    comment || extra ? [[index, comment ?? "", extra]] : [],
  );
  const { variant, rules = [], start = null, headers = [] } = record;
  return { variant, rules, start, moves: moves.join("."), headers, noted };
}

/**
 * @param {import("./kept.js").Snapshot} snapshot
 * @returns {string | null} Null if the tree is too large for an address.
 */
export function addressOf({ record, at, bottom }) {
  const { start, moves, headers, noted } = pack(record);
  const notes = noted.length + headers.length > 0 ? JSON.stringify({ headers, noted }) : null;
  const view = { bottom: bottom === "gote" ? bottom : null, at };
  const address = href("analyse", { ...ruleParams(record), start, moves, notes, ...view });
  return address.length <= LONGEST ? address : null;
}

/** @param {string} text */
function readMoves(text) {
  const moves = /** @type {FlatMove[]} */ ([]);
  const path = /** @type {number[]} */ ([]);
  for (const word of text.split(".").filter(Boolean)) {
    if (!word.startsWith("~")) path.push(moves.push({ parent: path.at(-1) ?? null, usi: word }) - 1);
    else if (/^~\d+$/.test(word) && Number(word.slice(1)) <= path.length) path.length = Number(word.slice(1));
    else throw new Refusal("bad-address");
  }
  return moves;
}

/**
 * @param {Packed} packed
 * @returns {FlatRecord}
 */
export function unpack({ noted, ...packed }) {
  const record = { ...packed, moves: readMoves(packed.moves) };
  for (const [index, comment, extra] of noted)
    Object.assign(index === 0 ? record : record.moves[index - 1], { comment, extra });
  return record;
}

/**
 * The record in an address. The back end has still to check its moves.
 * @param {URLSearchParams} params
 */
export function recordFrom(params) {
  const game = { ...ruleSetFrom(params, "dobutsu"), start: params.get("start"), moves: params.get("moves") ?? "" };
  try {
    const { headers = [], noted = [] } = JSON.parse(params.get("notes") ?? "{}");
    return unpack({ ...game, headers, noted });
  } catch {
    throw new Refusal("bad-address");
  }
}
