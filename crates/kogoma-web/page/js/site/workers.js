// The site's back end: WebAssembly in workers.

/** @import { Answer } from "../core/requests.js" */

import { Crew } from "./crew.js";
import { FailedDownload } from "./downloads.js";
import { catalogue, compiled, dataFile } from "./files.js";
import { Crash, Runner } from "./runner.js";

/** Asking again will not mend these. The others pass when the network is back. */
const LASTING = ["outdated", "damaged", "forbidden"];
const MOST_SEARCHES = 3;

async function hire() {
  const [module, { data }] = await Promise.all([compiled(), catalogue()]);
  const runner = new Runner(new Worker(new URL("worker.js", import.meta.url), { type: "module" }), dataFile);
  await runner.tell("start", Object.keys(data).join("\n"), module);
  return runner;
}

const crew = new Crew(hire, MOST_SEARCHES);

/**
 * One attempt at an operation.
 * @param {string} operation
 * @param {Blob} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer | null>} Null if a file that it needs could not be reached.
 */
export async function sendToWorker(operation, request, signal) {
  try {
    const { answer, refusal } = await crew.ask(operation, request, signal);
    return { ok: !refusal, json: refusal ?? answer };
  } catch (error) {
    if (error instanceof FailedDownload)
      return LASTING.includes(error.code) ? { ok: false, json: { code: error.code, error: error.message } } : null;
    const code = error instanceof WebAssembly.CompileError ? "old-browser" : error instanceof Crash && "internal";
    if (code) return { ok: false, json: { code, error: String(error) } };
    throw error;
  }
}
