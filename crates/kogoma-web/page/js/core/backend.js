// The page's only contact with the rules, the tables and the engine.

/** @import * as Api from "#api" */
/** @import { Answer, Waiting } from "./requests.js" */

import { IS_SITE } from "../site/edition.js";
import { sendToWorker } from "../site/workers.js";
import { language } from "./i18n.js";
import { Refusal, Requests } from "./requests.js";

export { Refusal };

export const REQUEST_LIMIT = 2 * 1024 * 1024;
/** A connection that died in silence never fails, so an attempt is given up after this many milliseconds. */
const TIME_LIMIT = 120_000;

/** Fires `change` when `waitingFor()` changes, and `warning`, whose detail names a damaged table in English. */
export const connection = new Requests();

export const waitingFor = () => connection.waitingFor();

/**
 * One attempt.
 * @param {string} operation
 * @param {Blob} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer | null>} Null if the server did not answer.
 */
async function sendToServer(operation, body, signal) {
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, TIME_LIMIT);
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(`api/v1/app/${operation}`, { method: "POST", body, signal: attempt.signal });
    return { ok: response.status === 200, json: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

const send = IS_SITE ? sendToWorker : sendToServer;

/**
 * Runs an operation, and waits out a lost connection, a full queue and a table that is being solved.
 * @template {keyof Api.Operations} O
 * @param {O} operation
 * @param {Api.Operations[O]["request"]} request
 * @param {AbortSignal} [signal]
 * @param {(reason: Waiting) => void} [onWait] Hears what this request waits for, and null when that ends.
 * @returns {Promise<Api.Operations[O]["answer"]>}
 */
export async function ask(operation, request, signal, onWait) {
  const body = new Blob([JSON.stringify({ ...request, language: language() })], { type: "application/json" });
  if (body.size > REQUEST_LIMIT) throw new Refusal("too-large");
  const { warnings = [], ...answer } = await connection.persist(() => send(operation, body, signal), signal, onWait);
  for (const detail of warnings) connection.dispatchEvent(new CustomEvent("warning", { detail }));
  return answer;
}

const variants = /** @type {Map<string, Api.VariantInfo>} */ (new Map());

/**
 * @param {Api.RuleSet} ruleSet
 * @param {AbortSignal} signal
 */
export async function variantInfo({ variant, rules = [] }, signal) {
  const key = [variant, ...rules].join();
  const info = variants.get(key) ?? (await ask("variant", { variant, rules }, signal));
  variants.set(key, info);
  return info;
}
