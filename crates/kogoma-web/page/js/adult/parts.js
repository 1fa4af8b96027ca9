// What several adult screens share.

import { Board } from "../board/board.js";
import { call } from "../core/backend.js";
import { choice, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { nameOf, t, term } from "../core/i18n.js";
import { facesFor, settings } from "../core/settings.js";
import { PLAY, SWITCH_VALUES, SWITCHES } from "../text/adult.js";

export { analysisAddress, reviewAddress } from "../game/addresses.js";
export { MARKS, outcomeText, playerName } from "./words.js";

/**
 * @param {Phrase | null} title
 * @param {...import("../core/dom.js").Child} content
 */
export function card(title, ...content) {
  return h("section", { class: "card" }, title && h("h2", {}, t(title)), ...content);
}

/**
 * A board with the faces that the user prefers.
 * @param {VariantInfo} variant
 * @param {Omit<import("../board/board.js").BoardOptions, "variant" | "faces">} options
 */
export function adultBoard(variant, options) {
  return new Board({ variant, faces: facesFor(variant), ...options });
}

/**
 * @param {Phrase} legend
 * @param {boolean} animals Whether it is for the games that have animals.
 * @param {(faces: Faces) => void} [changed]
 */
export function facesChoice(legend, animals, changed) {
  const key = animals ? "animalFaces" : "kanjiFaces";
  const all = /** @type {Faces[]} */ (animals ? ["animals", "kanji", "moves"] : ["kanji", "moves"]);
  return choice(
    t(legend),
    all.map((faces) => [faces, t(PLAY[faces])]),
    settings.get()[key],
    (faces) => {
      settings.update((stored) => Object.assign(stored, { [key]: faces }));
      changed?.(faces);
    },
  );
}

/**
 * @param {string} chosen
 * @param {(name: string) => unknown} choose
 * @param {AbortSignal} signal
 */
export async function variantSelect(chosen, choose, signal) {
  const { variants } = await call("variants", {}, signal);
  return select(
    t(PLAY.game),
    variants.map((variant) => [variant.name, nameOf(variant)]),
    chosen,
    choose,
  );
}

/**
 * The control for one rule.
 * @param {VariantInfo} variant
 * @param {string} key
 * @param {(rules: string[]) => unknown} change Given all the switches that are then set.
 * @param {typeof choice | typeof select} control
 */
export function ruleControl(variant, key, change, control) {
  const rule = variant.switches.find((known) => known.key === key);
  const others = variant.rules.filter((set) => !set.startsWith(`${key}=`));
  /** @type {[string, string][]} */
  const values = rule?.values.map((value) => [value, term(SWITCH_VALUES, value)]) ?? [];
  return rule && control(term(SWITCHES, key), values, rule.value, (value) => change([...others, `${key}=${value}`]));
}

/**
 * The switches that are set, in words.
 * @param {string[]} rules
 */
export function rulesText(rules) {
  const words = rules
    .map((rule) => rule.split("="))
    .map(([key, value]) => `${term(SWITCHES, key)}: ${term(SWITCH_VALUES, value)}`);
  return words.length > 0 && h("p", { class: "note" }, words.join(" / "));
}
