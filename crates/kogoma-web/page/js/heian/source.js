// The Nichūreki, phrase by phrase, beside its meaning and the switches that it bears on.

import { adultBoard, card, facesChoice, ruleControl } from "../adult/parts.js";
import { drawPiece } from "../board/piece.js";
import { call, variantInfo } from "../core/backend.js";
import { choice, linkButton, select } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, remember, ruleParams } from "../core/routes.js";
import { latest } from "../core/tasks.js";
import { NAV, PLAY } from "../text/adult.js";
import { HEIAN } from "../text/heian.js";
import { boardChoice, dropsChoice, heianFrom, heianHeading, ruleSetOf } from "./frame.js";

const PHRASES = [
  { text: "玉将八方得自在", meaning: HEIAN.king, kind: "K", switches: [] },
  { text: "金将不行下二目", meaning: HEIAN.gold, kind: "G", switches: [] },
  { text: "銀将不行左右下", meaning: HEIAN.silver, kind: "S", switches: [] },
  { text: "桂馬前角超一目", meaning: HEIAN.knight, kind: "N", switches: [] },
  { text: "香車先方任意行", meaning: HEIAN.lance, kind: "L", switches: [] },
  { text: "歩兵一方不他行", meaning: HEIAN.pawn, kind: "P", switches: ["pawn-rank"] },
  { text: "入敵三目皆成金", meaning: HEIAN.promotion, kind: "G", switches: ["promotion", "promotion-zone"] },
  { text: "敵玉一将則為勝", meaning: HEIAN.bare, kind: "K", switches: ["bare-king"] },
];
const UNSPOKEN = ["stalemate", "repetition", "perpetual-check"];

/**
 * @param {VariantInfo} variant
 * @param {(change: Partial<RuleSet>) => unknown} change
 */
function reading(variant, change) {
  const setRules = (/** @type {string[]} */ rules) => change({ rules });
  const rows = PHRASES.map(({ text, meaning, kind, switches }) =>
    h(
      "li",
      {},
      variant.pieces[kind] && drawPiece(variant.pieces[kind], "sente", "moves"),
      h("q", { lang: "ja" }, text),
      h("p", {}, t(meaning)),
      switches.length > 0 &&
        h(
          "div",
          { class: "row" },
          switches.map((key) => ruleControl(variant, key, setRules, choice)),
        ),
    ),
  );
  const unspoken = UNSPOKEN.map((key) => ruleControl(variant, key, setRules, select));
  return [
    card(null, h("ol", { class: "phrases" }, rows)),
    card(
      HEIAN.silent,
      h("p", {}, t(HEIAN.silentNote)),
      dropsChoice(variant, change),
      h("div", { class: "fields" }, unspoken),
    ),
  ];
}

/** @param {RuleSet} ruleSet */
function ways(ruleSet) {
  const params = ruleParams(ruleSet);
  const computer = linkButton("play", HEIAN.computer, href("play", { ...params, opponent: "computer" }));
  computer.classList.add("primary");
  return [
    computer,
    linkButton("play", HEIAN.friend, href("play", { ...params, opponent: "human" })),
    linkButton("search", NAV.analyse, href("analyse", params)),
  ];
}

/** @param {ScreenContext} context */
export default async function source({ root, params, signal }) {
  const nextDraw = latest(signal);

  /** @param {VariantInfo} variant */
  async function draw(variant) {
    const drawing = nextDraw();
    const ruleSet = ruleSetOf(variant);
    const change = async (/** @type {Partial<RuleSet>} */ part) =>
      draw(await variantInfo({ ...ruleSet, ...part }, drawing));
    const board = adultBoard(variant, { signal: drawing });
    board.show(await call("view", { game: ruleSet }, drawing));
    remember(href("heian", ruleParams(ruleSet)));
    const looks = h(
      "div",
      { class: "row" },
      boardChoice(variant, change),
      facesChoice(PLAY.faces, false, (faces) => board.restyle({ faces })),
    );
    fill(
      root,
      heianHeading("heian", variant),
      h("div", { class: "stack" }, reading(variant, change)),
      h("div", { class: "aside" }, card(null, looks, board.element, h("div", { class: "row" }, ways(ruleSet)))),
    );
  }

  root.className = "page with-aside heian";
  await draw(await heianFrom(params, signal));
}
