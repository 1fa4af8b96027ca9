// The site's files: which there are, and a sound copy of each from the device or else from the host.

/** @import { Options } from "./downloads.js" */

import { doubt, download, FailedDownload } from "./downloads.js";

/** @typedef {{path: string, bytes: number, checksum: string}} Entry */
/** @typedef {{version: string, app: Entry[], data: Record<string, Entry>}} Catalogue */

/** How many bad copies of a file show that the host's own is damaged. */
export const MOST_COPIES = 3;

/**
 * Shares a promise among all who ask, and forgets it if it fails.
 * @template T
 * @param {(key: string) => Promise<T>} make
 */
export function shared(make) {
  const known = /** @type {Map<string, Promise<T>>} */ (new Map());
  return (key = "", anew = false) => {
    const promise = (!anew && known.get(key)) || make(key);
    known.set(key, promise);
    promise.catch(() => known.delete(key));
    return promise;
  };
}

/**
 * Downloads a file until `check` takes it.
 * @template T
 * @param {string | URL} address
 * @param {(file: Blob) => Promise<T>} check Rejects a damaged copy.
 * @param {Options} [options]
 */
async function downloadSound(address, check, options) {
  for (let copies = 0; copies < MOST_COPIES; copies++) {
    const sound = await check(await download(address, options)).catch(() => null);
    if (sound) return sound;
    doubt(address);
  }
  throw new FailedDownload("damaged", address);
}

/** @param {Blob} file */
function gunzip(file) {
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

export const catalogue = shared(() => {
  const parse = async (/** @type {Blob} */ file) => /** @type {Catalogue} */ (JSON.parse(await file.text()));
  return downloadSound(new URL("catalogue.json", import.meta.url), parse);
});

export const compiled = shared(async () => {
  if (!globalThis.DecompressionStream) throw new WebAssembly.CompileError("DecompressionStream is missing");
  const code = await downloadSound(new URL("kogoma.wasm.gzip", import.meta.url), gunzip);
  return WebAssembly.compile(await code.arrayBuffer());
});

/**
 * The service worker uses the same caches. Several copies of the site may share a host.
 * @param {"data" | `app ${string}`} name
 */
export async function openCache(name) {
  return caches.open(`kogoma ${new URL(".", location.href)} ${name}`);
}

/**
 * Over plain HTTP a page can't make a checksum. The WebAssembly then finds the damage itself.
 * @param {Entry} entry
 * @param {Blob} file
 */
async function checked({ path, checksum }, file) {
  if (!crypto.subtle) return file;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === checksum) return file;
  throw new FailedDownload("damaged", path);
}

/**
 * A sound copy of a file, which is fetched and kept unless there is one already. A full cache is no failure.
 * @param {Entry} entry
 * @param {Cache | null} cache
 * @param {Options} options
 */
export async function obtain(entry, cache, options) {
  try {
    const kept = await cache?.match(entry.path);
    if (kept) return await checked(entry, await kept.blob());
  } catch {
    await cache?.delete(entry.path).catch(() => null);
  }
  const file = await downloadSound(entry.path, (copy) => checked(entry, copy), options);
  await cache?.put(entry.path, new Response(file)).catch(() => null);
  return file;
}

/** Fires `progress`, whose detail is the part of a file that has come, or null when none is on its way. */
export const fetching = new EventTarget();
let underWay = 0;

/** @param {number | null} share */
function report(share) {
  fetching.dispatchEvent(new CustomEvent("progress", { detail: share }));
}

/** A table part or a net, by its name; with `anew`, in place of a copy that was damaged. */
export const dataFile = shared(async (name) => {
  const entry = (await catalogue()).data[name];
  underWay++;
  try {
    report(0);
    const cache = await openCache("data").catch(() => null);
    const file = await obtain(entry, cache, { onProgress: (bytes) => report(bytes / entry.bytes) });
    // If it is fetched again, this copy was damaged.
    doubt(entry.path);
    // One that can't be unpacked is handed on as it is, to be found damaged like any other.
    return entry.path.endsWith(".gzip") ? await gunzip(file).catch(() => file) : file;
  } finally {
    if (--underWay === 0) report(null);
  }
});
