import { h } from "../ui/html.js";
import { render } from "../ui/render.js";

/** @import { LegalMove } from "#api" */
/** @import { Tree } from "../ui/html.js" */

const EASING = "cubic-bezier(.45, 0, .25, 1)";

export function motionIsWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * How long a piece slides, and how long its prey then takes to reach the hand, in milliseconds.
 * @param {boolean} child
 */
export function durations(child) {
  return child ? { sliding: 320, carrying: 1100 } : { sliding: 150, carrying: 420 };
}

/**
 * How long the board takes to show a move.
 * @param {LegalMove} move
 */
export function motionTime(move, child = false) {
  const { sliding, carrying } = durations(child);
  return motionIsWelcome() ? sliding + (move.gains ? carrying : 0) : 0;
}

/**
 * The shift that would put `element` over `other`.
 * @param {Element} element
 * @param {Element} other
 */
function shift(element, other) {
  const [a, b] = [element.getBoundingClientRect(), other.getBoundingClientRect()];
  const [x, y] = [b.x + b.width / 2 - a.x - a.width / 2, b.y + b.height / 2 - a.y - a.height / 2];
  return { translate: `translate(${x}px, ${y}px)`, scale: b.width / (a.width || 1) };
}

/**
 * Slides the piece that now stands in `target` in from `origin`.
 * @param {Element} origin
 * @param {Element} target
 * @param {number} duration
 */
export function slide(origin, target, duration) {
  const frames = { transform: [shift(target, origin).translate, "none"], zIndex: [4, 4] };
  target.querySelector(".holder")?.animate(frames, { duration, easing: EASING });
}

/**
 * Carries a captured piece to the hand. On the way it turns round and becomes what the hand holds.
 * @param {{square: Element, slot: Element, before: Tree, after: Tree}} capture
 * @param {{delay: number, duration: number}} timing
 */
export async function carry({ square, slot, before, after }, { delay, duration }) {
  const { translate, scale } = shift(square, slot);
  const timing = /** @type {const} */ ({ delay, duration, easing: EASING, fill: "both" });
  const turn = slot.closest(".hand.far") ? [0, 180] : [180, 360];
  const nest = document.createElement("span");
  render(nest, h("span", { class: "ghost" }, before, after));
  const [ghost] = nest.children;
  square.append(ghost);
  slot.toggleAttribute("data-awaiting", true);
  ghost.children[0].animate({ opacity: [1, 1, 0, 0], offset: [0, 0.4, 0.65, 1] }, timing);
  ghost.children[1].animate({ opacity: [0, 0, 1, 1], offset: [0, 0.3, 0.55, 1] }, timing);
  const transform = [
    `translate(0, 0) rotate(${turn[0]}deg) scale(1)`,
    `${translate} rotate(${turn[1]}deg) scale(${scale})`,
  ];
  await Promise.allSettled([ghost.animate({ transform }, timing).finished]);
  slot.removeAttribute("data-awaiting");
  ghost.remove();
}
