// A whole tree as a URL. `moves` lists it depth first, and `~N` goes back to the position after N plies.

import { Refusal } from "../core/backend.js";
import { href, ruleParams, ruleSetFrom } from "../core/routes.js";

/** Browsers refuse addresses not much longer than this. */
const LONGEST = 1_000_000;

/**
 * @param {import("./tree.js").Tree} tree
 * @param {import("./tree.js").TreeNode} current
 * @param {Side} bottom
 * @returns {string | null} Null if the tree is too large for an address.
 */
export function addressOf(tree, current, bottom) {
  const nodes = tree.nodes();
  const moves = nodes
    .slice(1)
    .map((node, index) => (node.parent === nodes[index] ? node.usi : `~${node.depth - 1}.${node.usi}`));
  const noted = nodes.flatMap(({ comment, extra }, index) => (comment || extra ? [[index, comment ?? "", extra]] : []));
  const { start, headers = [] } = tree.heading;
  const notes = noted.length + headers.length > 0 ? JSON.stringify({ headers, noted }) : null;
  const view = { bottom: bottom === "gote" ? bottom : null, at: nodes.indexOf(current) };
  const address = href("analyse", { ...ruleParams(tree.heading), start, moves: moves.join("."), notes, ...view });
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
