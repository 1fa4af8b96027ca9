// Choosing a game, a handicap and an opponent.

import { variantInfo } from "../core/backend.js";
import { choice } from "../core/controls.js";
import { art, fill, h } from "../core/dom.js";
import { nameOf, t } from "../core/i18n.js";
import { go } from "../core/routes.js";
import { settings } from "../core/settings.js";
import { stored } from "../core/store.js";
import { latest } from "../core/tasks.js";
import { newGame } from "../game/saved.js";
import { CHARACTERS, CHILD } from "../text/child.js";
import { bigButton, titleBar } from "./parts.js";
import { ladder, OPPONENTS } from "./progress.js";

/** The animal games, each with its picture. */
const GAMES = /** @type {const} */ ([
  ["dobutsu", "chick"],
  ["gorogoro", "cat"],
  ["greenwood", "tree"],
]);
const MOST_RESTING_PIECES = 4;

const wishes = stored("child-game", { variant: "dobutsu", handicap: "", second: false });

/** @typedef {ReturnType<typeof wishes.get>} Wishes */

/**
 * @param {VariantInfo} variant
 * @param {Player} other
 */
function start(variant, other) {
  const { handicap, second } = wishes.get();
  const odds = variant.handicaps.find(({ name }) => name === handicap);
  /** @type {SavedGame["players"]} */
  const players = second && !odds ? { sente: other, gote: "human" } : { sente: "human", gote: other };
  go(newGame({ child: true, variant: variant.name, start: odds?.sfen ?? null, players }));
}

/** @param {VariantInfo} variant */
function opponents(variant) {
  const { beaten, suggested } = ladder(variant.name);
  const cards = OPPONENTS.map(({ level, animal }, rung) =>
    h(
      "button",
      { class: rung === suggested ? "tile-card suggested" : "tile-card", onclick: () => start(variant, level) },
      rung === suggested && h("span", { class: "ribbon" }, t(CHILD.suggested)),
      art(animal),
      h("strong", {}, t(CHARACTERS[animal])),
      h("span", { class: "strength", role: "img", "aria-label": t(CHILD.strength, { n: rung + 1 }), "--n": rung + 1 }),
      beaten.includes(level) && h("span", { class: "medal", role: "img", "aria-label": t(CHILD.beaten) }, art("star")),
    ),
  );
  return h("div", { class: "tile-cards opponents" }, cards);
}

/**
 * @param {VariantInfo} variant
 * @returns {[string, import("../core/dom.js").Child][]}
 */
function handicapTiles(variant) {
  const simple = variant.handicaps.filter(({ removed }) => removed.length <= MOST_RESTING_PIECES);
  return simple.map((odds) => {
    const pictures = odds.removed.map((kind) => art(variant.pieces[kind].animal ?? "star"));
    const spoken = odds.removed.map((kind) => nameOf(variant.pieces[kind])).join(" ");
    return [odds.name, [...pictures, h("span", { class: "spoken" }, spoken)]];
  });
}

/**
 * @param {VariantInfo} variant
 * @param {boolean} pair
 * @param {(change: Partial<Wishes>) => unknown} wish
 */
function options(variant, pair, wish) {
  const { handicap, second } = wishes.get();
  /** @type {(no: Phrase, yes: Phrase) => [number, string][]} */
  const either = (no, yes) => [no, yes].map((phrase, index) => [index, t(phrase)]);
  const setKanji = (/** @type {number} */ on) => settings.update((all) => Object.assign(all, { childKanji: on === 1 }));
  return h(
    "div",
    { class: "options" },
    choice(
      t(pair ? CHILD.handicapPair : CHILD.handicap),
      [["", t(CHILD.none)], ...handicapTiles(variant)],
      handicap,
      (name) => wish({ handicap: name }),
    ),
    !pair &&
      !handicap &&
      choice(t(CHILD.order), either(CHILD.first, CHILD.second), Number(second), (n) => wish({ second: n === 1 })),
    !variant.goal &&
      choice(t(CHILD.faces), either(CHILD.animals, CHILD.kanji), Number(settings.get().childKanji), setKanji),
  );
}

/** @param {ScreenContext} context */
export default async function choose({ root, params, signal }) {
  const pair = params.get("players") === "2";
  const body = h("div", { class: pair ? "chooser pair" : "chooser" });
  const nextDraw = latest(signal);

  /** @param {Partial<Wishes>} change */
  async function wish(change) {
    wishes.update((all) => Object.assign(all, change));
    const [name] = GAMES.find(([known]) => known === wishes.get().variant) ?? GAMES[0];
    const variant = await variantInfo({ variant: name }, nextDraw());
    /** @type {[string, import("../core/dom.js").Child][]} */
    const games = GAMES.map(([game, picture]) => [game, [art(picture), t(CHILD[game])]]);
    fill(
      body,
      h(
        "div",
        { class: "games" },
        choice(t(CHILD.which), games, name, (game) => wish({ variant: game, handicap: "" })),
      ),
      !pair && opponents(variant),
      options(variant, pair, wish),
      pair && bigButton("play", CHILD.start, () => start(variant, "human"), { class: "big wide primary" }),
    );
  }

  root.className = "choices";
  fill(root, titleBar(pair ? CHILD.which : CHILD.whom), body);
  await wish({});
}
