// A browser may clear a site's storage unless it has agreed not to: Safari does after a week without a visit.

import { redraw } from "./redraw.js";
import { storeEvents } from "./store.js";

let persistent = /** @type {boolean | null} */ (null);

/** Whether the browser has agreed to keep the store; null until it has said. */
export function isPersistent() {
  return persistent;
}

/** @param {"persist" | "persisted"} question */
async function learn(question) {
  // There is no `storage` over plain HTTP, as on a home network.
  persistent = (await navigator.storage?.[question]?.().catch(() => false)) ?? false;
  redraw();
}

/** Some browsers put the question to the user, so it waits until there is something to keep. */
export function seekPersistence() {
  learn("persisted");
  storeEvents.addEventListener("saved", () => persistent || learn("persist"), { once: true });
}
