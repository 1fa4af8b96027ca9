// What depends on the size of the page: the squares' size, and the arrows between them.

import { h } from "../ui/html.js";
import { render } from "../ui/render.js";
import { fit } from "./geometry.js";

/** @import { VariantInfo } from "#api" */
/** @import { Arrow } from "./position.js" */

/**
 * @param {Element} stage
 * @param {string} place
 */
export function elementAt(stage, place) {
  return stage.querySelector(`[data-place="${CSS.escape(place)}"]`);
}

/**
 * @param {Arrow} arrow
 * @param {Element} stage
 */
function arrowView({ from, to, tone }, stage) {
  const [a, b] = [from, to].map((place) => elementAt(stage, place)?.getBoundingClientRect());
  if (!a || !b) return null;
  const origin = stage.getBoundingClientRect();
  const [x, y] = [a.x + a.width / 2, a.y + a.height / 2];
  const [dx, dy] = [b.x + b.width / 2 - x, b.y + b.height / 2 - y];
  const unit = Math.max(b.width / 16, 3);
  const [tail, tip] = [b.width * 0.25, Math.hypot(dx, dy) - b.width * 0.12];
  const neck = tip - 4 * unit;
  return h("path", {
    class: `arrow ${tone}`,
    "data-from": from,
    "data-to": to,
    d: `M${tail} ${-unit}H${neck}V${-2.8 * unit}L${tip} 0 ${neck} ${2.8 * unit}V${unit}H${tail}Z`,
    transform: `translate(${x - origin.x} ${y - origin.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
  });
}

/**
 * @param {HTMLElement} stage
 * @param {{variant: VariantInfo, child?: boolean, arrows?: Arrow[]}} board
 */
export function layOut(stage, { variant, child, arrows = [] }) {
  const { cell, slot, beside } = fit(variant, stage.getBoundingClientRect(), child ? 12 : 26);
  stage.style.setProperty("--cell", `${cell}px`);
  stage.style.setProperty("--slot", `${slot}px`);
  stage.querySelector(".table")?.setAttribute("data-hands", beside ? "beside" : "stacked");
  const shapes = arrows.map((arrow) => arrowView(arrow, stage));
  render(/** @type {Element} */ (stage.querySelector(".arrows")), shapes);
}
