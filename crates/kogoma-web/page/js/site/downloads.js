// Fetches the site's table parts and nets. The service worker, where there is one, keeps them.

/** @typedef {Record<string, {path: string, bytes: number}>} Catalogue */

/** What the service worker answers for a file that keeps failing its checksum. */
const DAMAGED = 422;

/** A file that did not come. Only one that is `unreachable` is worth asking for again. */
export class FailedDownload extends Error {
  /**
   * @param {"unreachable" | "outdated" | "damaged"} code
   * @param {string | URL} file
   */
  constructor(code, file) {
    super(String(file));
    this.code = code;
  }
}

/** Fires `progress`, whose detail is the part of a file that has come, or null when none is on its way. */
export const downloads = new EventTarget();
let underWay = 0;

/** @param {number | null} share */
function report(share) {
  downloads.dispatchEvent(new CustomEvent("progress", { detail: share }));
}

/**
 * @param {string | URL} address
 * @param {RequestInit} [options]
 * @param {(bytes: number) => void} [onProgress]
 */
export async function download(address, options, onProgress) {
  const failure = (/** @type {number} */ status) =>
    new FailedDownload(status === DAMAGED ? "damaged" : status === 404 ? "outdated" : "unreachable", address);
  try {
    const response = await fetch(address, options);
    if (!response.ok || !response.body) throw failure(response.status);
    const [reader, chunks] = [response.body.getReader(), /** @type {Uint8Array<ArrayBuffer>[]} */ ([])];
    for (let bytes = 0; ; onProgress?.(bytes)) {
      const { value } = await reader.read();
      if (!value) return new Blob(chunks);
      chunks.push(value);
      bytes += value.length;
    }
  } catch (error) {
    throw error instanceof TypeError ? failure(0) : error;
  }
}

/** @param {Blob} file */
export function gunzip(file) {
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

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

export const catalogue = shared(async () => {
  const file = await download(new URL("data.json", import.meta.url));
  return /** @type {Catalogue} */ (JSON.parse(await file.text()));
});

/** The files that have come once. If one is fetched again it was damaged, perhaps in the browser's cache. */
const seen = new Set();

/** A table part or a net, by its name; with `anew`, in place of a copy that was damaged. */
export const dataFile = shared(async (name) => {
  const { path, bytes } = (await catalogue())[name];
  underWay++;
  try {
    report(0);
    const file = await download(path, { cache: seen.has(name) ? "reload" : "default" }, (come) => report(come / bytes));
    seen.add(name);
    // One that can't be unpacked is handed on as it is, to be found damaged like any other.
    return path.endsWith(".gzip") ? await gunzip(file).catch(() => file) : file;
  } finally {
    if (--underWay === 0) report(null);
  }
});
