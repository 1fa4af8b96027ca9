// Choosing a game, a handicap and an opponent.

import { variantInfo } from "../core/backend.js";
import { nameOf, t } from "../core/i18n.js";
import { go } from "../core/routes.js";
import { newGame } from "../game/saved.js";
import { farLink } from "../online/doors.js";
import { CHARACTERS, CHILD } from "../text/child.js";
import { choice } from "../ui/controls.js";
import { art, classes, h } from "../ui/html.js";
import { bigButton, medal, ribbon, titleBar } from "./parts.js";
import { ladder, OPPONENTS } from "./progress.js";
import { handicapsOf, wishedFaces, wishes } from "./wishes.js";

/** @import { VariantInfo } from "#api" */
/** @import { Player, SavedGame } from "../game/saved.js" */
/** @import { Child } from "../ui/html.js" */
/** @import { Visit } from "../ui/shell.js" */

/** The animal games, each with its picture. */
const GAMES = /** @type {const} */ ([
  ["dobutsu", "chick"],
  ["gorogoro", "cat"],
  ["greenwood", "tree"],
]);

/**
 * @param {VariantInfo} variant
 * @param {Player} other
 */
function start(variant, other) {
  const odds = handicapsOf(variant).chosen;
  /** @type {SavedGame["players"]} */
  const players = wishes.get().second && !odds ? { sente: other, gote: "human" } : { sente: "human", gote: other };
  go(newGame({ child: true, variant: variant.name, start: odds?.sfen ?? null, players }));
}

/** @param {VariantInfo} variant */
function opponents(variant) {
  const { beaten, suggested } = ladder(variant.name);
  const cards = OPPONENTS.map(({ level, animal }, rung) =>
    h(
      "button",
      { class: classes("tile-card", rung === suggested && "suggested"), onclick: () => start(variant, level) },
      rung === suggested && ribbon(),
      art(animal),
      h("strong", {}, t(CHARACTERS[animal])),
      h("span", { class: "strength", role: "img", "aria-label": t(CHILD.strength, { n: rung + 1 }), "--n": rung + 1 }),
      beaten.includes(level) && medal(CHILD.beaten),
    ),
  );
  return h("div", { class: "tile-cards opponents" }, cards);
}

/**
 * @param {VariantInfo} variant
 * @param {boolean} pair
 */
function options(variant, pair) {
  const { offered, chosen } = handicapsOf(variant);
  const tiles = offered.map(({ name, removed }) => {
    const resting = removed.map((kind) => variant.pieces[kind]);
    const spoken = h("span", { class: "spoken" }, resting.map(nameOf).join(" "));
    return /** @type {[string, Child]} */ ([name, [resting.map(({ animal }) => art(animal ?? "star")), spoken]]);
  });
  /** @type {(no: Phrase, yes: Phrase) => [boolean, string][]} */
  const either = (no, yes) => [
    [false, t(no)],
    [true, t(yes)],
  ];
  return h(
    "div",
    { class: "options" },
    choice(
      pair ? CHILD.handicapPair : CHILD.handicap,
      [["", t(CHILD.none)], ...tiles],
      chosen?.name ?? "",
      (handicap) => wishes.set({ handicap }),
    ),
    !pair &&
      !chosen &&
      choice(CHILD.order, either(CHILD.first, CHILD.second), wishes.get().second, (second) => wishes.set({ second })),
    !variant.goal &&
      choice(CHILD.faces, either(CHILD.animals, CHILD.kanji), wishedFaces(variant) === "kanji", (kanji) =>
        wishes.set({ kanji }),
      ),
  );
}

/** @param {Visit} visit */
export async function open({ params, signal }) {
  const pair = params.get("players") === "2";
  const variants = await Promise.all(GAMES.map(([variant]) => variantInfo({ variant }, signal)));
  return () => {
    const variant = variants.find(({ name }) => name === wishes.get().variant) ?? variants[0];
    /** @type {[string, Child][]} */
    const tiles = GAMES.map(([game, picture]) => [game, [art(picture), t(CHILD[game])]]);
    const games = choice(CHILD.which, tiles, variant.name, (game) => wishes.set({ variant: game, handicap: "" }));
    return h(
      "main",
      { class: "choices" },
      titleBar(pair ? CHILD.which : CHILD.whom),
      h(
        "div",
        { class: classes("chooser", pair && "pair") },
        h("div", { class: "games" }, games),
        !pair && opponents(variant),
        options(variant, pair),
        pair &&
          h(
            "div",
            { class: "starts" },
            bigButton("play", CHILD.start, () => start(variant, "human"), { class: "big wide primary" }),
            farLink(),
          ),
      ),
    );
  };
}
