// A reading of the Nichūreki: a board, drops or none, and switches. The last one chosen is stored.

import { stored } from "../core/store.js";

/** @typedef {{variant: string, rules: string[]}} Reading */

export const BOARDS = ["8x8", "9x8", "9x9"];
const NAME = new RegExp(`^heian-(${BOARDS.join("|")})(-drops)?$`);

const last = stored("heian", /** @type {Reading} */ ({ variant: "heian-9x9", rules: [] }));

/** @returns {Reading} */
export function lastReading() {
  const { variant, rules } = last.get();
  return { variant, rules };
}

/** @param {Reading} reading */
export function keepReading(reading) {
  if (NAME.test(reading.variant)) last.set(reading);
}

/**
 * The switches to carry to a game. A reading holds on every Heian board, and in no other game.
 * @param {string} name
 * @param {{variant: string, rules?: string[]}} [from] The game that was chosen until now.
 */
export function rulesFor(name, from) {
  if (!NAME.test(name)) return [];
  return (from && NAME.test(from.variant) ? from : lastReading()).rules ?? [];
}

/** @param {Reading} reading */
export function boardOf({ variant }) {
  return NAME.exec(variant)?.[1] ?? "";
}

/** @param {Reading} reading */
export function hasDrops(reading) {
  return (switchOf(reading, "drops") ?? (reading.variant.endsWith("-drops") ? "on" : "off")) === "on";
}

/**
 * @param {Reading} reading
 * @param {string} key
 * @returns {string | undefined} Nothing if the switch is as the game has it.
 */
export function switchOf({ rules }, key) {
  return rules.findLast((rule) => rule.startsWith(`${key}=`))?.slice(key.length + 1);
}

/**
 * @param {Reading} reading
 * @param {string} key
 * @param {string} [value] Without one, the switch goes back to the game's own.
 * @returns {Reading}
 */
export function withSwitch({ variant, rules }, key, value) {
  const others = rules.filter((rule) => !rule.startsWith(`${key}=`));
  return { variant, rules: value === undefined ? others : [...others, `${key}=${value}`] };
}

/**
 * @param {Reading} reading
 * @param {string} board
 * @returns {Reading}
 */
export function withBoard({ variant, rules }, board) {
  return { variant: `heian-${board}${variant.endsWith("-drops") ? "-drops" : ""}`, rules };
}

/**
 * Drops bring shogi's bans with them, so they are a game of their own and not a switch.
 * @param {Reading} reading
 * @param {boolean} drops
 * @returns {Reading}
 */
export function withDrops(reading, drops) {
  const variant = NAME.test(reading.variant) ? `heian-${boardOf(reading)}${drops ? "-drops" : ""}` : null;
  return variant ? { ...withSwitch(reading, "drops"), variant } : withSwitch(reading, "drops", drops ? "on" : "off");
}
