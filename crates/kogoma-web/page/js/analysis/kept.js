// The analyses in the browser's store. Each has an entry of its own, so opening one never costs another.

import { collection, read, remove } from "../core/store.js";
import { Tree } from "./tree.js";

/** @import { FlatRecord, Side } from "#api" */

/** @typedef {{record: FlatRecord, at: number, bottom: Side}} Snapshot A tree, and how it is being looked at. */

/**
 * What puts back a deleted branch, or the order of a line's variations.
 * @typedef {{line: [usi: string, place: number][], branch?: import("./tree.js").Branch}} Undo
 */

/**
 * @typedef {object} Keeping
 * @property {string} id
 * @property {number} updated
 * @property {boolean} own It was imported or changed, and not merely opened from a link.
 * @property {Undo[]} undo
 * @property {string} replaced The analysis whose place it took on the board, until it is changed.
 * @property {string} game The saved game that it began as, whose opponent and clock a retry keeps.
 * @property {boolean} reviewed It is reviewed again when it opens.
 * @property {string} left The address at which it was left, if that had not caught up with it.
 */

/** @typedef {Snapshot & Keeping} Kept */

/** The first release kept one analysis, under this name. */
const ONLY_ONE = "analysis";
/** How many that were merely opened are kept. */
const MOST_VISITED = 5;

/** @type {Kept} */
const BLANK = {
  id: "",
  updated: 0,
  record: { variant: "dobutsu", moves: [] },
  at: 0,
  bottom: "sente",
  own: true,
  undo: [],
  replaced: "",
  game: "",
  reviewed: false,
  left: "",
};

/** @param {FlatRecord | null} record */
function isTree(record) {
  const follows = (/** @type {number | null} */ parent, /** @type {number} */ index) => (parent ?? -1) < index;
  return Array.isArray(record?.moves) && record.moves.every((move, index) => move && follows(move.parent, index));
}

export const analyses = collection("analysis", BLANK, ({ record, undo }) => isTree(record) && Array.isArray(undo));

/** The latest first. */
export function keptAnalyses() {
  const { record, at } = read(ONLY_ONE, { record: /** @type {FlatRecord | null} */ (null), at: 0 });
  if (record && isTree(record)) {
    remove(ONLY_ONE);
    analyses.add({ record, at });
  }
  return analyses.all();
}

/** @param {Omit<Kept, "id" | "updated">} fields */
export function keepNew(fields) {
  const visited = analyses.all().filter(({ own }) => !own);
  for (const old of visited.slice(MOST_VISITED - 1)) analyses.remove(old.id);
  return analyses.add(fields);
}

/**
 * Whether there is nothing to it but the choice of a game.
 * @param {FlatRecord} record
 */
export function isBlank({ moves, start, comment, extra, headers = [] }) {
  return moves.length + headers.length === 0 && !start && !comment && !extra;
}

/**
 * The kept analysis that holds the same as a record.
 * @param {FlatRecord} record
 * @param {Kept[]} all The latest first.
 */
export function twinOf(record, all) {
  const contentOf = (/** @type {FlatRecord} */ it) => JSON.stringify(new Tree(it).flatten());
  const content = contentOf(record);
  // An old analysis that was cut down to nothing is not what a new board means.
  const candidates = isBlank(record) ? all.slice(0, 1) : all;
  return candidates.find((it) => it.record.moves.length === record.moves.length && contentOf(it.record) === content);
}
