// The state of "Save for offline". A save goes on while other screens are open.

/** @import { Cause } from "./downloads.js" */

import { pause } from "../core/tasks.js";
import { FailedDownload } from "./downloads.js";

const RETRY_PAUSE = 2000;

/**
 * @typedef {object} Missing A file that the device lacks.
 * @property {number} bytes
 * @property {(signal: AbortSignal, onProgress: (bytes: number) => void) => Promise<unknown>} fetch
 */

/**
 * @typedef {object} Device Besides a FailedDownload, any error means that this browser can't save.
 * @property {() => Promise<{missing: Missing[], total: number, isInstalled: boolean}>} survey
 * @property {(signal: AbortSignal) => Promise<void>} install Makes the files that it has open with no network.
 */

/**
 * @typedef {object} SaveState
 * @property {"unknown" | "unsaved" | "saving" | "waiting" | "failed" | "saved" | "impossible"} phase
 * @property {number} saved In bytes.
 * @property {number} coming What has come of the next file.
 * @property {number} total Zero until it is known.
 * @property {{code: Cause | "no-room", status?: number} | null} failure
 */

/** Fires `change`. */
export class Saving extends EventTarget {
  /** @type {SaveState} */
  state = { phase: "unknown", saved: 0, coming: 0, total: 0, failure: null };
  #device;
  /** Only the latest look or save may change the state. */
  #task = new AbortController();

  /** @param {Device} device */
  constructor(device) {
    super();
    this.#device = device;
  }

  get isUnderWay() {
    return this.state.phase === "saving" || this.state.phase === "waiting";
  }

  /** Finds out how much is saved, unless a save or its failure is still to be shown. */
  async look() {
    if (!this.isUnderWay && this.state.phase !== "failed") await this.#run((signal) => this.#look(signal));
  }

  /** Saves what is missing. It waits out a lost connection, and stops at any other failure. */
  async start() {
    if (this.isUnderWay) return;
    this.#set({ phase: "saving", failure: null });
    await this.#run(async (signal) => {
      for (;;) {
        try {
          return await this.#save(signal);
        } catch (error) {
          signal.throwIfAborted();
          if (!(error instanceof FailedDownload && error.code === "unreachable")) throw error;
          this.#set({ phase: "waiting" });
          await pause(RETRY_PAUSE, signal);
        }
      }
    });
  }

  /** Ends a save, or puts its failure away. The files that have come stay. */
  cancel() {
    this.#task.abort();
    this.#set({ phase: "unsaved", failure: null });
  }

  /** @param {Partial<SaveState>} change */
  #set(change) {
    this.state = { ...this.state, ...change };
    this.dispatchEvent(new Event("change"));
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async #run(work) {
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#set(error instanceof FailedDownload ? { phase: "failed", failure: error } : { phase: "impossible" });
    }
  }

  /** @param {AbortSignal} signal */
  async #survey(signal) {
    const { missing, total, isInstalled } = await this.#device.survey();
    signal.throwIfAborted();
    this.#set({ total, saved: missing.reduce((saved, { bytes }) => saved - bytes, total) });
    return { missing, isInstalled };
  }

  /** @param {AbortSignal} signal */
  async #look(signal) {
    const { missing, isInstalled } = await this.#survey(signal);
    this.#set({ phase: missing.length === 0 && isInstalled ? "saved" : "unsaved" });
  }

  /** @param {AbortSignal} signal */
  async #save(signal) {
    for (const file of (await this.#survey(signal)).missing) {
      await file.fetch(signal, (coming) => signal.aborted || this.#set({ phase: "saving", coming }));
      signal.throwIfAborted();
      this.#set({ saved: this.state.saved + file.bytes, coming: 0 });
    }
    const { missing } = await this.#survey(signal);
    if (missing.length > 0) return this.#set({ phase: "failed", failure: { code: "no-room" } });
    await this.#device.install(signal);
    signal.throwIfAborted();
    this.#set({ phase: "saved" });
  }
}
