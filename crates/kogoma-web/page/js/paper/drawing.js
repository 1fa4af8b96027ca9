// Boards and pieces as line drawings, which need no colour and no printed background.

import { pieceView } from "../board/faces.js";
import { coordinates, rankOf, slotOf, squareRows } from "../board/geometry.js";
import { h } from "../ui/html.js";

/** @import { Layout, Side, VariantInfo } from "#api" */
/** @import { Child } from "../ui/html.js" */

/** The side of a square, in a drawing's units. */
export const CELL = 100;
const STAR = "M0-34 10-11 34-10 16 6 21 30 0 17-21 30-16 6-34-10-10-11Z";

/**
 * A piece about a point. Gote's is upside down.
 * @param {VariantInfo} variant
 * @param {{kind: string, side: Side, faces?: Faces}} piece
 * @param {{x: number, y: number, size?: number, turned?: boolean}} place
 */
export function pieceAt(variant, { kind, side, faces = "animals" }, { x, y, size = 90, turned = side === "gote" }) {
  const box = { x: -size / 2, y: -size / 2, width: size, height: size };
  const transform = `translate(${x} ${y}) rotate(${turned ? 180 : 0})`;
  return h("g", { transform }, h("svg", box, pieceView(variant.pieces[kind], side, faces)));
}

/**
 * The middle of a square.
 * @param {VariantInfo} variant
 * @param {string} square
 */
export function centre({ files }, square) {
  return { x: (files - Number.parseInt(square, 10) + 0.5) * CELL, y: (rankOf(square) - 0.5) * CELL };
}

/**
 * The squares. The goals, or the ranks of promotion, are shaded.
 * @param {VariantInfo} variant
 */
export function grid(variant) {
  const { files, ranks } = variant;
  const zone = variant.goal ? 1 : variant.zone;
  const cells = squareRows(variant, "sente").flatMap((row, rank) =>
    row.map((_, file) => {
      const shade = rank < zone || rank >= ranks - zone ? "square far" : "square";
      return h("rect", { class: shade, x: file * CELL, y: rank * CELL, width: CELL, height: CELL });
    }),
  );
  return [cells, h("rect", { class: "edge", width: files * CELL, height: ranks * CELL })];
}

/**
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
function arrow(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [tip, angle] = [Math.hypot(dx, dy) - 4, (Math.atan2(dy, dx) * 180) / Math.PI];
  const d = `M26-7H${tip - 32}V-21L${tip} 0 ${tip - 32} 21V7H26Z`;
  return h("path", { class: "pointer", d, transform: `translate(${from.x} ${from.y}) rotate(${angle})` });
}

/**
 * A position, with gote's hand above the board and sente's below.
 * @param {VariantInfo} variant
 * @param {Layout} layout
 * @param {{label: string, faces?: Faces, stars?: string[], arrows?: {from: string, to: string}[], named?: boolean, handless?: boolean}} options
 */
export function diagram(variant, { board, hands }, { label, faces, stars = [], arrows = [], named, handless }) {
  const [width, height] = [variant.files * CELL, variant.ranks * CELL];
  /** @type {Map<string, {x: number, y: number}>} */
  const slots = new Map();
  const held = /** @type {Side[]} */ (["sente", "gote"]).map((side) => {
    const kinds = variant.hand.flatMap((kind) => Array(hands[side][kind] ?? 0).fill(kind));
    const step = Math.min(76, (width - 76) / Math.max(kinds.length - 1, 1));
    return kinds.map((kind, n) => {
      const at = side === "sente" ? { x: width - 38 - n * step, y: height + 46 } : { x: 38 + n * step, y: -46 };
      slots.set(slotOf(side, kind), at);
      return pieceAt(variant, { kind, side, faces }, { ...at, size: 74 });
    });
  });
  const where = (/** @type {string} */ place) => slots.get(place) ?? centre(variant, place);
  const rows = squareRows(variant, "sente");
  const names = named && [
    rows[0].map((at) => h("text", { x: where(at).x, y: -10 }, coordinates(variant, at)[0])),
    rows.map(([at]) => h("text", { x: width + 20, y: where(at).y + 9 }, coordinates(variant, at)[1])),
  ];
  const [side, top] = [named ? 38 : 4, handless ? 4 : named ? 116 : 86];
  const viewBox = `-4 ${-top} ${width + 4 + side} ${height + top + (handless ? 4 : 86)}`;
  return h(
    "svg",
    { class: "drawing", viewBox, role: "img", "aria-label": label },
    grid(variant),
    Object.entries(board).map(([square, piece]) => pieceAt(variant, { ...piece, faces }, where(square))),
    held[0],
    h("g", { transform: `translate(0 ${named ? -30 : 0})` }, held[1]),
    h("g", { class: "names" }, names),
    stars.map((at) =>
      h("path", { class: "choice-star", d: STAR, transform: `translate(${where(at).x} ${where(at).y})` }),
    ),
    arrows.map(({ from, to }) => arrow(where(from), where(to))),
  );
}

/** What the licence of the animals' pictures asks each page to say. */
const CREDIT = "Pictures: Twemoji © Twitter and others, CC BY 4.0";

/**
 * One printed page.
 * @param {string} kind
 * @param {...Child} content
 */
export function leaf(kind, ...content) {
  const credit = h("small", { class: "credit", lang: "en" }, `Kogoma · ${CREDIT}`);
  return h("section", { class: "leaf" }, h("div", { class: `sheet-of ${kind}` }, content, credit));
}
