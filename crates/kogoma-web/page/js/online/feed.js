// The state of a game or a club, as the server pushes it, through any number of lost connections.

import { redraw } from "../core/redraw.js";
import { Refusal, untilAborted } from "../core/requests.js";

/** In milliseconds: how often a quiet line is tested, and how long the server has to answer. */
const [PING_INTERVAL, PATIENCE] = [10_000, 8000];
/** The longest pause between two tries. After a restart, the server's clocks wait longer than this. */
const LONGEST_PAUSE = 2000;

/** @typedef {Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">} Socket */

/**
 * @param {{code: string, error: string}} answer
 * @returns {Refusal} With a code whose words suit games and clubs.
 */
export function refusalOf({ code, error }) {
  return new Refusal({ "not-found": "gone", forbidden: "wrong-key", "no-key": "wrong-key" }[code] ?? code, error);
}

/**
 * Fires `change` with each state. Every state is whole, so none that was missed need be fetched.
 * @template {{seq: number}} State
 */
export class Feed extends EventTarget {
  state = /** @type {State | null} */ (null);
  /** When the state came, by `performance.now()`. */
  received = 0;
  /** Whether the state may be out of date. */
  isCut = false;
  /** Why there will be no more states. */
  failure = /** @type {Refusal | null} */ (null);
  #socket = /** @type {Socket | null} */ (null);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #pause = 0;
  #isOpen = false;
  #connect;
  #signal;

  /**
   * @param {() => Socket} connect
   * @param {AbortSignal} signal
   * @param {string} [key] Sent first on every connection.
   */
  constructor(connect, signal, key) {
    super();
    this.#connect = connect;
    this.#signal = signal;
    this.key = key;
    signal.addEventListener("abort", () => this.#hangUp());
    this.#dial();
  }

  /** Waits for the first state. */
  async ready() {
    const change = () => new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
    while (!this.state && !this.failure) await untilAborted(change(), this.#signal);
    if (this.failure) throw this.failure;
    return /** @type {State} */ (this.state);
  }

  /**
   * Takes a state, unless a later one has come.
   * @param {State} state
   */
  accept(state) {
    if (this.state && state.seq < this.state.seq) return;
    [this.state, this.received] = [state, performance.now()];
    this.#announce();
  }

  /** For when the device wakes or finds its network: the line may have died without a sound. */
  check() {
    if (!this.#socket) this.#dial();
    else if (this.#isOpen) {
      this.#socket.send("ping");
      this.#after(PATIENCE, () => this.#lose());
    }
  }

  #dial() {
    if (this.#signal.aborted || this.failure) return;
    const socket = this.#connect();
    this.#socket = socket;
    socket.onopen = () => this.key && socket.send(JSON.stringify({ key: this.key }));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#after(PATIENCE, () => this.#lose());
  }

  /** @param {*} message */
  #hear(message) {
    if (message.code === "not-found" || message.code === "forbidden") {
      [this.failure, this.isCut] = [refusalOf(message), false];
      this.#hangUp();
      return this.#announce();
    }
    if (message.code) return this.#lose();
    [this.#isOpen, this.isCut, this.#pause] = [true, false, 0];
    this.#after(PING_INTERVAL, () => this.check());
    if ("seq" in message) this.accept(message);
    redraw();
  }

  #lose() {
    this.#hangUp();
    this.isCut = true;
    this.#pause = Math.min(this.#pause * 2 || 250, LONGEST_PAUSE);
    // A whole class should not come back in the same instant.
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.#dial());
    redraw();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#isOpen] = [null, false];
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
    redraw();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
