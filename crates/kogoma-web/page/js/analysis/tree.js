// A game with its variations. Nothing here recurses, since a record may nest to any depth.

/**
 * @typedef {object} TreeNode
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children The main line comes first.
 * @property {number} depth
 * @property {string} usi
 * @property {string} notation
 * @property {string} [comment]
 * @property {Extra} [extra]
 * @property {ReviewedMove} [review]
 */

/**
 * The node after a move, which is added if it is new.
 * @param {TreeNode} parent
 * @param {Omit<FlatMove, "parent">} move
 */
export function childOf(parent, { usi, notation = usi, comment, extra }) {
  const known = parent.children.find((child) => child.usi === usi);
  /** @type {TreeNode} */
  const node = known ?? { parent, children: [], depth: parent.depth + 1, usi, notation, comment, extra };
  if (!known) parent.children.push(node);
  return node;
}

/**
 * The moves that lead to a node.
 * @param {TreeNode} node
 */
export function pathTo(node) {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/**
 * The moves that lead to a node, and its main continuation.
 * @param {TreeNode} node
 */
export function lineThrough(node) {
  const line = pathTo(node);
  for (let at = node.children[0]; at; at = at.children[0]) line.push(at);
  return line;
}

/** @param {TreeNode} node */
export function isMainLine(node) {
  return pathTo(node).every((at) => at.parent?.children[0] === at);
}

/** @param {TreeNode} node */
export function makeMainLine(node) {
  for (const at of pathTo(node)) at.parent?.children.sort((a, b) => Number(b === at) - Number(a === at));
}

/** @param {TreeNode} node */
export function cutOff(node) {
  node.parent?.children.splice(node.parent.children.indexOf(node), 1);
}

export class Tree {
  /** @param {FlatRecord} record */
  constructor(record) {
    const { moves, comment, extra, remarks: _, ...heading } = record;
    this.heading = heading;
    /** @type {TreeNode} */
    this.root = { parent: null, children: [], depth: 0, usi: "", notation: "", comment, extra };
    const nodes = /** @type {TreeNode[]} */ ([]);
    for (const move of moves) nodes.push(childOf(move.parent === null ? this.root : nodes[move.parent], move));
  }

  /** Every node, the root first, and each line before its variations. */
  nodes() {
    const nodes = [];
    for (const waiting = [this.root]; waiting.length > 0; ) {
      const node = /** @type {TreeNode} */ (waiting.pop());
      nodes.push(node);
      waiting.push(...[...node.children].reverse());
    }
    return nodes;
  }

  /** @returns {FlatRecord} */
  flatten() {
    const nodes = this.nodes().slice(1);
    const places = new Map(nodes.map((node, index) => [node, index]));
    const moves = nodes.map(({ parent, usi, comment, extra }) => ({
      parent: (parent && places.get(parent)) ?? null,
      usi,
      comment,
      extra,
    }));
    return { ...this.heading, comment: this.root.comment, extra: this.root.extra, moves };
  }

  /**
   * The game up to a node.
   * @param {TreeNode} node
   */
  gameAt(node) {
    const { variant, rules, start } = this.heading;
    return { variant, rules, start, moves: pathTo(node).map(({ usi }) => usi) };
  }
}
