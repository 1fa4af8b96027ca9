// Work that the user has moved on from is aborted; the shell swallows the resulting errors.

import { redraw } from "./redraw.js";

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason);
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
      redraw();
    }, milliseconds);
    const abort = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort, { once: true });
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

/** Work of which one piece runs at a time. */
export class Task {
  busy = false;
  #next;

  /** @param {AbortSignal} signal Ends the work for good. */
  constructor(signal) {
    this.#next = latest(signal);
  }

  /**
   * Starts some work in place of any that is running. Work that is aborted ends without an error.
   * @param {(signal: AbortSignal) => unknown} work
   */
  async run(work) {
    const signal = this.#next();
    if (signal.aborted) return;
    this.busy = true;
    redraw();
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.busy = false;
      redraw();
    }
  }

  /**
   * Starts some work, unless some is running.
   * @param {(signal: AbortSignal) => unknown} work
   */
  async runIfIdle(work) {
    if (!this.busy) await this.run(work);
  }

  stop() {
    this.#next();
    this.busy = false;
  }
}

/**
 * An answer that follows its question. A view asks with `of`, so it can't show the answer to an earlier one.
 * @template Question, Answer
 */
export class Query {
  /** The latest answer to any question, for what would flicker if it went blank. */
  last = /** @type {Answer | undefined} */ (undefined);
  /** Why the present question has no answer. It is also shown as a notice. */
  error = /** @type {unknown} */ (null);
  #asked = /** @type {string | null} */ (null);
  #answered = false;
  #task;
  #ask;

  /**
   * @param {AbortSignal} signal
   * @param {(question: Question, signal: AbortSignal) => Promise<Answer>} ask
   */
  constructor(signal, ask) {
    this.#task = new Task(signal);
    this.#ask = ask;
  }

  /**
   * The answer, or undefined until it has come. Questions are the same if their JSON is.
   * @param {Question} question
   */
  of(question) {
    const asked = JSON.stringify(question);
    if (asked !== this.#asked) {
      this.forget();
      this.#asked = asked;
      this.#task.run((signal) => this.#fetch(question, signal));
    }
    return this.#answered ? this.last : undefined;
  }

  /**
   * Waits for an answer, as a screen does before it opens. A refusal is thrown to the caller.
   * @param {Question} question
   */
  async load(question) {
    this.forget();
    this.#asked = JSON.stringify(question);
    await this.#task.run((signal) => this.#fetch(question, signal));
    if (!this.#answered) throw new DOMException("The question was withdrawn.", "AbortError");
    return /** @type {Answer} */ (this.last);
  }

  /** Stops asking. The next `of` asks afresh. */
  forget() {
    this.#task.stop();
    [this.#asked, this.#answered, this.error] = [null, false, null];
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   */
  async #fetch(question, signal) {
    try {
      const answer = await this.#ask(question, signal);
      if (!signal.aborted) [this.last, this.#answered] = [answer, true];
    } catch (error) {
      if (!signal.aborted) this.error = error;
      throw error;
    }
  }
}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

export function randomSeed() {
  return Math.floor(Math.random() * 1e9);
}
