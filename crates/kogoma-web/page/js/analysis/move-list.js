// The line being looked at, with the variations that branch from it.

import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t, term } from "../core/i18n.js";
import { ANALYSIS, GRADES } from "../text/analysis.js";
import { isMainLine, lineThrough } from "./tree.js";

/** How many moves are listed on each side of the present one. */
const REACH = 300;

/** @type {Record<string, string>} */
export const GRADE_MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export class MoveList {
  #list = h("ol", { class: "move-list" });
  #foot = h("div", { class: "stack" });
  element = h("div", { class: "stack" }, this.#list, this.#foot);
  #workbench;

  /** @param {import("./workbench.js").Workbench} workbench */
  constructor(workbench) {
    this.#workbench = workbench;
  }

  draw() {
    const { node, tree } = this.#workbench;
    const line = [tree.root, ...lineThrough(node)];
    fill(
      this.#list,
      line.slice(Math.max(0, node.depth - REACH), node.depth + REACH).map((at) => this.#row(at)),
    );
    const current = this.#list.querySelector("[aria-current]");
    if (current instanceof HTMLElement) this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2 + 16;

    const comment = h("textarea", {
      rows: 2,
      "aria-label": t(ANALYSIS.comment),
      placeholder: t(ANALYSIS.comment),
      "data-key": "comment",
    });
    comment.value = node.comment ?? "";
    comment.addEventListener("input", () => this.#workbench.annotate(comment.value));
    const edits = [
      !isMainLine(node) && button("up", ANALYSIS.promote, () => this.#workbench.promote()),
      node.parent && button("trash", ANALYSIS.cut, () => this.#workbench.cut()),
    ];
    fill(
      this.#foot,
      line.length === 1 && !node.comment
        ? h("p", { class: "note" }, t(ANALYSIS.empty))
        : [comment, h("div", { class: "row" }, edits)],
    );
  }

  /** @param {import("./tree.js").TreeNode} node */
  #row(node) {
    /** @param {import("./tree.js").TreeNode} to */
    const link = (to) => ({ "data-key": `${to.depth} ${to.usi}`, onclick: () => this.#workbench.visit(to) });
    const grade = node.review?.grade ?? "";
    const others = node.parent?.children.filter((other) => other !== node) ?? [];
    return h(
      "li",
      {},
      h(
        "button",
        { class: "move", "aria-current": node === this.#workbench.node ? "step" : null, ...link(node) },
        h("span", { class: "ply" }, node.depth || ""),
        node.parent ? node.notation : t(ANALYSIS.start),
        grade in GRADE_MARKS &&
          h("span", { class: `grade ${grade}`, role: "img", "aria-label": term(GRADES, grade) }, GRADE_MARKS[grade]),
        node.comment && h("span", { class: "noted", role: "img", "aria-label": t(ANALYSIS.comment) }, "*"),
      ),
      others.map((other) =>
        h(
          "button",
          { class: "chip", "aria-label": t(ANALYSIS.variation, { move: other.notation }), ...link(other) },
          other.notation,
        ),
      ),
    );
  }
}
