// The Nichūreki, phrase by phrase, beside its meaning and the switches that it bears on.

import { card, facesChoice } from "../adult/widgets.js";
import { pieceView } from "../board/faces.js";
import { board } from "../board/view.js";
import { ask } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { href, ruleParams } from "../core/routes.js";
import { Query } from "../core/tasks.js";
import { NAV, PLAY } from "../text/adult.js";
import { HEIAN } from "../text/heian.js";
import { choice, linkButton, PRIMARY, select } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { boardChoice, departures, dropsChoice, heianPage, openReading, otherSwitches, switchControl } from "./frame.js";

/** @import { VariantInfo } from "#api" */
/** @import { Choosing } from "./choosing.js" */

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

/** @param {Choosing} choosing */
function text(choosing) {
  const { pieces } = choosing.variant;
  const rows = PHRASES.map(({ text, meaning, kind, switches }) =>
    h(
      "li",
      {},
      pieces[kind] && pieceView(pieces[kind], "sente", "moves"),
      h("q", { lang: "ja" }, text),
      h("p", {}, t(meaning)),
      h("div", { class: "row" }, ...switches.map((key) => switchControl(choosing, key, choice))),
    ),
  );
  return [
    card(null, h("ol", { class: "phrases" }, rows)),
    card(
      HEIAN.silent,
      h("p", {}, t(HEIAN.silentNote)),
      dropsChoice(choosing),
      h("div", { class: "fields" }, ...UNSPOKEN.map((key) => switchControl(choosing, key, select))),
      otherSwitches(choosing, [...PHRASES.flatMap(({ switches }) => switches), ...UNSPOKEN]),
    ),
  ];
}

/** @param {Choosing} choosing */
function ways({ reading }) {
  const params = ruleParams(reading);
  return h(
    "div",
    { class: "row" },
    linkButton("play", HEIAN.computer, href("play", { ...params, opponent: "computer" }), PRIMARY),
    linkButton("play", HEIAN.friend, href("play", { ...params, opponent: "human" })),
    linkButton("search", NAV.analyse, href("analyse", params)),
  );
}

/** @param {import("../ui/shell.js").Visit} visit */
export async function open(visit) {
  const choosing = await openReading(visit);
  const starts = new Query(visit.signal, async (/** @type {VariantInfo} */ variant, signal) => ({
    variant,
    position: await ask("view", { game: { variant: variant.name, rules: variant.rules } }, signal),
  }));
  const first = await starts.load(choosing.variant);
  return () => {
    const start = starts.of(choosing.variant) ?? starts.last ?? first;
    const looks = h("div", { class: "row" }, boardChoice(choosing), facesChoice(PLAY.faces, false));
    return heianPage("heian", choosing, [
      h("div", { class: "stack" }, text(choosing)),
      h("div", { class: "aside" }, card(null, looks, board(start), departures(choosing), ways(choosing))),
    ]);
  };
}
