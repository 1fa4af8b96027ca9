// The form for a game's rules, handicap and clock.

import { CLOCKS } from "../adult/new-game.js";
import { ruleControl, rulesText, variantSelect } from "../adult/widgets.js";
import { ask, variantInfo } from "../core/backend.js";
import { nameOf, t } from "../core/i18n.js";
import { Query } from "../core/tasks.js";
import { PLAY } from "../text/adult.js";
import { select } from "../ui/controls.js";
import { h } from "../ui/html.js";

/** @import { GameSpec, NewGame } from "#api" */

/**
 * @param {GameSpec} game
 * @param {AbortSignal} signal
 */
async function setUp(game, signal) {
  const [variant, position] = await Promise.all([variantInfo(game, signal), ask("view", { game }, signal)]);
  return { variant, position };
}

/**
 * @param {AbortSignal} signal
 * @param {{variant: string, rules: string[], start?: string | null}} initial
 */
export async function termsForm(signal, { variant, rules, start = null }) {
  const plan = { variant, rules, start, clock: 0 };
  const change = (/** @type {Partial<typeof plan>} */ part) => Object.assign(plan, part);
  const spec = () => ({ variant: plan.variant, rules: plan.rules, start: plan.start });
  const setups = new Query(signal, setUp);
  const [{ variants }, first] = await Promise.all([ask("variants", {}, signal), setups.load(spec())]);
  const shown = () => setups.of(spec()) ?? setups.last ?? first;

  /** @param {{handicap: boolean, clock: boolean}} offered */
  function fields(offered) {
    const { variant } = shown();
    const handicaps = variant.handicaps.map((odds) => /** @type {const} */ ([odds.sfen, nameOf(odds)]));
    const clocks = CLOCKS.map(
      ({ label, main, increment, byoyomi }, index) =>
        /** @type {const} */ ([index, t(label, { main, extra: increment + byoyomi })]),
    );
    // A handicap's position may depend on the switches.
    const switches = variant.switches.map(({ key }) =>
      ruleControl(variant, key, (rules) => change({ rules, start: null }), select),
    );
    return [
      variantSelect(variants, plan.variant, (variant) => change({ variant, rules: [], start: null })),
      h(
        "div",
        { class: "fields" },
        offered.handicap &&
          handicaps.length > 0 &&
          select(PLAY.handicap, [["", t(PLAY.even)], ...handicaps], plan.start ?? "", (sfen) =>
            change({ start: sfen || null }),
          ),
        offered.clock && select(PLAY.clock, clocks, plan.clock, (clock) => change({ clock })),
      ),
      rulesText(variant.rules),
      h("details", {}, h("summary", {}, t(PLAY.rules)), h("div", { class: "fields" }, switches)),
    ];
  }

  /** @returns {NewGame} */
  function request() {
    const { main, increment, byoyomi } = CLOCKS[plan.clock];
    const clock = main + byoyomi > 0 ? { main: main * 60, increment, byoyomi } : null;
    return { variant: plan.variant, rules: plan.rules, position: plan.start, clock };
  }

  return { fields, shown, spec, request };
}
