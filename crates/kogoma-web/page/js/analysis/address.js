// A whole tree as a URL. `moves` lists it depth first, and `~N` goes back to the position after N plies.

import { Refusal } from "../core/requests.js";
import { href, ruleParams, ruleSetFrom } from "../core/routes.js";

/** @import { FlatMove, FlatRecord } from "#api" */

/** Browsers refuse addresses not much longer than this. */
const LONGEST = 1_000_000;

/**
 * @param {import("./kept.js").Snapshot} snapshot
 * @returns {string | null} Null if the tree is too large for an address.
 */
export function addressOf({ record, at, bottom }) {
  const depths = /** @type {number[]} */ ([]);
  const moves = record.moves.map(({ parent, usi }, index) => {
    depths.push(parent === null ? 0 : depths[parent] + 1);
    return (parent ?? -1) === index - 1 ? usi : `~${depths[index]}.${usi}`;
  });
  const noted = [record, ...record.moves].flatMap(({ comment, extra }, index) =>
    comment || extra ? [[index, comment ?? "", extra]] : [],
  );
  const { start, headers = [] } = record;
  const notes = noted.length + headers.length > 0 ? JSON.stringify({ headers, noted }) : null;
  const view = { bottom: bottom === "gote" ? bottom : null, at };
  const address = href("analyse", { ...ruleParams(record), start, moves: moves.join("."), notes, ...view });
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
 * The record in an address. The back end has still to check its moves.
 * @param {URLSearchParams} params
 * @returns {FlatRecord}
 */
export function recordFrom(params) {
  const moves = readMoves(params.get("moves") ?? "");
  const record = { ...ruleSetFrom(params, "dobutsu"), start: params.get("start"), moves };
  try {
    const { headers = [], noted = [] } = JSON.parse(params.get("notes") ?? "{}");
    for (const [index, comment, extra] of noted)
      Object.assign(index === 0 ? record : moves[index - 1], { comment, extra });
    return { ...record, headers };
  } catch {
    throw new Refusal("bad-address");
  }
}
