// What this browser keeps of the site: its caches, and the service worker that answers from them.

/** @import { Device } from "./saving.js" */
/** @import { Entry } from "./files.js" */

import { pause } from "../core/tasks.js";
import { download, FailedDownload, SILENCE } from "./downloads.js";
import { catalogue, obtain, openCache } from "./files.js";

const SERVICE_WORKER = "service-worker.js";
/** An entry of the cache that tells the service worker to bring a new version's data too. */
const KEEP_ALL = "keep-all";
const POLL = 250;

export const register = () => navigator.serviceWorker.register(SERVICE_WORKER, { updateViaCache: "none" });

/**
 * @param {Entry[]} entries
 * @param {Cache} cache
 */
async function missingFrom(entries, cache) {
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = entries.filter(({ path }) => !kept.has(new URL(path, location.href).href));
  return missing.map((entry) => ({
    bytes: entry.bytes,
    /** @type {import("./saving.js").Missing["fetch"]} */
    fetch: (signal, onProgress) => obtain(entry, cache, { signal, onProgress }),
  }));
}

/** @param {AbortSignal} signal */
async function comeUnderControl(signal) {
  // Registering would only say that it failed, and a download says why.
  await download(SERVICE_WORKER, { signal });
  let refusal = /** @type {unknown} */ (null);
  register()
    // A forced reload leaves a page without its service worker.
    .then((registration) => registration.active?.postMessage("claim"))
    .catch(
      (error) => (refusal = error instanceof TypeError ? new FailedDownload("unreachable", SERVICE_WORKER) : error),
    );
  // An earlier install that hangs must first give up.
  for (let waited = 0; !navigator.serviceWorker.controller; waited += POLL) {
    if (refusal) throw refusal;
    if (waited > 2 * SILENCE) throw new FailedDownload("silent", SERVICE_WORKER);
    await pause(POLL, signal);
  }
}

/**
 * Browsers have these only over HTTPS and on the device itself; elsewhere the survey fails.
 * @type {Device}
 */
export const device = {
  async survey() {
    const registration = await navigator.serviceWorker.getRegistration();
    const { version, app, data } = await catalogue();
    const missing = [
      ...(await missingFrom(app, await openCache(`app ${version}`))),
      ...(await missingFrom(Object.values(data), await openCache("data"))),
    ];
    const total = [...app, ...Object.values(data)].reduce((sum, { bytes }) => sum + bytes, 0);
    return { missing, total, isInstalled: Boolean(registration?.active) };
  },

  async install(signal) {
    if (!navigator.serviceWorker.controller) await comeUnderControl(signal);
    await (await openCache("data")).put(KEEP_ALL, new Response());
  },
};
