// A line's grades, and the way to the move that lost it.

import { opponent } from "../board/geometry.js";
import { t, term } from "../core/i18n.js";
import { go } from "../core/routes.js";
import { newGame } from "../game/saved.js";
import { GRADES, REVIEW, WORTH } from "../text/analysis.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { resultChart } from "./chart.js";
import { endOf, pathTo, positionOf } from "./tree.js";
import { badge, GRADE_MARKS } from "./worth.js";

/** @import { GradedMove, NamedMove, Review, Side } from "#api" */
/** @import { Tree } from "../ui/html.js" */
/** @import { TreeNode } from "./tree.js" */
/** @import { Workbench } from "./workbench.js" */

/**
 * @param {Review & {line: TreeNode[]}} review
 * @param {Workbench} bench
 */
function summary({ moves, line, losing_ply: ply }, bench) {
  const { node, tree } = bench.work;
  const shared = pathTo(node).filter((at, index) => line[index] === at).length;
  const [source, ...others] = new Set(moves.map((move) => move.source));
  const jump = (/** @type {number} */ to) => bench.visit(line[to - 1] ?? tree.root);
  return [
    resultChart(moves, shared, jump),
    h("p", { class: "note" }, t(others.length > 0 ? REVIEW.mixed : WORTH[source])),
    ply
      ? button(null, t(REVIEW.losing, { ply, move: moves[ply - 1].notation }), () => jump(ply), {
          class: "button losing",
        })
      : h("p", {}, t(REVIEW.noLosing)),
  ];
}

/**
 * @param {Workbench} bench
 * @param {TreeNode} node
 * @param {Side} side
 */
function retry({ work }, node, side) {
  const players = /** @type {Record<Side, "human" | "best">} */ ({ [side]: "human", [opponent(side)]: "best" });
  go(newGame({ ...work.tree.gameAt(node), players }));
}

/**
 * @param {TreeNode} node
 * @param {GradedMove} move
 * @param {Workbench} bench
 */
function detail(node, move, bench) {
  const parent = /** @type {TreeNode} */ (node.parent);
  /**
   * A move that, when pressed, joins the tree with those before it.
   * @type {(from: TreeNode, moves: NamedMove[]) => Tree}
   */
  const chip = (from, moves) =>
    h(
      "button",
      { class: "chip", onclick: () => bench.change((work) => work.play(moves, from)) },
      moves.at(-1)?.notation,
    );
  /** @type {(label: string, chips: Tree[]) => Tree | false} */
  const row = (label, chips) =>
    chips.length > 0 && h("div", { class: "chips" }, h("span", { class: "note" }, label), chips);
  const better = move.best.map((best) => chip(parent, [best]));
  const refutation = move.refutation.map((_, index) => chip(node, move.refutation.slice(0, index + 1)));
  return h(
    "div",
    { class: "stack detail" },
    h(
      "div",
      { class: "row" },
      h("strong", {}, `${move.notation} ${term(GRADES, move.grade)}`),
      h("span", { class: "change" }, badge(move.before), " → ", badge(move.after)),
    ),
    !!move.explanation && h("p", {}, move.explanation),
    move.grade in GRADE_MARKS && [
      row(t(REVIEW.better), better),
      row(t(REVIEW.refutation), refutation),
      button("again", REVIEW.retry, () => retry(bench, parent, move.side)),
    ],
  );
}

/** @param {Workbench} bench */
export function reviewCard(bench) {
  const { review, reviewing, work } = bench;
  const { node } = work;
  const last = positionOf(endOf(node));
  const reviewed = review !== null && last.review !== undefined;
  return (
    last.parent &&
    h(
      "section",
      { class: "card review" },
      h("h2", {}, t(REVIEW.title)),
      review && summary(review, bench),
      node.review && detail(node, node.review, bench),
      reviewing.busy
        ? h("p", { class: "note row", role: "status" }, h("span", { class: "spinner" }), t(REVIEW.running))
        : !reviewed && button("search", REVIEW.run, () => bench.reviewLine(), review ? {} : PRIMARY),
    )
  );
}
