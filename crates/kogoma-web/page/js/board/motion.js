import { h } from "../core/dom.js";

const EASING = "cubic-bezier(.45, 0, .25, 1)";

export function motionIsWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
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
 * Resolves when an animation ends, however it ends.
 * @param {Animation} animation
 */
async function ended(animation) {
  await animation.finished.catch(() => {});
}

/**
 * Slides the piece that now stands in `target` in from `origin`.
 * @param {HTMLElement} origin
 * @param {HTMLElement} target
 * @param {number} duration
 */
export async function slide(origin, target, duration) {
  const frames = { transform: [shift(target, origin).translate, "none"], zIndex: [4, 4] };
  const holder = target.querySelector(".holder");
  if (holder) await ended(holder.animate(frames, { duration, easing: EASING }));
}

/**
 * Carries a captured piece to the hand. On the way it turns round and becomes what the hand holds.
 * @param {{square: HTMLElement, slot: HTMLElement, before: Element, after: Element}} capture
 * @param {{delay: number, duration: number}} timing
 */
export async function carry({ square, slot, before, after }, { delay, duration }) {
  const { translate, scale } = shift(square, slot);
  const timing = /** @type {const} */ ({ delay, duration, easing: EASING, fill: "both" });
  const turn = slot.closest(".hand.far") ? [0, 180] : [180, 360];
  const ghost = h("span", { class: "ghost" }, before, after);
  square.append(ghost);
  slot.classList.add("awaiting");
  before.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.4, 0.65, 1] }, timing);
  after.animate({ opacity: [0, 0, 1, 1], offset: [0, 0.3, 0.55, 1] }, timing);
  const transform = [
    `translate(0, 0) rotate(${turn[0]}deg) scale(1)`,
    `${translate} rotate(${turn[1]}deg) scale(${scale})`,
  ];
  await ended(ghost.animate({ transform }, timing));
  slot.classList.remove("awaiting");
  ghost.remove();
}
