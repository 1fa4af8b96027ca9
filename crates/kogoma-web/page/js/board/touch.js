// Turns touches, drags and keys into presses on places.

import { respond, takesText } from "../ui/events.js";
import { isStray } from "../ui/gestures.js";

/** How far a finger may wander, in pixels, before a tap becomes a drag. */
const SLOP = 8;
const ARROWS = /** @type {Record<string, [number, number]>} */ ({
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
});

/**
 * @typedef {object} Handlers
 * @property {(place: string) => unknown} press
 * @property {(place: string) => boolean} canLift
 * @property {(place: string | null) => void} lift
 * @property {(from: string, to: string) => unknown} drop Ends a drag.
 * @property {() => boolean} isHolding
 */

/** @param {EventTarget | null} target */
function placeElement(target) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[data-place]")) : null;
}

/**
 * Each finger is followed by itself, so one that rests on the board hinders no other.
 * @param {HTMLElement} root
 * @param {Handlers} handlers
 */
export function listenToPointer(root, handlers) {
  /** @typedef {{x: number, y: number, place: string, holder: HTMLElement | null, dragging: boolean}} Finger */
  const fingers = /** @type {Map<number, Finger>} */ (new Map());
  let lastRelease = Number.NEGATIVE_INFINITY;

  /** @param {number} id */
  const forget = (id) => {
    const holder = fingers.get(id)?.holder;
    holder?.classList.remove("dragged");
    holder?.style.removeProperty("transform");
    fingers.delete(id);
  };

  root.addEventListener("pointerdown", (event) => {
    const element = placeElement(event.target);
    if (!element || event.button !== 0) return;
    const [place, holder] = [element.dataset.place ?? "", element.querySelector("span")];
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, place, holder, dragging: false });
    if (event.pointerType === "mouse") root.setPointerCapture(event.pointerId);
    // Keys that follow a move are meant for the game, not for a comment that was being typed.
    if (takesText(document.activeElement)) /** @type {HTMLElement} */ (document.activeElement).blur();
  });
  root.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const [x, y] = [event.clientX - finger.x, event.clientY - finger.y];
    if (!finger.dragging && Math.hypot(x, y) > SLOP && handlers.canLift(finger.place)) {
      finger.dragging = true;
      finger.holder?.classList.add("dragged");
      respond(event, () => handlers.lift(finger.place));
    }
    if (finger.dragging) finger.holder?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(1.12)`);
  });
  root.addEventListener("pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    lastRelease = event.timeStamp;
    if (!finger) return;
    // Fingers that were down before this one are resting.
    for (const id of fingers.keys()) {
      forget(id);
      if (id === event.pointerId) break;
    }
    const over = placeElement(document.elementFromPoint(event.clientX, event.clientY))?.dataset.place;
    if (finger.dragging && over) respond(event, () => handlers.drop(finger.place, over));
    else if (over === finger.place && !isStray(event)) respond(event, () => handlers.press(over));
  });
  root.addEventListener("pointercancel", (event) => forget(event.pointerId));
  // Without this, the click that follows a touch would land on a dialog that the touch opened.
  root.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // The mouse leaves the keyboard where it was, so the arrow keys go on stepping through a game.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  // A screen reader clicks without a pointer.
  root.addEventListener("click", (event) => {
    const place = placeElement(event.target)?.dataset.place;
    if (place && event.timeStamp - lastRelease > 400) respond(event, () => handlers.press(place));
  });
}

/**
 * @param {HTMLElement} root
 * @param {Handlers} handlers
 */
export function listenToKeys(root, handlers) {
  root.addEventListener("keydown", (event) => {
    const element = placeElement(event.target);
    if (!element || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") respond(event, () => handlers.press(element.dataset.place ?? ""));
    else if (event.key in ARROWS) neighbour(element, ARROWS[event.key])?.focus();
    else if (event.key === "Escape" && handlers.isHolding()) respond(event, () => handlers.lift(null));
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/**
 * @param {HTMLElement} cell
 * @param {[number, number]} step
 */
function neighbour(cell, [down, right]) {
  const [row, column] = [Number(cell.dataset.row) + down, Number(cell.dataset.column) + right];
  const next = cell.closest(".grid")?.querySelector(`[data-row="${row}"][data-column="${column}"]`);
  return next instanceof HTMLElement ? next : null;
}
