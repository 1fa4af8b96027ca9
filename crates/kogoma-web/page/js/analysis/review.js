// A line's grades, and the way to the move that lost it.

import { t, term } from "../core/i18n.js";
import { go } from "../core/routes.js";
import { games, newGame } from "../game/saved.js";
import { GRADES, REVIEW, WORTH } from "../text/analysis.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { resultChart } from "./chart.js";
import { termsOfRetry } from "./retry.js";
import { endOf, pathTo, positionOf } from "./tree.js";
import { badge, GRADE_MARKS } from "./worth.js";

/** @import { GradedMove, NamedMove, Review } from "#api" */
/** @import { Tree } from "../ui/html.js" */
/** @import { TreeNode } from "./tree.js" */
/** @import { Workbench } from "./workbench.js" */

/**
 * @param {Review & {line: TreeNode[]}} review
 * @param {Workbench} bench
 */
function summary({ moves, line, losing_ply, turning_ply: ply, summary }, bench) {
  const { node, tree } = bench.work;
  const shared = pathTo(node).filter((at, index) => line[index] === at).length;
  const [source, ...others] = new Set(moves.map((move) => move.source));
  const jump = (/** @type {number} */ to) => bench.visit(line[to - 1] ?? tree.root);
  const turning = ply && t(losing_ply ? REVIEW.losing : REVIEW.turning, { ply, move: moves[ply - 1].notation });
  return [
    resultChart(moves, shared, jump),
    h("p", { class: "note" }, t(others.length > 0 ? REVIEW.mixed : WORTH[source])),
    h("p", { class: "summary" }, summary),
    !!turning && button(null, turning, () => jump(ply), { class: "button losing" }),
  ];
}

/**
 * @param {TreeNode} node
 * @param {GradedMove} move
 * @param {Workbench} bench
 */
function detail(node, move, bench) {
  const { work, review } = bench;
  const parent = /** @type {TreeNode} */ (node.parent);
  /**
   * A move that, when pressed, joins the tree with those before it.
   * @type {(from: TreeNode, moves: NamedMove[]) => Tree}
   */
  const chip = (from, moves) =>
    h("button", { class: "chip", onclick: () => bench.change(() => work.play(moves, from)) }, moves.at(-1)?.notation);
  /** @type {(label: string, chips: Tree[]) => Tree | false} */
  const row = (label, chips) =>
    chips.length > 0 && h("div", { class: "chips" }, h("span", { class: "note" }, label), chips);
  const better = move.best.map((best) => chip(parent, [best]));
  const refutation = move.refutation.map((_, index) => chip(node, move.refutation.slice(0, index + 1)));
  const teaches = move.grade in GRADE_MARKS || node === review?.line[(review.turning_ply ?? 0) - 1];
  const retry = () => go(newGame({ ...work.tree.gameAt(parent), ...termsOfRetry(games.find(work.game), move.side) }));
  return h(
    "div",
    { class: "stack detail" },
    h(
      "div",
      { class: "row" },
      h("strong", {}, `${move.notation} ${term(GRADES, move.grade)}`),
      h("span", { class: "change" }, badge(move.before), " → ", badge(move.after)),
    ),
    teaches && button("again", REVIEW.retry, retry, PRIMARY),
    !!move.explanation && h("p", {}, move.explanation),
    move.grade in GRADE_MARKS && [row(t(REVIEW.better), better), row(t(REVIEW.refutation), refutation)],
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
