// Fetches one of the site's files, or tells why it did not come.

/** A download that brings nothing for this long, in milliseconds, is given up. */
export const SILENCE = 15_000;

/** @typedef {"unreachable" | "silent" | "sign-in" | "forbidden" | "host-fault" | "outdated" | "damaged"} Cause */
/** @typedef {{signal?: AbortSignal, onProgress?: (bytes: number) => void}} Options */

/**
 * 422 is the service worker's answer for a file that keeps failing its checksum.
 * @type {Record<number, Cause>}
 */
const CAUSES = { 404: "outdated", 408: "silent", 410: "outdated", 422: "damaged", 429: "host-fault", 511: "sign-in" };

/** No file that is downloaded begins like this, so one that does came from a network that wants a sign-in. */
const WEB_PAGE = /^\s*<(!doctype html|!--|html|head|meta|title|script|body)/i;

export class FailedDownload extends Error {
  /**
   * @param {Cause} code
   * @param {string | URL} file
   * @param {number} [status]
   */
  constructor(code, file, status = 0) {
    super(String(file));
    this.code = code;
    this.status = status;
  }
}

/** The addresses at which the browser's own cache may hold something wrong. */
const doubted = /** @type {Set<string>} */ (new Set());

/** @param {string | URL} address */
export function doubt(address) {
  doubted.add(String(address));
}

/**
 * @param {string | URL} address
 * @param {AbortSignal} signal
 */
async function request(address, signal) {
  const cache = doubted.has(String(address)) ? "reload" : "default";
  const response = await fetch(address, { cache, signal, redirect: "manual" });
  if (response.type !== "opaqueredirect") return response;
  // The page may not follow a redirect to another host, which is where a sign-in page is.
  return fetch(address, { cache, signal }).catch(() => Promise.reject(new FailedDownload("sign-in", address)));
}

/**
 * @param {string | URL} address
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onProgress
 */
async function receive(address, signal, onProgress) {
  const { ok, status, body, headers } = await request(address, signal);
  if (!ok) throw new FailedDownload(CAUSES[status] ?? (status < 500 ? "forbidden" : "host-fault"), address, status);
  const [reader, chunks] = [body?.getReader(), /** @type {Uint8Array<ArrayBuffer>[]} */ ([])];
  for (let bytes = 0; ; ) {
    onProgress(bytes);
    const chunk = (await reader?.read())?.value;
    if (!chunk) break;
    chunks.push(chunk);
    bytes += chunk.length;
  }
  const file = new Blob(chunks, { type: headers.get("Content-Type") ?? "" });
  if (WEB_PAGE.test(await file.slice(0, 1024).text())) throw new FailedDownload("sign-in", address);
  return file;
}

/**
 * @param {string | URL} address
 * @param {Options} [options]
 */
export async function download(address, { signal, onProgress } = {}) {
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const cancel = () => attempt.abort(signal?.reason);
  const watch = () => setTimeout(() => attempt.abort(new FailedDownload("silent", address)), SILENCE);
  let timer = watch();
  signal?.addEventListener("abort", cancel);
  try {
    return await receive(address, attempt.signal, (bytes) => {
      clearTimeout(timer);
      timer = watch();
      onProgress?.(bytes);
    });
  } catch (error) {
    doubt(address);
    attempt.signal.throwIfAborted();
    throw error instanceof TypeError ? new FailedDownload("unreachable", address) : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}
