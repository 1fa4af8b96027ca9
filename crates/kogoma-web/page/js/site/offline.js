// The page's side of the service worker: saving for offline, and moving to a new version.

import { Refusal } from "../core/backend.js";
import { button, PRIMARY } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { dismiss, notify } from "../core/notices.js";
import { pause } from "../core/tasks.js";
import { COMMON } from "../text/common.js";
import { catalogue, download, downloads, FailedDownload, shared } from "./downloads.js";
import { compiled } from "./workers.js";

/** The service worker knows these two names. Several copies of the site may share a host. */
const DATA_CACHE = `kogoma ${new URL(".", location.href)} data`;
const KEEP_ALL = "keep-all";
/** A download that is over sooner than this, in milliseconds, is not worth a notice. */
const NOTICE_DELAY = 600;
const RETRY_PAUSE = 2000;

/** Browsers allow it only over HTTPS and on the device itself. */
export const canSave = "serviceWorker" in navigator && "caches" in globalThis;

const register = () => navigator.serviceWorker.register("service-worker.js");

/** Resolves once the service worker has all of the app's code and answers for this page. */
const controlled = shared(async () => {
  while (!navigator.serviceWorker.controller) {
    const registration = await register().catch(() => null);
    // A forced reload leaves a page without its service worker.
    registration?.active?.postMessage("claim");
    await pause(500);
    if (!(registration?.installing ?? registration?.waiting ?? registration?.active))
      throw new FailedDownload("unreachable", "service-worker.js");
  }
});

/** The files that are still to be saved, and the bytes of all. */
export async function savedState() {
  const files = Object.values(await catalogue());
  const kept = new Set((await (await caches.open(DATA_CACHE)).keys()).map(({ url }) => url));
  const missing = files.filter(({ path }) => !kept.has(new URL(path, location.href).href));
  /** @type {(some: typeof files) => number} */
  const size = (some) => some.reduce((sum, { bytes }) => sum + bytes, 0);
  return { missing, total: size(files), saved: size(files) - size(missing) };
}

/**
 * Fetches what is not yet kept. It waits out a lost connection, and goes on from the file that it was at.
 * @param {(saved: number, isWaiting: boolean) => void} onProgress
 */
export async function saveAll(onProgress) {
  navigator.storage?.persist?.();
  for (;;) {
    let { missing, saved } = await savedState();
    try {
      await controlled();
      for (const { path, bytes } of missing) {
        await download(path, {}, (come) => onProgress(saved + come, false));
        saved += bytes;
      }
      break;
    } catch (error) {
      if (!(error instanceof FailedDownload)) throw error;
      if (error.code !== "unreachable") throw new Refusal(error.code, error.message);
      onProgress(saved, true);
      await pause(RETRY_PAUSE);
    }
  }
  if ((await savedState()).missing.length > 0) throw new Refusal("no-room");
  await (await caches.open(DATA_CACHE)).put(KEEP_ALL, new Response());
}

function showDownloads() {
  const bar = h("progress", { max: 1 });
  const show = () => notify("download", h("label", { class: "solving" }, t(COMMON.downloading), bar));
  let [showing, hiding] = [0, 0];
  const hide = () => {
    clearTimeout(showing);
    showing = 0;
    dismiss("download");
  };
  downloads.addEventListener("progress", (event) => {
    const share = /** @type {CustomEvent<number | null>} */ (event).detail;
    clearTimeout(hiding);
    // One part often follows another.
    if (share === null) hiding = setTimeout(hide, 150);
    else showing ||= setTimeout(show, NOTICE_DELAY);
    bar.value = share ?? 1;
  });
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    const update = button(null, COMMON.update, () => registration.waiting?.postMessage("take-over"), PRIMARY);
    notify("update", [h("p", {}, t(COMMON.newVersion)), update]);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => null));
}

export async function startSite() {
  showDownloads();
  if (!canSave) return;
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
