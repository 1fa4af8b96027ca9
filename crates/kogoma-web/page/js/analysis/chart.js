// The result over a game: above the line sente stands better, below it gote.

import { plot, ticksUpTo } from "../adult/charts.js";
import { MARKS } from "../adult/words.js";
import { t } from "../core/i18n.js";
import { PLAY } from "../text/adult.js";
import { REVIEW, WORTH } from "../text/analysis.js";
import { SIDES } from "../text/common.js";
import { h } from "../ui/html.js";
import { GRADE_MARKS, heightOf, verdictText } from "./worth.js";

/**
 * @param {import("#api").GradedMove[]} moves
 * @param {number} current The ply to mark.
 * @param {(ply: number) => unknown} visit
 */
export function resultChart(moves, current, visit) {
  const points = [{ ...moves[0], after: moves[0].before, grade: "" }, ...moves];
  const heights = points.map(({ after, side }) => 50 - 46 * heightOf(after, side));
  const across = (/** @type {number} */ ply) => `${((ply + 0.5) / points.length) * 100}%`;
  /** @param {(y: number) => number} clamp */
  const area = (clamp) => `M0 50${heights.map((y, ply) => `V${clamp(y)}H${ply + 1}`).join("")}V50Z`;
  const areas = h(
    "svg",
    { viewBox: `0 0 ${points.length} 100`, preserveAspectRatio: "none", "aria-hidden": true },
    h("path", { class: "sente", d: area((y) => Math.min(y, 50)) }),
    h("path", { class: "gote", d: area((y) => Math.max(y, 50)) }),
    h("path", { class: "axis", d: `M0 50H${points.length}` }),
  );
  const flaws = points.map(
    ({ grade }, ply) =>
      (grade === "mistake" || grade === "blunder") &&
      h("i", { class: `grade ${grade}`, "--x": across(ply), "--y": `${heights[ply]}%` }, GRADE_MARKS[grade]),
  );
  const here = points[Math.min(current, moves.length)];
  const chart = h(
    "div",
    {
      class: "chart",
      role: "slider",
      tabindex: 0,
      "aria-label": t(REVIEW.chart),
      "aria-valuemin": 0,
      "aria-valuemax": moves.length,
      "aria-valuenow": current,
      "aria-valuetext": `${current}: ${verdictText(here.after, here.side)}`,
      onclick({ clientX }, element) {
        const { left, width } = element.getBoundingClientRect();
        visit(Math.max(0, Math.min(moves.length, Math.floor(((clientX - left) / width) * points.length))));
      },
    },
    areas,
    h("span", { class: "cursor", "--x": across(current) }),
    flaws,
  );
  const wins = (/** @type {import("#api").Side} */ side) => MARKS[side] + t(PLAY.wins, { side: t(SIDES[side]) });
  return plot(
    chart,
    [wins("sente"), t(WORTH.even), wins("gote")],
    t(REVIEW.ply),
    ticksUpTo(moves.length).map((ply) => [ply, (ply + 0.5) / points.length]),
  );
}
