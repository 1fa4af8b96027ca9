// What the site adds to every screen: the progress of downloads, and the offer of a new version.

import { forChild, t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { SITE } from "../text/site.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { report } from "../ui/notices.js";
import { register } from "./device.js";
import { compiled, fetching } from "./files.js";

/** A download that is over sooner than this, in milliseconds, is not worth a notice. */
const NOTICE_DELAY = 600;
/** One part often follows another within this time. */
const GAP = 150;

function showDownloads() {
  let [share, isShown, showing, hiding] = [0, false, 0, 0];
  const show = (/** @type {boolean} */ shown) => {
    clearTimeout(showing);
    if (!shown) showing = 0;
    isShown = shown;
    redraw();
  };
  fetching.addEventListener("progress", (event) => {
    const { detail } = /** @type {CustomEvent<number | null>} */ (event);
    clearTimeout(hiding);
    if (detail === null) hiding = setTimeout(show, GAP, false);
    else showing ||= setTimeout(show, NOTICE_DELAY, true);
    share = detail ?? 1;
    if (isShown) redraw();
  });
  const progress = () => h("label", { class: "solving" }, t(SITE.downloading), h("progress", { max: 1, value: share }));
  report("download", () => isShown && { content: progress() });
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  let declined = /** @type {ServiceWorker | null} */ (null);
  report("update", () => {
    const { waiting, active } = registration;
    if (!waiting || !active || waiting === declined || forChild()) return null;
    const update = button(null, SITE.update, () => waiting.postMessage("take-over"), PRIMARY);
    return { content: [h("p", {}, t(SITE.newVersion)), update], close: () => (declined = waiting) };
  });
  const follow = () => registration.installing?.addEventListener("statechange", redraw);
  registration.addEventListener("updatefound", follow);
  follow();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => null));
}

export async function startSite() {
  showDownloads();
  if (!navigator.serviceWorker) return;
  let hasController = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // The old version's files are gone, and a reload loses nothing.
    if (hasController) location.reload();
    hasController = true;
  });
  // The first game comes before the copy for later. Without one the site still works, and saving tries again.
  const registration = await compiled()
    .then(register)
    .catch(() => navigator.serviceWorker.getRegistration())
    .catch(() => null);
  if (registration) offerUpdates(registration);
}
