// The state of the analysis board: a tree, the node in view, and the panels that follow it.

import { adultBoard } from "../adult/parts.js";
import { opponent } from "../board/geometry.js";
import { call } from "../core/backend.js";
import { href, remember } from "../core/routes.js";
import { stored } from "../core/store.js";
import { latest, pause } from "../core/tasks.js";
import { addressOf } from "./address.js";
import { Answers } from "./answers.js";
import { MoveList } from "./move-list.js";
import { ReviewPanel } from "./review.js";
import { childOf, cutOff, lineThrough, makeMainLine } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

/** Browsers limit how often the address may change. */
const SAVE_DELAY = 120;

/** The last analysis, for a visit whose address holds none. */
export const lastAnalysis = stored("analysis", { record: /** @type {FlatRecord | null} */ (null), at: 0 });

export class Workbench {
  view = /** @type {GameView | null} */ (null);
  #nextVisit;
  #nextSave;

  /**
   * @param {import("./tree.js").Tree} tree
   * @param {VariantInfo} variant
   * @param {Side} bottom
   * @param {AbortSignal} signal
   */
  constructor(tree, variant, bottom, signal) {
    this.tree = tree;
    this.variant = variant;
    this.node = tree.root;
    this.#nextVisit = latest(signal);
    this.#nextSave = latest(signal);
    this.board = adultBoard(variant, { signal, bottom, onMove: (move) => this.#play(move) });
    this.answers = new Answers(this);
    this.moveList = new MoveList(this);
    this.review = new ReviewPanel(this, signal);
  }

  get address() {
    return addressOf(this.tree, this.node, this.board.bottom);
  }

  /** @param {TreeNode} node */
  async visit(node) {
    const signal = this.#nextVisit();
    const step = node.parent === this.node && this.view?.moves.find(({ usi }) => usi === node.usi);
    if (step) this.board.play(step);
    else this.board.freeze();
    this.node = node;
    this.view = null;
    this.redraw();
    this.#save();
    const game = this.tree.gameAt(node);
    this.view = await call("view", { game }, signal);
    this.board.show(this.view, true);
    this.showRefutation();
    this.answers.show(game, this.view, signal);
  }

  /** Leaves no arrow on the board but the one that punishes a blunder. */
  showRefutation() {
    const answer = this.node.review?.grade === "blunder" && this.node.review.refutation[0];
    this.board.point([]);
    if (answer && this.view) this.board.suggest(answer.usi, "danger");
  }

  redraw() {
    this.moveList.draw();
    this.review.draw();
  }

  /** @param {string} usi */
  playUsi(usi) {
    const move = this.view?.moves.find((legal) => legal.usi === usi);
    return move && this.#play(move);
  }

  /** @param {number} plies Forward, or back if negative; it stops at either end. */
  step(plies) {
    const line = [this.tree.root, ...lineThrough(this.node)];
    const node = line[Math.max(0, Math.min(line.length - 1, this.node.depth + plies))];
    return node !== this.node && this.visit(node);
  }

  /** @param {number} places */
  switchVariation(places) {
    const siblings = this.node.parent?.children ?? [];
    const node = siblings[siblings.indexOf(this.node) + places];
    return node && this.visit(node);
  }

  flip() {
    this.board.restyle({ bottom: opponent(this.board.bottom) });
    this.#save();
  }

  /** @param {string} comment */
  annotate(comment) {
    this.node.comment = comment;
    this.#save();
  }

  promote() {
    makeMainLine(this.node);
    this.redraw();
    this.#save();
  }

  cut() {
    if (!this.node.parent) return;
    cutOff(this.node);
    this.review.prune();
    return this.visit(this.node.parent);
  }

  /** @param {LegalMove} move */
  #play(move) {
    return this.visit(childOf(this.node, move));
  }

  async #save() {
    await pause(SAVE_DELAY, this.#nextSave());
    remember(this.address ?? href("analyse"));
    lastAnalysis.update((last) =>
      Object.assign(last, { record: this.tree.flatten(), at: this.tree.nodes().indexOf(this.node) }),
    );
  }
}
