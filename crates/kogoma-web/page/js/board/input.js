// Turns touches, drags and keys into presses on places.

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
 * @property {(place: string) => void} press
 * @property {(place: string) => boolean} lift Whether the piece there may be dragged.
 * @property {(place: string | null) => void} release Ends a drag.
 * @property {() => boolean} cancel Whether there was something to put down.
 */

/** @param {EventTarget | null} target */
function placeElement(target) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[data-place]")) : null;
}

/**
 * @param {HTMLElement} root
 * @param {Handlers} handlers
 */
export function listenToPointer(root, handlers) {
  /** @type {{id: number, x: number, y: number, element: HTMLElement, dragged: HTMLElement | null} | null} */
  let touch = null;
  let lastRelease = Number.NEGATIVE_INFINITY;

  /** @param {PointerEvent} event */
  const end = (event) => {
    if (touch?.id !== event.pointerId) return;
    const { element, dragged } = touch;
    touch = null;
    lastRelease = event.timeStamp;
    dragged?.classList.remove("dragged");
    dragged?.style.removeProperty("transform");
    if (event.type === "pointercancel") return;
    const over = placeElement(document.elementFromPoint(event.clientX, event.clientY));
    if (dragged) handlers.release(over?.dataset.place ?? null);
    else if (over === element) handlers.press(element.dataset.place ?? "");
  };

  root.addEventListener("pointerdown", (event) => {
    const element = placeElement(event.target);
    if (!element || event.button !== 0 || touch?.dragged) return;
    touch = { id: event.pointerId, x: event.clientX, y: event.clientY, element, dragged: null };
    if (event.pointerType === "mouse") root.setPointerCapture(event.pointerId);
  });
  root.addEventListener("pointermove", (event) => {
    if (touch?.id !== event.pointerId) return;
    const [x, y] = [event.clientX - touch.x, event.clientY - touch.y];
    if (!touch.dragged && Math.hypot(x, y) > SLOP && handlers.lift(touch.element.dataset.place ?? "")) {
      touch.dragged = touch.element.querySelector(".holder");
      touch.dragged?.classList.add("dragged");
    }
    touch.dragged?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(1.12)`);
  });
  root.addEventListener("pointerup", end);
  root.addEventListener("pointercancel", end);
  // Without this, the click that follows a touch would land on a dialog that the touch opened.
  root.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // The mouse leaves the keyboard where it was, so the arrow keys go on stepping through a game.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  // A screen reader clicks without a pointer.
  root.addEventListener("click", (event) => {
    const place = placeElement(event.target)?.dataset.place;
    if (place && event.timeStamp - lastRelease > 400) handlers.press(place);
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
    if (event.key === "Enter" || event.key === " ") handlers.press(element.dataset.place ?? "");
    else if (event.key in ARROWS) neighbour(element, ARROWS[event.key])?.focus();
    else if (event.key !== "Escape" || !handlers.cancel()) return;
    event.preventDefault();
    event.stopPropagation();
  });
  // The grid is one stop for the Tab key, at the square last visited.
  root.addEventListener("focusin", (event) => {
    const cell = placeElement(event.target);
    if (!cell?.matches(".cell")) return;
    root.querySelector('.cell[tabindex="0"]')?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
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
