// The endings of one reading and how each stands, asked again for as long as any is being solved.

import { pause, Task } from "../core/tasks.js";

/** @import { EndingInfo, EndingList, RuleSet } from "#api" */

/** Milliseconds between two looks at a solve. */
const LOOK_EVERY = 400;

/** @param {EndingInfo} ending */
export function stateOf({ solved, damaged, job }) {
  if (job && !job.failure) return job.step > 0 ? "solving" : "waiting";
  if (solved) return "solved";
  return job ? "failed" : damaged ? "damaged" : "missing";
}

/** @param {EndingInfo} ending */
export function isUnderWay(ending) {
  return ["solving", "waiting"].includes(stateOf(ending));
}

export class Shelf {
  #asked = "";
  #list = /** @type {EndingList | undefined} */ (undefined);
  #ask;
  #task;

  /**
   * @param {typeof import("../core/backend.js").ask} ask
   * @param {AbortSignal} signal
   */
  constructor(ask, signal) {
    this.#ask = ask;
    this.#task = new Task(signal);
  }

  /**
   * Undefined until it has come.
   * @param {RuleSet} ruleSet
   */
  of(ruleSet) {
    const asked = JSON.stringify(ruleSet);
    if (asked !== this.#asked) {
      [this.#asked, this.#list] = [asked, undefined];
      this.#follow(ruleSet);
    }
    return this.#list;
  }

  /**
   * @param {RuleSet} ruleSet
   * @param {string} material
   */
  async solve(ruleSet, material) {
    await this.#ask("solve", { ...ruleSet, material });
    this.refresh(ruleSet);
  }

  /** @param {RuleSet} ruleSet Nothing is asked if another reading has been chosen since. */
  refresh(ruleSet) {
    if (JSON.stringify(ruleSet) === this.#asked) this.#follow(ruleSet);
  }

  /** @param {RuleSet} ruleSet */
  #follow(ruleSet) {
    this.#task.run(async (signal) => {
      for (;;) {
        this.#list = await this.#ask("endings", ruleSet, signal);
        if (!this.#list.endings.some(isUnderWay)) return;
        await pause(LOOK_EVERY, signal);
      }
    });
  }
}
