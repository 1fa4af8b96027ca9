/** Runs a game's two clocks: main time, then byoyomi for each move, and an increment after it. */
export class Clock {
  #running = /** @type {Side | null} */ (null);
  #since = 0;
  #timer = 0;
  #state;
  #onFlag;

  /**
   * @param {ClockState} state Changed in place, so that it is saved with its game.
   * @param {(side: Side) => void} onFlag
   */
  constructor(state, onFlag) {
    this.#state = state;
    this.#onFlag = onFlag;
  }

  /**
   * The main time left, or once that is gone the byoyomi, in milliseconds.
   * @param {Side} side
   */
  shown(side) {
    const main = this.#main(side);
    return main > 0 ? main : Math.max(0, main + this.#state.byoyomi);
  }

  /**
   * What the computer may spend on a move, in milliseconds.
   * @param {Side} side
   */
  allowance(side) {
    const main = this.#main(side);
    return Math.min(main / 40 + this.#state.increment / 2 + this.#state.byoyomi / 3, (main + this.#state.byoyomi) / 4);
  }

  /** @param {Side} side */
  start(side) {
    this.stop();
    this.#running = side;
    this.#since = Date.now();
    this.#timer = setTimeout(() => this.#onFlag(side), this.#state.left[side] + this.#state.byoyomi);
  }

  stop() {
    clearTimeout(this.#timer);
    if (this.#running) this.#state.left[this.#running] = Math.max(0, this.#main(this.#running));
    this.#running = null;
  }

  /** Ends a move. */
  press() {
    const side = this.#running;
    this.stop();
    if (side) this.#state.left[side] += this.#state.increment;
  }

  /** @param {Side} side */
  #main(side) {
    return this.#state.left[side] - (side === this.#running ? Date.now() - this.#since : 0);
  }
}
