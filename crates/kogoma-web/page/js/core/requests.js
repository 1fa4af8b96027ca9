// Sends a request until it is answered, and knows what the open requests are waiting for.

import { redraw } from "./redraw.js";
import { pause } from "./tasks.js";

/** Why a request is still open, gravest first. */
const REASONS = /** @type {const} */ (["connection", "table", "queue", "answer"]);
/** An answer that takes longer than this, in milliseconds, counts as awaited. */
const SLOW = 1000;

/** @typedef {typeof REASONS[number] | null} Waiting */
/** @typedef {{ok: boolean, json: *}} Answer */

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

/**
 * @param {Answer | null} answer One that did not bring what was asked for.
 * @returns {Waiting}
 */
function reasonToAskAgain(answer) {
  if (!answer || answer.json.code === "too-slow") return "connection";
  if (answer.json.code === "pending") return "table";
  if (answer.json.code === "busy") return "queue";
  throw new Refusal(answer.json.code, answer.json.error, answer.json.line);
}

/**
 * Stops waiting for work that cannot itself be aborted.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function untilAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Fires `change` when `waitingFor()` changes. */
export class Requests extends EventTarget {
  #open = /** @type {Map<symbol, Waiting>} */ (new Map());

  /** @returns {Waiting} The gravest reason for which any request is still open. */
  waitingFor() {
    const reasons = new Set(this.#open.values());
    return REASONS.find((reason) => reasons.has(reason)) ?? null;
  }

  /**
   * No operation holds state, so one that got no answer is simply sent again.
   * @param {() => Promise<Answer | null>} attempt Gives null if the back end could not be reached.
   * @param {AbortSignal} [signal]
   * @param {(reason: Waiting) => void} [onWait] Hears each change of this request's reason.
   */
  async persist(attempt, signal, onWait) {
    const request = Symbol();
    const wait = (/** @type {Waiting} */ reason) => {
      if (reason === (this.#open.get(request) ?? null)) return;
      const before = this.waitingFor();
      if (reason) this.#open.set(request, reason);
      else this.#open.delete(request);
      onWait?.(reason);
      if (this.waitingFor() !== before) this.dispatchEvent(new Event("change"));
    };
    try {
      for (let delay = 150; ; delay = Math.min(delay * 1.5, 1500)) {
        const timer = setTimeout(() => wait("answer"), SLOW);
        const answer = await untilAborted(attempt(), signal).finally(() => clearTimeout(timer));
        signal?.throwIfAborted();
        if (answer?.ok) return answer.json;
        wait(reasonToAskAgain(answer));
        await pause(delay, signal);
      }
    } finally {
      wait(null);
      redraw();
    }
  }
}
