// The line being looked at, with the variations that branch from it, and the ways to change it.

import { outcomeText } from "../adult/words.js";
import { t, term } from "../core/i18n.js";
import { REASONS } from "../text/adult.js";
import { ANALYSIS, CLOSINGS, GRADES } from "../text/analysis.js";
import { COMMON } from "../text/common.js";
import { button } from "../ui/controls.js";
import { h, memo } from "../ui/html.js";
import { isMainLine, lineThrough } from "./tree.js";
import { GRADE_MARKS } from "./worth.js";

/** @import { TreeNode } from "./tree.js" */
/** @import { Workbench } from "./workbench.js" */

/** How many moves are listed on each side of the present one. */
const REACH = 300;

/** @param {TreeNode} node */
function label({ parent, closing, notation = "" }) {
  if (closing) return term({ ...REASONS, ...CLOSINGS }, closing.word);
  return parent ? notation : t(ANALYSIS.start);
}

/**
 * @param {TreeNode} node
 * @param {Workbench} bench
 */
function row(node, bench) {
  const grade = node.review?.grade ?? "";
  const current = node === bench.work.node ? "step" : null;
  const others = node.parent?.children.filter((other) => other !== node) ?? [];
  return h(
    "li",
    { key: node.depth },
    h(
      "button",
      { class: node.closing ? "closing" : "move", "aria-current": current, onclick: () => bench.visit(node) },
      h("span", { class: "ply" }, node.depth || ""),
      h("span", {}, label(node)),
      grade in GRADE_MARKS &&
        h("span", { class: `grade ${grade}`, role: "img", "aria-label": term(GRADES, grade) }, GRADE_MARKS[grade]),
      !!node.comment && h("span", { class: "noted", role: "img", "aria-label": t(ANALYSIS.comment) }, "*"),
    ),
    others.map((other) => {
      const name = t(ANALYSIS.variation, { move: label(other) });
      return h("button", { class: "chip", "aria-label": name, onclick: () => bench.visit(other) }, label(other));
    }),
  );
}

/** @param {Workbench} bench */
function rows(bench) {
  const { node, tree } = bench.work;
  const line = [tree.root, ...lineThrough(node)].slice(Math.max(0, node.depth - REACH), node.depth + REACH);
  /** @param {HTMLElement} list */
  const showCurrent = (list) => {
    const current = list.querySelector("[aria-current]");
    if (current instanceof HTMLElement) list.scrollTop = current.offsetTop - list.clientHeight / 2 + 16;
  };
  return h(
    "ol",
    { class: "move-list", after: showCurrent },
    line.map((at) => row(at, bench)),
  );
}

/** @param {import("./session.js").Session} session */
export function moveList(session) {
  const { bench, replaced } = session;
  const { work, result } = bench;
  const { node, tree } = work;
  const undo = button("undo", COMMON.takeBack, () => session.undo());
  const comment = h("textarea", {
    rows: 2,
    "aria-label": t(ANALYSIS.comment),
    placeholder: t(ANALYSIS.comment),
    value: node.comment ?? "",
    oninput: (_, { value }) => bench.change(() => work.annotate(value)),
  });
  return h(
    "div",
    { class: "stack" },
    memo({ inputs: [bench, bench.revision], view: () => rows(bench) }),
    result && h("p", { class: "result" }, outcomeText(result)),
    tree.root.children.length === 0 && node.comment === undefined
      ? h("p", { class: "note" }, t(ANALYSIS.empty))
      : comment,
    h(
      "div",
      { class: "row edits" },
      !isMainLine(node) && button("up", ANALYSIS.promote, () => bench.change(() => work.promote())),
      node.parent && button("trash", ANALYSIS.cut, () => bench.change(() => work.cut())),
      work.canUndo && undo,
    ),
    replaced && h("div", { class: "remark replaced" }, h("span", {}, t(ANALYSIS.replaced)), undo),
  );
}
