// The parts of a board that don't change from move to move.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { BOARD } from "../text/common.js";
import { coordinates, opponent, rankOf, slotOf, squareRows } from "./geometry.js";

/**
 * @param {VariantInfo} variant
 * @param {string} square
 */
function cellClass({ goal, zone, ranks }, square) {
  const rank = rankOf(square);
  if (goal && rank === 1) return "cell goal for-sente";
  if (goal && rank === ranks) return "cell goal for-gote";
  return !goal && (rank <= zone || rank > ranks - zone) ? "cell zone" : "cell";
}

/**
 * Builds the grid and both hands.
 * @param {VariantInfo} variant
 * @param {Side} bottom
 * @param {{labelled: boolean, sideName: (side: Side) => string}} options
 */
export function buildScenery(variant, bottom, { labelled, sideName }) {
  const places = /** @type {Map<string, HTMLElement>} */ (new Map());
  /**
   * @param {string} place
   * @param {import("../core/dom.js").Attributes} attributes
   */
  const add = (place, attributes) => {
    const element = h("div", { "data-place": place, "data-key": place, ...attributes }, h("span", { class: "holder" }));
    places.set(place, element);
    return element;
  };

  const rows = squareRows(variant, bottom);
  const cells = rows.map((squares, row) =>
    squares.map((square, column) => {
      const first = row === rows.length - 1 && column === 0;
      const at = { "data-row": row, "data-column": column };
      return add(square, { class: cellClass(variant, square), role: "gridcell", tabindex: first ? 0 : -1, ...at });
    }),
  );
  const grid = h(
    "div",
    { class: "grid", role: "grid", "aria-label": t(BOARD.board) },
    cells.map((row) => h("div", { class: "rank", role: "row" }, row)),
  );

  /**
   * @param {string} edge
   * @param {string[]} squares
   * @param {number} part
   */
  const labels = (edge, squares, part) =>
    h(
      "div",
      { class: edge, "aria-hidden": true },
      squares.map((square) => h("span", {}, coordinates(variant, square)[part])),
    );
  const edges = labelled && [
    labels("files", rows[0], 0),
    labels(
      "ranks",
      rows.map((row) => row[0]),
      1,
    ),
  ];

  /** @param {Side} side */
  const hand = (side) =>
    variant.hand.length > 0 &&
    h(
      "div",
      {
        class: `hand ${side} ${side === bottom ? "near" : "far"}`,
        role: "group",
        "aria-label": t(BOARD.hand, { side: sideName(side) }),
      },
      variant.hand.map((kind) => add(slotOf(side, kind), { class: "slot", role: "button" })),
    );
  return { places, parts: [hand(opponent(bottom)), h("div", { class: "frame" }, grid, edges), hand(bottom)] };
}
