// Grades a line, and leads to the move that lost it.

import { opponent } from "../board/geometry.js";
import { call } from "../core/backend.js";
import { button, PRIMARY } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t, term } from "../core/i18n.js";
import { go } from "../core/routes.js";
import { latest } from "../core/tasks.js";
import { newGame } from "../game/saved.js";
import { GRADES, REVIEW, WORTH } from "../text/analysis.js";
import { resultChart } from "./chart.js";
import { GRADE_MARKS } from "./move-list.js";
import { childOf, lineThrough, pathTo } from "./tree.js";
import { badge } from "./worth.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

export class ReviewPanel {
  element = h("section", { class: "card review" });
  #result = /** @type {(Review & {line: TreeNode[]}) | null} */ (null);
  #running = false;
  #workbench;
  #nextRun;

  /**
   * @param {import("./workbench.js").Workbench} workbench
   * @param {AbortSignal} signal
   */
  constructor(workbench, signal) {
    this.#workbench = workbench;
    this.#nextRun = latest(signal);
  }

  async run() {
    const { tree, node } = this.#workbench;
    const line = lineThrough(node);
    if (line.length === 0) return;
    const end = line[line.length - 1];
    const loser = end.extra?.winner ? opponent(end.extra.winner) : null;
    this.#running = true;
    this.draw();
    try {
      const review = await call("review", { game: tree.gameAt(end), loser }, this.#nextRun());
      for (const [index, move] of review.moves.entries()) line[index].review = move;
      this.#result = review.moves.length > 0 ? { ...review, line: line.slice(0, review.moves.length) } : null;
    } finally {
      this.#running = false;
      this.#workbench.redraw();
    }
  }

  /** Forgets a review whose line has lost a move. */
  prune() {
    if (this.#result?.line.some((node) => !node.parent?.children.includes(node))) this.#result = null;
  }

  draw() {
    const { node } = this.#workbench;
    const line = lineThrough(node);
    const result = this.#result;
    const reviewed = line.at(-1)?.review !== undefined;
    const run = this.#running
      ? h("p", { class: "note", role: "status" }, t(REVIEW.running))
      : !reviewed && button("search", REVIEW.run, () => this.run(), result ? {} : PRIMARY);
    this.element.hidden = line.length === 0;
    fill(
      this.element,
      h("h2", {}, t(REVIEW.title)),
      result && this.#summary(result),
      node.review && this.#detail(node, node.review),
      run,
    );
  }

  /** @param {Review & {line: TreeNode[]}} result */
  #summary({ moves, line, losing_ply: ply }) {
    const workbench = this.#workbench;
    const shared = pathTo(workbench.node).filter((node, index) => line[index] === node).length;
    const [source, ...others] = new Set(moves.map((move) => move.source));
    const loser = ply ? line[ply - 1] : null;
    const jump = loser && { class: "button losing", "data-key": "losing", onclick: () => workbench.visit(loser) };
    return [
      resultChart(moves, shared, (at) => workbench.visit(line[at - 1] ?? workbench.tree.root)),
      h("p", { class: "note" }, t(others.length > 0 ? REVIEW.mixed : WORTH[source])),
      jump
        ? h("button", jump, t(REVIEW.losing, { ply: loser.depth, move: loser.notation }))
        : h("p", {}, t(REVIEW.noLosing)),
    ];
  }

  /**
   * @param {TreeNode} node
   * @param {ReviewedMove} review
   */
  #detail(node, review) {
    const flawed = review.grade in GRADE_MARKS;
    const parent = /** @type {TreeNode} */ (node.parent);
    /**
     * A move that, when pressed, joins the tree with those before it.
     * @param {TreeNode} from
     * @param {NamedMove[]} moves
     */
    const chip = (from, moves) =>
      h(
        "button",
        { class: "chip", onclick: () => this.#workbench.visit(moves.reduce(childOf, from)) },
        moves.at(-1)?.notation,
      );
    /** @type {(label: Phrase, chips: HTMLElement[]) => HTMLElement | false} */
    const row = (label, chips) =>
      flawed && chips.length > 0 && h("div", { class: "chips" }, h("span", { class: "note" }, t(label)), chips);
    return h(
      "div",
      { class: "stack detail" },
      h(
        "div",
        { class: "row" },
        h("strong", {}, `${node.notation} ${term(GRADES, review.grade)}`),
        badge(review.before),
        "→",
        badge(review.after),
      ),
      review.explanation && h("p", {}, review.explanation),
      row(
        REVIEW.better,
        review.best.map((move) => chip(parent, [move])),
      ),
      row(
        REVIEW.refutation,
        review.refutation.map((_, index) => chip(node, review.refutation.slice(0, index + 1))),
      ),
      flawed && button("again", REVIEW.retry, () => this.#retry(parent, review.side)),
    );
  }

  /**
   * @param {TreeNode} node
   * @param {Side} side
   */
  #retry(node, side) {
    const players = /** @type {SavedGame["players"]} */ ({ [side]: "human", [opponent(side)]: "best" });
    const { rules = [], ...game } = this.#workbench.tree.gameAt(node);
    go(newGame({ ...game, rules, players }));
  }
}
