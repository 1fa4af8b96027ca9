/** @import { Side } from "#api" */

/**
 * Times are in milliseconds.
 * @typedef {object} ClockState
 * @property {number} increment
 * @property {number} byoyomi
 * @property {Record<Side, number>} left The main time when the present move began.
 * @property {number} [spent] On the present move, when the clock last stopped.
 * @property {number[]} [earlier] For each move so far, its maker's main time before the increment.
 */

/** Runs a game's two clocks: main time, then byoyomi for each move, and an increment after it. */
export class Clock {
  #since = /** @type {number | null} */ (null);
  #most = Number.POSITIVE_INFINITY;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #state;
  #turn;
  #onFlag;

  /**
   * @param {ClockState} state Changed in place, so that it is saved with its game.
   * @param {() => Side} turn
   * @param {() => void} onFlag
   */
  constructor(state, turn, onFlag) {
    this.#state = state;
    this.#turn = turn;
    this.#onFlag = onFlag;
  }

  /**
   * The main time left, or once that is gone the byoyomi.
   * @param {Side} side
   */
  shown(side) {
    const main = this.#main(side);
    return main > 0 ? main : Math.max(0, main + this.#state.byoyomi);
  }

  /** A timer in a sleeping tab is late, so this is asked before each move too. */
  get hasFallen() {
    return this.#main(this.#turn()) + this.#state.byoyomi <= 0;
  }

  /** What the computer may spend on the present move. */
  get allowance() {
    const { left, increment, byoyomi } = this.#state;
    const main = left[this.#turn()];
    return Math.min(main / 40 + increment / 2 + byoyomi / 3, (main + byoyomi) / 4);
  }

  start() {
    this.stop();
    this.#since = Date.now();
    this.#timer = setTimeout(this.#onFlag, this.#main(this.#turn()) + this.#state.byoyomi);
  }

  /** The computer is charged no more than its allowance, since any more is the fault of the server or the line. */
  startForComputer() {
    this.refund();
    this.#since = Date.now();
    this.#most = this.allowance;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#state.spent = this.#spent;
    this.#since = null;
    this.#most = Number.POSITIVE_INFINITY;
  }

  /** Stops, and charges nothing for the present move. */
  refund() {
    this.stop();
    this.#state.spent = 0;
  }

  /** Ends the present move, before the turn changes. */
  press() {
    const [state, side] = [this.#state, this.#turn()];
    const main = Math.max(0, this.#main(side));
    this.refund();
    state.earlier = [...(state.earlier ?? []), main];
    state.left[side] = main + state.increment;
  }

  /** Takes back a move, once the turn is its maker's again. The main time is as it was when the move was made. */
  takeBack() {
    const { left, increment, earlier } = this.#state;
    const side = this.#turn();
    this.refund();
    // A game saved without `earlier` just gives the increment back, if it can spare it.
    left[side] = earlier?.pop() ?? (left[side] > increment ? left[side] - increment : left[side]);
  }

  get #spent() {
    const running = this.#since === null ? 0 : Math.max(0, Date.now() - this.#since);
    return Math.min((this.#state.spent ?? 0) + running, this.#most);
  }

  /** @param {Side} side */
  #main(side) {
    return this.#state.left[side] - (side === this.#turn() ? this.#spent : 0);
  }
}
