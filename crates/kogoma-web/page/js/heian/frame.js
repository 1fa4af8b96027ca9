// What the Heian screens share: their heading, and the reading of the rules that is carried between them.

import { variantInfo } from "../core/backend.js";
import { choice } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, ruleParams, ruleSetFrom } from "../core/routes.js";
import { SWITCH_VALUES, SWITCHES } from "../text/adult.js";
import { HEIAN } from "../text/heian.js";

const BOARDS = ["8x8", "9x8", "9x9"];
const DROPS = "-drops";
const TABS = /** @type {const} */ ([
  ["heian", HEIAN.source],
  ["heian/endings", HEIAN.endings],
  ["heian/study", HEIAN.study],
]);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export function heianFrom(params, signal) {
  return variantInfo(ruleSetFrom(params, "heian-9x9"), signal);
}

/**
 * @param {VariantInfo} variant
 * @returns {Required<RuleSet>}
 */
export function ruleSetOf({ name, rules }) {
  return { variant: name, rules };
}

/**
 * @param {string} here
 * @param {VariantInfo} variant
 */
export function heianHeading(here, variant) {
  const tabs = TABS.map(([path, label]) =>
    h(
      "a",
      { href: href(path, ruleParams(ruleSetOf(variant))), "aria-current": path === here ? "page" : null },
      t(label),
    ),
  );
  return h(
    "div",
    { class: "intro" },
    h("h1", {}, t(HEIAN.title)),
    h("p", {}, t(HEIAN.lead)),
    h("nav", { class: "tabs", "aria-label": t(HEIAN.title) }, tabs),
  );
}

/**
 * @param {VariantInfo} variant
 * @param {(change: Partial<RuleSet>) => unknown} change
 */
export function boardChoice({ name, files, ranks }, change) {
  const drops = name.endsWith(DROPS) ? DROPS : "";
  return choice(
    t(HEIAN.board),
    BOARDS.map((size) => [size, size.replace("x", "×")]),
    `${files}x${ranks}`,
    (size) => change({ variant: `heian-${size}${drops}` }),
  );
}

/**
 * Drops bring shogi's bans with them, so they are a game of their own and not a switch.
 * @param {VariantInfo} variant
 * @param {(change: Partial<RuleSet>) => unknown} change
 */
export function dropsChoice({ name }, change) {
  const plain = withoutDrops(name);
  return choice(
    t(SWITCHES.drops),
    [
      [plain, t(SWITCH_VALUES.off)],
      [plain + DROPS, t(SWITCH_VALUES.on)],
    ],
    name,
    (variant) => change({ variant }),
  );
}

/** @param {string} name */
export function withoutDrops(name) {
  return name.replace(DROPS, "");
}
