import { fill, svg } from "../core/dom.js";

/** @typedef {{from: string, to: string, tone: "hint" | "danger"}} Arrow */

/**
 * Draws arrows between places, in pixels of the layer.
 * @param {SVGElement} layer
 * @param {Arrow[]} arrows
 * @param {Map<string, HTMLElement>} places
 */
export function drawArrows(layer, arrows, places) {
  const origin = layer.getBoundingClientRect();
  const shapes = arrows.map(({ from, to, tone }) => {
    const [a, b] = [places.get(from)?.getBoundingClientRect(), places.get(to)?.getBoundingClientRect()];
    if (!a || !b) return null;
    const [x, y] = [a.x + a.width / 2, a.y + a.height / 2];
    const [dx, dy] = [b.x + b.width / 2 - x, b.y + b.height / 2 - y];
    const unit = Math.max(b.width / 16, 3);
    const [tail, tip] = [b.width * 0.25, Math.hypot(dx, dy) - b.width * 0.12];
    const neck = tip - 4 * unit;
    return svg("path", {
      class: `arrow ${tone}`,
      "data-from": from,
      "data-to": to,
      d: `M${tail} ${-unit}H${neck}V${-2.8 * unit}L${tip} 0 ${neck} ${2.8 * unit}V${unit}H${tail}Z`,
      transform: `translate(${x - origin.x} ${y - origin.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
    });
  });
  fill(layer, shapes);
}
