// Runs the handlers of events, and draws the page after each.

import { redraw, redrawNow } from "../core/redraw.js";

/** Fires `action` when the user sets something off, which outdates the last error. */
export const activity = new EventTarget();

/**
 * A control whose click handler returns a promise is busy until that settles: it shows so, and takes no click.
 * One marked `data-repeats` is for stepping, and takes them all.
 * @param {Event} event
 * @param {() => unknown} handler
 */
export function respond(event, handler) {
  const { type, currentTarget } = event;
  const control = type === "click" && currentTarget instanceof HTMLButtonElement ? currentTarget : null;
  if (control?.matches('[aria-busy="true"], [aria-disabled="true"]')) return;
  if (["click", "change", "paste", "drop"].includes(type)) activity.dispatchEvent(new Event("action"));
  try {
    const work = handler();
    if (!(work instanceof Promise)) return;
    const waits = control && !control.hasAttribute("data-repeats");
    if (waits) control.setAttribute("aria-busy", "true");
    work.finally(() => {
      if (waits) control.removeAttribute("aria-busy");
      redraw();
    });
  } finally {
    // A checkbox that is drawn between its click and its change would be put back as it was.
    if (type === "click" && event.target instanceof HTMLInputElement) redraw();
    else redrawNow();
  }
}

/**
 * Handles an event of the whole window for as long as a screen lasts.
 * @template {keyof WindowEventMap} T
 * @param {T} type
 * @param {(event: WindowEventMap[T]) => unknown} handler
 * @param {AbortSignal} signal
 */
export function listen(type, handler, signal) {
  addEventListener(type, (event) => respond(event, () => handler(event)), { signal });
}

/** @param {EventTarget | null} target */
export function takesText(target) {
  return target instanceof Element && target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
}

/**
 * Keyboard shortcuts, which rest while the user types or answers a question.
 * @param {Record<string, () => unknown>} actions By `KeyboardEvent.key`, after "Ctrl+" for Control or Command.
 * @param {AbortSignal} signal
 */
export function shortcuts(actions, signal) {
  /** @param {KeyboardEvent} event */
  const act = (event) => {
    const key = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key;
    const choosing = key.startsWith("Arrow") && event.target instanceof Element && event.target.matches("[type=radio]");
    if (event.altKey || choosing || takesText(event.target) || document.querySelector("dialog[open]")) return;
    if (!Object.hasOwn(actions, key)) return;
    event.preventDefault();
    respond(event, actions[key]);
  };
  addEventListener("keydown", act, { signal });
}
