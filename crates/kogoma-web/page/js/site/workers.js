// Answers operations with WebAssembly in workers, one operation a worker, so that none waits behind a search.

import { catalogue, dataFile, download, FailedDownload, gunzip, shared } from "./downloads.js";

/** How long a search that nobody wants may go on, in milliseconds, before its worker and its tables are given up. */
const GRACE = 400;
const MOST_IDLE = 2;
/** How often a file is supplied before it counts as damaged on its host. */
const MOST_SUPPLIES = 3;

/** @typedef {{ok: boolean, json: *}} Answer */

class Crash extends Error {}

export const compiled = shared(async () => {
  if (!globalThis.DecompressionStream) throw new WebAssembly.CompileError("DecompressionStream is missing");
  const address = new URL("kogoma.wasm.gzip", import.meta.url);
  const code = await gunzip(await download(address))
    .catch(async () => gunzip(await download(address, { cache: "reload" })))
    .catch((error) => Promise.reject(error instanceof FailedDownload ? error : new FailedDownload("damaged", address)));
  return WebAssembly.compile(await code.arrayBuffer());
});

class Runner {
  alive = true;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #supplied = /** @type {Map<string, number>} */ (new Map());

  /**
   * @param {import("./worker.js").Verb} verb
   * @param {string} name
   * @param {Blob | WebAssembly.Module} content
   * @param {AbortSignal} [signal]
   * @returns {Promise<*>}
   */
  async tell(verb, name, content, signal) {
    const body = content instanceof Blob ? await content.arrayBuffer() : content;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      let timer = 0;
      const fail = (/** @type {unknown} */ error) => {
        this.end();
        reject(error);
      };
      const abandon = () => {
        timer = setTimeout(() => fail(signal?.reason), GRACE);
      };
      signal?.addEventListener("abort", abandon);
      this.#worker.onerror = () => fail(new FailedDownload("unreachable", "worker.js"));
      this.#worker.onmessage = ({ data }) => {
        signal?.removeEventListener("abort", abandon);
        clearTimeout(timer);
        if (data.crash) fail(new Crash(data.crash));
        else resolve(data);
      };
      this.#worker.postMessage({ verb, name, body }, body instanceof ArrayBuffer ? [body] : []);
    });
  }

  /**
   * Asks again with each file that turns out to be needed.
   * @param {string} operation
   * @param {Blob} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Answer>}
   */
  async run(operation, request, signal) {
    for (;;) {
      const { answer, refusal, wanted } = await this.tell("ask", operation, request, signal);
      if (!wanted) return { ok: !refusal, json: refusal ?? answer };
      const times = this.#supplied.get(wanted) ?? 0;
      if (times === MOST_SUPPLIES) {
        this.#supplied.set(wanted, 1);
        throw new FailedDownload("damaged", wanted);
      }
      await this.tell("supply", wanted, await dataFile(wanted, times > 0));
      this.#supplied.set(wanted, times + 1);
    }
  }

  end() {
    this.alive = false;
    this.#worker.terminate();
  }
}

/** Searches have workers of their own, since those hold the table parts. The one used last holds the most. */
const idle = { quick: /** @type {Runner[]} */ ([]), search: /** @type {Runner[]} */ ([]) };
/** Whether each operation is a search, once a worker has said. */
let isSearch = /** @type {Record<string, boolean>} */ ({});

async function hire() {
  const [module, files] = await Promise.all([compiled(), catalogue()]);
  const runner = new Runner();
  isSearch = await runner.tell("start", Object.keys(files).join("\n"), module);
  return runner;
}

const firstWorker = shared(async () => idle.quick.push(await hire()));
/** Quick operations take turns, which costs less than a second worker. */
let quickTurn = /** @type {Promise<unknown>} */ (Promise.resolve());

/**
 * @param {Runner[]} pool
 * @param {Parameters<Runner["run"]>} job
 */
async function runIn(pool, ...job) {
  const runner = pool.pop() ?? (await hire());
  try {
    return await runner.run(...job);
  } finally {
    if (runner.alive) pool.push(runner);
    if (pool.length > MOST_IDLE) pool.shift()?.end();
  }
}

/**
 * One attempt at an operation.
 * @param {string} operation
 * @param {Blob} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer | null>} Null if a file that it needs could not be reached.
 */
export async function sendToWorker(operation, request, signal) {
  try {
    await firstWorker();
    if (isSearch[operation]) return await runIn(idle.search, operation, request, signal);
    const answer = quickTurn.then(() => runIn(idle.quick, operation, request, signal));
    quickTurn = answer.catch(() => null);
    return await answer;
  } catch (error) {
    if (error instanceof FailedDownload)
      return error.code === "unreachable" ? null : { ok: false, json: { code: error.code, error: error.message } };
    const code = error instanceof WebAssembly.CompileError ? "old-browser" : error instanceof Crash && "internal";
    if (code) return { ok: false, json: { code, error: String(error) } };
    throw error;
  }
}
