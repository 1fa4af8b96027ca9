// One worker with the WebAssembly in it, and the files that it has been given.

/** @import { Verb } from "./worker.js" */

import { untilAborted } from "../core/requests.js";
import { FailedDownload } from "./downloads.js";
import { MOST_COPIES } from "./files.js";

export class Crash extends Error {}

export class Runner {
  alive = true;
  #worker;
  #fetch;
  /** The worker answers its messages in their order. */
  #awaited = /** @type {{resolve: (reply: *) => void, reject: (error: unknown) => void}[]} */ ([]);
  #supplied = /** @type {Map<string, number>} */ (new Map());
  #coming = /** @type {Map<string, Promise<void>>} */ (new Map());

  /**
   * @param {Worker} worker
   * @param {(name: string, anew: boolean) => Promise<Blob>} fetch Gives a table part or a net.
   */
  constructor(worker, fetch) {
    this.#worker = worker;
    this.#fetch = fetch;
    worker.onerror = () => this.end();
    worker.onmessage = ({ data }) => {
      const sender = this.#awaited.shift();
      if (!data.crash) return sender?.resolve(data);
      sender?.reject(new Crash(data.crash));
      this.end();
    };
  }

  /**
   * @param {Verb} verb
   * @param {string} name
   * @param {Blob | WebAssembly.Module} content
   * @returns {Promise<*>}
   */
  async tell(verb, name, content) {
    const body = content instanceof Blob ? await content.arrayBuffer() : content;
    return new Promise((resolve, reject) => {
      this.#awaited.push({ resolve, reject });
      if (this.alive) this.#worker.postMessage({ verb, name, body }, body instanceof ArrayBuffer ? [body] : []);
      else this.end();
    });
  }

  /**
   * Asks again with each file that turns out to be needed. While one is fetched, others may ask.
   * @param {Verb} verb
   * @param {string} operation
   * @param {Blob} request
   * @param {AbortSignal} [signal]
   */
  async run(verb, operation, request, signal) {
    for (;;) {
      signal?.throwIfAborted();
      const reply = await this.tell(verb, operation, request);
      if (!reply.wanted) return reply;
      const coming =
        this.#coming.get(reply.wanted) ?? this.#supply(reply.wanted).finally(() => this.#coming.delete(reply.wanted));
      this.#coming.set(reply.wanted, coming);
      await untilAborted(coming, signal);
    }
  }

  /** @param {string} name A file that is wanted a second time was damaged. */
  async #supply(name) {
    const times = this.#supplied.get(name) ?? 0;
    if (times === MOST_COPIES) {
      this.#supplied.set(name, 1);
      throw new FailedDownload("damaged", name);
    }
    await this.tell("supply", name, await this.#fetch(name, times > 0));
    this.#supplied.set(name, times + 1);
  }

  /** Whoever still waits for it is told to ask again. */
  end() {
    this.alive = false;
    this.#worker.terminate();
    for (const { reject } of this.#awaited.splice(0)) reject(new FailedDownload("unreachable", "worker.js"));
  }
}
