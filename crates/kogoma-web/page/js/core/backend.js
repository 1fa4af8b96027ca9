// The page's only contact with the rules, the tables and the engine.

import { IS_SITE } from "../site/edition.js";
import { sendToWorker } from "../site/workers.js";
import { language } from "./i18n.js";
import { pause } from "./tasks.js";

export const REQUEST_LIMIT = 2 * 1024 * 1024;

/** A refusal. `code` selects the translated message; `message` is the English detail. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} [detail]
   * @param {number | null} [line]
   */
  constructor(code, detail = "", line = null) {
    super(detail);
    this.code = code;
    this.line = line;
  }
}

/** Fires `lost` and `found`, and `pending` while a call waits for a table. */
export const connection = new EventTarget();

/**
 * One attempt.
 * @param {string} operation
 * @param {Blob} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ok: boolean, json: *} | null>} Null if the server did not answer.
 */
async function sendToServer(operation, body, signal) {
  try {
    const response = await fetch(`api/v1/app/${operation}`, { method: "POST", body, signal });
    return { ok: response.status === 200, json: await response.json() };
  } catch {
    signal?.throwIfAborted();
    return null;
  }
}

const send = IS_SITE ? sendToWorker : sendToServer;

/**
 * Runs an operation. No operation holds state, so one that got no answer is simply sent again.
 * @template {keyof Operations} O
 * @param {O} operation
 * @param {Operations[O][0]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Operations[O][1]>}
 */
export async function call(operation, request, signal) {
  const body = new Blob([JSON.stringify({ ...request, language: language() })], { type: "application/json" });
  if (body.size > REQUEST_LIMIT) throw new Refusal("too-large");
  for (let wait = 150; ; wait = Math.min(wait * 1.5, 1500)) {
    const answer = await send(operation, body, signal);
    connection.dispatchEvent(new Event(answer ? "found" : "lost"));
    signal?.throwIfAborted();
    if (answer?.ok) return answer.json;
    if (answer?.json.code === "pending") connection.dispatchEvent(new Event("pending"));
    else if (answer && answer.json.code !== "busy")
      throw new Refusal(answer.json.code, answer.json.error, answer.json.line);
    await pause(wait, signal);
  }
}

const variants = /** @type {Map<string, VariantInfo>} */ (new Map());

/**
 * @param {RuleSet} ruleSet
 * @param {AbortSignal} signal
 */
export async function variantInfo({ variant, rules = [] }, signal) {
  const key = [variant, ...rules].join();
  const info = variants.get(key) ?? (await call("variant", { variant, rules }, signal));
  variants.set(key, info);
  return info;
}
