// The reading on a Heian screen while it is being chosen. A choice shows at once, and the back end confirms it.

import { Task } from "../core/tasks.js";
import { keepReading, switchOf, withSwitch } from "./reading.js";

/** @import { VariantInfo } from "#api" */
/** @import { Reading } from "./reading.js" */

export class Choosing {
  #confirmed;
  #describe;
  #task;

  /**
   * @param {Reading} reading
   * @param {VariantInfo} variant The game that it makes.
   * @param {(reading: Reading, signal: AbortSignal) => Promise<VariantInfo>} describe
   * @param {AbortSignal} signal
   */
  constructor(reading, variant, describe, signal) {
    /** As it was chosen. It may name a switch that only another board would notice. */
    this.reading = reading;
    this.variant = variant;
    this.#confirmed = reading;
    this.#describe = describe;
    this.#task = new Task(signal);
    keepReading(reading);
  }

  /** The confirmed game, with only the switches that make a difference to it. */
  get ruleSet() {
    return { variant: this.variant.name, rules: this.variant.rules };
  }

  get isSettled() {
    return this.reading === this.#confirmed;
  }

  /** @param {string} key */
  valueOf(key) {
    return switchOf(this.reading, key) ?? this.variant.switches.find((known) => known.key === key)?.value ?? "";
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  setSwitch(key, value) {
    return this.change(withSwitch(this.reading, key, value), key);
  }

  /**
   * A reading that is refused gives way to the last one that was not.
   * @param {Reading} reading
   * @param {string} [key] The switch that was turned. If it is now as the game has it, it is no longer named.
   */
  change(reading, key = "") {
    this.reading = reading;
    keepReading(reading);
    return this.#task.run(async (signal) => {
      try {
        this.variant = await this.#describe(reading, signal);
        this.#confirmed = switchOf(this.ruleSet, key) === undefined ? withSwitch(reading, key) : reading;
      } finally {
        if (!signal.aborted) {
          this.reading = this.#confirmed;
          keepReading(this.reading);
        }
      }
    });
  }
}
