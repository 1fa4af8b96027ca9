// A game with its variations. Nothing here recurses, since a record may nest to any depth.

/** @import { Extra, FlatRecord, GradedMove, Outcome, Side } from "#api" */

/**
 * A move, or a closing word such as 投了. That stands in the place of a move, and nothing follows it.
 * @typedef {object} Step
 * @property {string} usi Empty for the start and for a closing word.
 * @property {string} [notation]
 * @property {{word: string, winner: Side | null}} [closing]
 * @property {string} [comment]
 * @property {Extra} [extra] Its time and bookmark.
 */

/**
 * @typedef {object} Placing
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children The main line comes first.
 * @property {number} depth
 * @property {GradedMove} [review]
 */

/** @typedef {Step & Placing} TreeNode */
/** @typedef {(Step & {depth: number})[]} Branch A node and all that follows it, depth first. */

/** These closing words decide nothing unless the record names a winner. */
const DRAWING_WORDS = ["impasse", "repetition", "agreement", "move-limit"];

/**
 * The node after a step, which is added if it is new.
 * @param {TreeNode} parent
 * @param {Step} step
 */
export function childOf(parent, { usi, notation, closing, comment, extra }) {
  const known = parent.children.find((child) => child.usi === usi);
  if (known) return known;
  /** @type {TreeNode} */
  const node = { parent, children: [], depth: parent.depth + 1, usi, notation, closing, comment, extra };
  parent.children.push(node);
  return node;
}

/**
 * The node whose position this one shows: for a closing word, the move before it.
 * @param {TreeNode} node
 */
export function positionOf(node) {
  return (node.closing && node.parent) || node;
}

/**
 * The steps that lead to a node.
 * @param {TreeNode} node
 */
export function pathTo(node) {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/**
 * The steps that lead to a node, and its main continuation.
 * @param {TreeNode} node
 */
export function lineThrough(node) {
  const line = pathTo(node);
  for (let at = node.children[0]; at; at = at.children[0]) line.push(at);
  return line;
}

/** @param {TreeNode} node */
export function endOf(node) {
  return lineThrough(node).at(-1) ?? node;
}

/**
 * The result that a closing word gives.
 * @param {TreeNode} node
 * @returns {Outcome | null}
 */
export function resultAt({ closing }) {
  if (!closing) return null;
  return closing.winner || DRAWING_WORDS.includes(closing.word)
    ? { winner: closing.winner, reason: closing.word }
    : null;
}

/**
 * A node's place among the steps that may follow its parent.
 * @param {TreeNode} node
 */
export function placeOf(node) {
  return node.parent?.children.indexOf(node) ?? 0;
}

/**
 * @param {TreeNode} node
 * @param {number | null} place Null takes the node out of the tree.
 */
export function moveTo(node, place) {
  node.parent?.children.splice(placeOf(node), 1);
  if (place !== null) node.parent?.children.splice(place, 0, node);
}

/** @param {TreeNode} node */
export function isMainLine(node) {
  return pathTo(node).every((at) => placeOf(at) === 0);
}

/**
 * A node and all that follows it, each line before its variations.
 * @param {TreeNode} top
 */
function walk(top) {
  const nodes = [];
  for (const waiting = [top]; waiting.length > 0; ) {
    const node = /** @type {TreeNode} */ (waiting.pop());
    nodes.push(node);
    waiting.push(...[...node.children].reverse());
  }
  return nodes;
}

/**
 * @param {TreeNode} top
 * @returns {Branch}
 */
export function branchFrom(top) {
  return walk(top).map(({ depth, usi, notation, closing, comment, extra }) => {
    return { depth: depth - top.depth, usi, notation, closing, comment, extra };
  });
}

/**
 * Puts a branch back. Where its moves have been played again since, both comments stay.
 * @param {TreeNode} parent
 * @param {Branch} branch
 */
export function graft(parent, branch) {
  const path = [parent];
  for (const step of branch) {
    const node = childOf(path[step.depth], step);
    node.comment = [...new Set([step.comment, node.comment])].filter(Boolean).join("\n");
    node.extra ??= step.extra;
    path[step.depth + 1] = node;
  }
  return path[1];
}

/**
 * What a flat record says at a node, which includes any closing word after it.
 * @param {TreeNode} node
 */
function notesOf({ comment, extra, children }) {
  const end = children.find((child) => child.closing);
  const closed = end?.closing && {
    ...extra,
    ending: end.closing.word,
    winner: end.closing.winner ?? undefined,
    ending_place: placeOf(end) || undefined,
    ending_comment: end.comment || undefined,
  };
  return { comment: comment || undefined, extra: closed ?? extra };
}

export class Tree {
  /** @type {TreeNode} */
  root = { parent: null, children: [], depth: 0, usi: "" };

  /** @param {FlatRecord} record */
  constructor(record) {
    const { variant, rules = [], start = null, headers = [], moves } = record;
    this.heading = { variant, rules, start, headers };
    const nodes = [this.root];
    for (const { parent, usi, notation } of moves) nodes.push(childOf(nodes[(parent ?? -1) + 1], { usi, notation }));
    for (const [index, { comment, extra }] of [record, ...moves].entries()) {
      const { ending, winner = null, ending_place, ending_comment, ...rest } = extra ?? {};
      Object.assign(nodes[index], { comment, extra: Object.keys(rest).length > 0 ? rest : undefined });
      if (!ending) continue;
      const end = childOf(nodes[index], { usi: "", closing: { word: ending, winner }, comment: ending_comment ?? "" });
      moveTo(end, ending_place ?? 0);
    }
  }

  /** The start and every move, in the order of a flat record. */
  nodes() {
    return walk(this.root).filter((node) => !node.closing);
  }

  /** @returns {FlatRecord} */
  flatten() {
    const nodes = this.nodes().slice(1);
    const places = new Map(nodes.map((node, index) => [node, index]));
    const moves = nodes.map((node) => ({
      parent: (node.parent && places.get(node.parent)) ?? null,
      usi: node.usi,
      ...notesOf(node),
    }));
    return { ...this.heading, ...notesOf(this.root), moves };
  }

  /**
   * The game up to a node.
   * @param {TreeNode} node
   */
  gameAt(node) {
    const { variant, rules, start } = this.heading;
    return { variant, rules, start, moves: pathTo(positionOf(node)).map(({ usi }) => usi) };
  }
}
