// Work that the user has moved on from is aborted; main.js swallows the resulting errors.

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason);
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort, { once: true });
    setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, milliseconds);
  });
}

/**
 * A source of signals, each of which aborts the one before. All end with `parent`.
 * @param {AbortSignal} parent
 */
export function latest(parent) {
  let current = new AbortController();
  parent.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    if (!parent.aborted) current = new AbortController();
    return current.signal;
  };
}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

export function randomSeed() {
  return Math.floor(Math.random() * 1e9);
}
