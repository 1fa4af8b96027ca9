// One gesture has one effect. Children tap twice and rest a hand on the glass, so on every screen:
// - a tap that echoes the one before does nothing, whatever has taken the place of its target;
// - a tap works while another finger rests, although the browser then sends no click.

import { takesText } from "./events.js";

/** A tap that begins sooner than this after the last, in milliseconds, may be its echo. */
export const ECHO = 350;
/** A slow answer may replace what was tapped this much later, under a finger that is about to try again. */
const PATIENCE = 3000;
/** A touch that lasts longer is resting. */
const LONGEST_TAP = 700;
/** In pixels: how far a finger slips in one tap, and how far from the first a second tap may land. */
const [SLIP, REACH] = [16, 48];
const CLICKABLE = "button, a[href], summary, label, input";

/** @typedef {{x: number, y: number, time: number, control: Element | null, box?: DOMRect}} Tap */

/** The pointers that are down. One is `crowded` if another was down with it, and `resting` if another has tapped. */
const down = /** @type {Map<number, Tap & {echo: boolean, crowded: boolean, resting: boolean}>} */ (new Map());
/** The last tap, with the control that is now in its place and the time since which that has been so. */
let last = /** @type {Tap & {successor: Element | null, since: number} | null} */ (null);
let swallowsClick = false;

/** @param {EventTarget | null} target */
function controlAt(target) {
  return target instanceof Element ? target.closest(`${CLICKABLE}, select, textarea, [data-place]`) : null;
}

/** @param {Tap} tap */
function echoes({ x, y, time, control }) {
  if (!last?.control || time - last.since > ECHO) return false;
  if (control === last.control) return !control.hasAttribute("data-repeats") && !takesText(control);
  const { left = 0, right = 0, top = 0, bottom = 0 } = last.box ?? {};
  const within = x >= left && x <= right && y >= top && y <= bottom;
  return Math.hypot(x - last.x, y - last.y) <= (within || !last.control.isConnected ? REACH : SLIP);
}

/**
 * Whether a pointer that is down should be taken for no tap at all.
 * @param {PointerEvent} event
 */
export function isStray({ pointerId }) {
  const tap = down.get(pointerId);
  return !tap || tap.echo || tap.resting;
}

/** @param {PointerEvent} event */
function begin({ pointerId, isPrimary, clientX: x, clientY: y, timeStamp: time, target }) {
  if (isPrimary) down.clear();
  const control = controlAt(target);
  const tap = { x, y, time, control, box: control?.getBoundingClientRect() };
  for (const other of down.values()) other.crowded = true;
  swallowsClick = echoes(tap);
  down.set(pointerId, { ...tap, echo: swallowsClick, crowded: down.size > 0, resting: false });
}

/** @param {PointerEvent} event */
function end({ pointerId, clientX: x, clientY: y, timeStamp: time }) {
  const tap = down.get(pointerId);
  if (!tap) return;
  swallowsClick = tap.echo || tap.crowded;
  if (tap.resting) return;
  for (const other of down.values()) if (other.time < tap.time) other.resting = true;
  const still = Math.hypot(x - tap.x, y - tap.y) <= SLIP;
  if (tap.echo && last) last.since = time;
  else last = still || tap.control?.matches(CLICKABLE) ? { ...tap, time, successor: tap.control, since: time } : null;
  const { control } = tap;
  const tapped = tap.crowded && !tap.echo && still && time - tap.time < LONGEST_TAP;
  if (tapped && control instanceof HTMLElement && control.matches(CLICKABLE)) control.click();
}

/** Notices when drawing has put another control where the last tap fell. For a moment it takes no pointer. */
export function watchLastTap() {
  if (!last?.control || performance.now() - last.time > PATIENCE) return;
  const control = controlAt(document.elementFromPoint(last.x, last.y));
  if (!control || control === last.successor) return;
  Object.assign(last, { successor: control, since: performance.now() });
  control.toggleAttribute("data-settling", true);
  setTimeout(() => control.removeAttribute("data-settling"), ECHO);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardGestures() {
  const first = { capture: true };
  addEventListener("pointerdown", begin, first);
  addEventListener("pointerup", end, first);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    addEventListener(type, (event) => down.delete(event.pointerId));
  // A click from the keyboard or from a script has no `detail`.
  for (const type of /** @type {const} */ (["mousedown", "click"]))
    addEventListener(type, (event) => swallowsClick && event.detail > 0 && swallow(event), first);
  /** @param {KeyboardEvent} event */
  const held = ({ repeat, key, target }) =>
    repeat &&
    (key === "Enter" || key === " ") &&
    !takesText(target) &&
    controlAt(target)?.matches(":not([data-repeats])");
  addEventListener("keydown", (event) => held(event) && swallow(event), first);
}
