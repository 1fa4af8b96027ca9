// An analysis in progress: its tree, the node in view, what can be undone, and its keeping.

import { analyses, isBlank, keepNew, keptAnalyses, twinOf } from "./kept.js";
import {
  branchFrom,
  childOf,
  endOf,
  graft,
  isMainLine,
  lineThrough,
  moveTo,
  pathTo,
  placeOf,
  positionOf,
  Tree,
} from "./tree.js";

/** @import { FlatRecord, Side } from "#api" */
/** @import { Kept, Snapshot, Undo } from "./kept.js" */
/** @import { Step, TreeNode } from "./tree.js" */

/** How many deletions and reorderings can be undone. */
const MOST_UNDONE = 100;

export class Work {
  /** The analysis whose place this one took, until this one is changed. */
  replaced;
  #undo;
  #own;
  /** What its entry held when this tab last read or wrote it. */
  #base;

  /**
   * @param {FlatRecord} record One whose moves the back end has checked.
   * @param {{at?: number, bottom?: Side, imported?: boolean, kept?: Kept | null, game?: string}} [opening] Without
   * `at` it opens at the last move of the main line. `kept` is the entry that was asked for, if one was.
   */
  constructor(record, { at, bottom = "sente", imported = false, kept, game } = {}) {
    this.tree = new Tree(record);
    this.node = this.tree.nodes()[at ?? -1] ?? positionOf(endOf(this.tree.root));
    this.bottom = bottom;
    const all = kept ? [kept] : keptAnalyses();
    const same = kept ?? twinOf(record, all);
    this.replaced = (all[0] === same ? same?.replaced : all[0]?.id) ?? "";
    this.id = same?.id ?? "";
    this.game = game || (same?.game ?? "");
    this.reviewed = same?.reviewed ?? false;
    this.#undo = [...(same?.undo ?? [])];
    this.#own = imported || (same?.own ?? false);
    this.#base = same ? JSON.stringify(same.record) : null;
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return { record: this.tree.flatten(), at: this.tree.nodes().indexOf(positionOf(this.node)), bottom: this.bottom };
  }

  get canUndo() {
    return this.#undo.length > 0;
  }

  /** @param {number} steps Forward, or back if negative; it stops at either end. */
  step(steps) {
    const line = [this.tree.root, ...lineThrough(this.node)];
    this.node = line[Math.max(0, Math.min(line.length - 1, this.node.depth + steps))];
  }

  /** @param {number} places */
  switchVariation(places) {
    this.node = this.node.parent?.children[placeOf(this.node) + places] ?? this.node;
  }

  /**
   * Goes along some moves, and adds those that are new. Where the line had ended, they are a variation.
   * @param {Step[]} moves
   * @param {TreeNode} [from]
   */
  play(moves, from = this.node) {
    this.node = positionOf(from);
    for (const { usi, notation } of moves) {
      if (!this.node.children.some((child) => child.usi === usi)) this.#change();
      this.node = childOf(this.node, { usi, notation });
    }
  }

  /** @param {string} comment */
  annotate(comment) {
    this.#change();
    this.node.comment = comment;
  }

  promote() {
    if (isMainLine(this.node)) return;
    this.#change({ line: lineTo(this.node) });
    for (const node of pathTo(this.node)) moveTo(node, 0);
  }

  cut() {
    const { node } = this;
    if (!node.parent) return;
    this.#change({ line: lineTo(node), branch: branchFrom(node) });
    moveTo(node, null);
    this.node = node.parent;
  }

  /** Takes back the last deletion or reordering. Moves and comments that were added since then stay. */
  undo() {
    const { line = [], branch } = this.#undo.pop() ?? {};
    for (const [index, [usi, place]] of line.entries()) {
      const parent = index === 0 ? this.tree.root : this.node;
      this.node = branch && index === line.length - 1 ? graft(parent, branch) : childOf(parent, { usi });
      moveTo(this.node, place);
    }
  }

  /**
   * Stores it. An entry that another tab has changed or deleted meanwhile is never written over.
   * @param {string} [left] The address at which it is being left, if that has not caught up with it.
   */
  save(left = "") {
    const { snapshot, replaced, game, reviewed } = this;
    const content = JSON.stringify(snapshot.record);
    const fields = { ...snapshot, own: this.#own, undo: this.#undo, replaced, game, reviewed, left };
    const stored = analyses.find(this.id);
    if (stored && JSON.stringify(stored.record) === this.#base) analyses.save({ ...stored, ...fields });
    else if (content !== this.#base && (this.#own || !isBlank(snapshot.record))) this.id = keepNew(fields).id;
    else return;
    this.#base = content;
  }

  /** @param {Undo} [undo] */
  #change(undo) {
    this.#own = true;
    this.replaced = "";
    if (undo) this.#undo = [...this.#undo, undo].slice(-MOST_UNDONE);
  }
}

/**
 * @param {TreeNode} node
 * @returns {Undo["line"]}
 */
function lineTo(node) {
  return pathTo(node).map((at) => [at.usi, placeOf(at)]);
}
