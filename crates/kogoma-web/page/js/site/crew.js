// Shares operations among workers, so that cheap work never waits behind dear work. One worker does what needs
// neither a search nor a file, one does the short searches and reads the tables, and each long search has its own.

/** @import { Runner } from "./runner.js" */

import { untilAborted } from "../core/requests.js";

/** How long a search that nobody wants may go on, in milliseconds, before its worker and its tables are given up. */
const GRACE = 400;
const MOST_IDLE = 2;

/**
 * One worker for all who ask, which is replaced when it has failed.
 * @param {() => Promise<Runner>} hire
 */
function standing(hire) {
  let hired = /** @type {Promise<Runner | null>} */ (Promise.resolve(null));
  return () => {
    const runner = hired.then((known) => (known?.alive ? known : hire()));
    hired = runner.catch(() => null);
    return runner;
  };
}

export class Crew {
  #hire;
  #mostSearches;
  #quick;
  #short;
  /** The one that was used last holds the most files, and comes last. */
  #idle = /** @type {Runner[]} */ ([]);
  #searches = /** @type {Set<Promise<unknown>>} */ (new Set());

  /**
   * @param {() => Promise<Runner>} hire
   * @param {number} mostSearches How many long searches may run at once.
   */
  constructor(hire, mostSearches) {
    this.#hire = hire;
    this.#mostSearches = mostSearches;
    this.#quick = standing(hire);
    this.#short = standing(hire);
  }

  /**
   * @param {string} operation
   * @param {Blob} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<{answer?: unknown, refusal?: unknown}>}
   */
  async ask(operation, request, signal) {
    let reply = await (await this.#quick()).tell("ask_quick", operation, request);
    if (reply.wanted || reply.effort === "short")
      reply = await (await this.#short()).run("ask_short", operation, request, signal);
    if (!reply.effort) return reply;

    while (this.#searches.size >= this.#mostSearches) await untilAborted(Promise.race(this.#searches), signal);
    const search = this.#search(operation, request, signal);
    /** @type {Promise<unknown>} */
    const ended = search.catch(() => null).then(() => this.#searches.delete(ended));
    this.#searches.add(ended);
    return search;
  }

  /** @type {Crew["ask"]} */
  async #search(operation, request, signal) {
    signal?.throwIfAborted();
    const runner = this.#idle.pop() ?? (await this.#hire());
    let timer = 0;
    const abandon = () => (timer = setTimeout(() => runner.end(), GRACE));
    signal?.addEventListener("abort", abandon);
    try {
      return await runner.run("ask", operation, request, signal);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
      if (runner.alive) this.#idle.push(runner);
      if (this.#idle.length > MOST_IDLE) this.#idle.shift()?.end();
    }
  }
}
