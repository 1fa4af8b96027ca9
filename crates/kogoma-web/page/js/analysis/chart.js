// The result over a game: above the line sente stands better, below it gote.

import { MARKS } from "../adult/parts.js";
import { h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { REVIEW } from "../text/analysis.js";
import { SIDES } from "../text/common.js";
import { GRADE_MARKS } from "./move-list.js";
import { heightOf, verdictText } from "./worth.js";

/**
 * @param {ReviewedMove[]} moves
 * @param {number} current The ply to mark.
 * @param {(ply: number) => unknown} visit
 */
export function resultChart(moves, current, visit) {
  const points = [{ ...moves[0], after: moves[0].before, grade: "" }, ...moves];
  const heights = points.map(({ after, side }) => 50 - 46 * heightOf(after, side));
  const across = (/** @type {number} */ ply) => ((ply + 0.5) / points.length) * 100;
  /** @param {(y: number) => number} clamp */
  const area = (clamp) => `M0 50${heights.map((y, ply) => `V${clamp(y)}H${ply + 1}`).join("")}V50Z`;
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${points.length} 100`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", { class: "sente", d: area((y) => Math.min(y, 50)) }),
    svg("path", { class: "gote", d: area((y) => Math.max(y, 50)) }),
    svg("path", { class: "axis", d: `M0 50H${points.length}` }),
  );
  const flaws = points.map(
    ({ grade }, ply) =>
      (grade === "mistake" || grade === "blunder") &&
      h("i", { class: `grade ${grade}`, "--x": `${across(ply)}%`, "--y": `${heights[ply]}%` }, GRADE_MARKS[grade]),
  );
  const here = points[Math.min(current, moves.length)];
  const chart = h(
    "div",
    {
      class: "chart",
      role: "slider",
      tabindex: 0,
      "data-key": "chart",
      "aria-label": t(REVIEW.chart),
      "aria-valuemin": 0,
      "aria-valuemax": moves.length,
      "aria-valuenow": current,
      "aria-valuetext": `${current}: ${verdictText(here.after, here.side)}`,
    },
    plot,
    h("span", { class: "cursor", "--x": `${across(current)}%` }),
    flaws,
    h("small", {}, MARKS.sente + t(SIDES.sente)),
    h("small", {}, MARKS.gote + t(SIDES.gote)),
  );
  chart.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    visit(Math.max(0, Math.min(moves.length, Math.floor(((clientX - left) / width) * points.length))));
  });
  return chart;
}
