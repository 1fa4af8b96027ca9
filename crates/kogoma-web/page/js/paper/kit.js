// A board, and a page of pieces to cut out.

import { nameOf, t } from "../core/i18n.js";
import { KIT, PAPER } from "../text/paper.js";
import { h } from "../ui/html.js";
import { CELL, centre, grid, leaf, pieceAt } from "./drawing.js";

/** @import { Layout, VariantInfo } from "#api" */

/** In millimetres: the width of a page between its margins, and the height that a board may have. */
const [WIDTH, HEIGHT] = [182, 216];
/** How much of its square a piece covers. */
const FIT = 0.82;

/**
 * Each player reads, at the far end, what it means to get there.
 * @param {VariantInfo} variant
 * @param {Layout} start
 * @param {number} square In millimetres.
 */
function boardPage(variant, start, square) {
  const [width, height, margin] = [variant.files * CELL, variant.ranks * CELL, (12 / square) * CELL];
  const words = t(variant.goal ? KIT.goal : KIT.zone);
  const sign = (/** @type {number} */ turn) => {
    const place = { x: width / 2, y: -margin * 0.3, transform: `rotate(${turn} ${width / 2} ${height / 2})` };
    return h("text", { ...place, class: "sign", "font-size": margin * 0.6 }, words);
  };
  const ghosts = Object.entries(start.board).map(([at, { kind, side }]) =>
    pieceAt(variant, { kind, side: "sente" }, { ...centre(variant, at), size: 56, turned: side === "gote" }),
  );
  const viewBox = `-2 ${-margin} ${width + 4} ${height + 2 * margin}`;
  const props = { class: "drawing", viewBox, "--mm": ((width + 4) / CELL) * square };
  const picture = [grid(variant), h("g", { class: "ghosts" }, ghosts), sign(0), sign(180)];
  return leaf("kit", h("svg", { ...props, role: "img", "aria-label": nameOf(variant) }, picture));
}

/**
 * All have one shape, since a piece changes sides. One that promotes has its back beside it, to be folded under.
 * @param {VariantInfo} variant
 * @param {Layout} start
 * @param {number} size In millimetres.
 */
function piecesPage(variant, start, size) {
  const standing = Object.values(start.board).map(({ kind }) => kind);
  const faces = (/** @type {string} */ kind) => (variant.pieces[`+${kind}`] ? [kind, `+${kind}`] : [kind]);
  const strips = Object.keys(variant.pieces).flatMap((kind) => standing.filter((it) => it === kind).map(faces));
  const cutouts = strips.map((strip) => {
    const width = strip.length * CELL;
    return h(
      "svg",
      { class: "drawing", viewBox: `0 0 ${width} ${CELL}`, "--mm": strip.length * size, "aria-hidden": true },
      h("rect", { class: "cut", width, height: CELL }),
      strip.length > 1 && h("path", { class: "fold", d: `M${CELL} 0V${CELL}` }),
      strip.map((kind, n) => pieceAt(variant, { kind, side: "sente" }, { x: (n + 0.5) * CELL, y: CELL / 2, size: 92 })),
    );
  });
  const steps = [KIT.cut, KIT.fold, KIT.point].map((step) => h("li", {}, t(step)));
  return leaf(
    "kit",
    h("h2", {}, t(KIT.pieces, { game: nameOf(variant) })),
    h("ol", {}, steps),
    h("div", { class: "cutouts", role: "img", "aria-label": t(PAPER.kit) }, cutouts),
  );
}

/**
 * @param {VariantInfo} variant
 * @param {Layout} start
 */
export function kitPages(variant, start) {
  const square = Math.min(WIDTH / variant.files, HEIGHT / variant.ranks);
  return [boardPage(variant, start, square), piecesPage(variant, start, square * FIT)];
}
