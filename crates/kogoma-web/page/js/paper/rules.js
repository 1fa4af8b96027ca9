// A game's rules on one page.

import { nameOf, t } from "../core/i18n.js";
import { GAME_RULES, RULES } from "../text/paper.js";
import { h } from "../ui/html.js";
import { CELL, diagram, leaf, pieceAt } from "./drawing.js";

/** @import { Layout, VariantInfo } from "#api" */

/**
 * A piece amid its neighbouring squares, with a dot on each that it can step to.
 * @param {VariantInfo} variant
 * @param {string} kind
 */
function reach(variant, kind) {
  const info = variant.pieces[kind];
  const squares = Array.from({ length: 9 }, (_, n) =>
    h("rect", { class: "square", x: (n % 3) * CELL, y: Math.floor(n / 3) * CELL, width: CELL, height: CELL }),
  );
  const dots = info.steps.map(([right, forward]) =>
    h("circle", { cx: (1.5 + right) * CELL, cy: (1.5 - forward) * CELL, r: 19 }),
  );
  const piece = pieceAt(variant, { kind, side: "sente" }, { x: 1.5 * CELL, y: 1.5 * CELL, size: 132 });
  const picture = h("svg", { class: "drawing", viewBox: "-3 -3 306 306", "aria-hidden": true }, squares, dots, piece);
  return h("figure", {}, picture, h("figcaption", {}, nameOf(info)));
}

/**
 * @param {VariantInfo} variant
 * @param {Layout} start
 */
export function rulesPage(variant, start) {
  const { playing, winning } = GAME_RULES[variant.name];
  const items = (/** @type {Phrase[]} */ phrases) => phrases.map((phrase) => h("li", {}, t(phrase)));
  const kinds = Object.keys(variant.pieces).sort((a, b) => a.length - b.length);
  const figures = kinds.map((kind) => reach(variant, kind));
  return leaf(
    `rules-card ${variant.name}`,
    h("h2", {}, t(RULES.title, { game: nameOf(variant) })),
    h(
      "div",
      { class: "pictures" },
      h("div", {}, h("h3", {}, t(RULES.start)), diagram(variant, start, { label: t(RULES.start), handless: true })),
      h("div", {}, h("h3", {}, t(RULES.moves)), h("div", { class: "reaches" }, figures)),
    ),
    h("div", {}, h("h3", {}, t(RULES.playing)), h("ol", {}, items(playing))),
    h("div", {}, h("h3", {}, t(RULES.winning)), h("ul", {}, items(winning))),
    h("small", { class: "authors" }, t(RULES.credit)),
  );
}
