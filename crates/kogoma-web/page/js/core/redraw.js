// The page is drawn again after anything that can change its state: an event, an answer from the back end,
// the end of a pause or a task, and a change in the store. So a screen rarely needs to ask for it.

/** @type {(() => void) | null} */
let paint = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let painting = false;

/** @param {() => void} painter */
export function paintWith(painter) {
  paint = painter;
}

/** Draws the page once the code that is now running, and all that awaits it, has had its turn. */
export function redraw() {
  if (paint) timer ??= setTimeout(redrawNow);
}

export function redrawNow() {
  clearTimeout(timer);
  timer = undefined;
  // Drawing moves the focus, which fires events.
  if (painting) return redraw();
  painting = true;
  try {
    paint?.();
  } finally {
    painting = false;
  }
}
