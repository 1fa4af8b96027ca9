// The squares, the hands and the words for them.

import { nameOf, t } from "../core/i18n.js";
import { BOARD, COLOURS, SIDES } from "../text/common.js";
import { art, classes, h, memo } from "../ui/html.js";
import { pieceView } from "./faces.js";
import { coordinates, opponent, originOf, rankOf, slotOf, spokenSquare, squareRows } from "./geometry.js";

/** @import { LegalMove, Placed, Side, VariantInfo } from "#api" */
/** @import { Child } from "../ui/html.js" */
/** @import { BoardProps } from "./view.js" */

/**
 * A board's props with what it remembers by itself.
 * @typedef {BoardProps & {faces: Faces, bottom: Side, moves: LegalMove[], tabStop: string | null}} Scene
 */

/**
 * @param {Scene} scene
 * @param {Side} side
 */
function sideName({ child }, side) {
  return t((child ? COLOURS : SIDES)[side]);
}

/**
 * @param {Scene} scene
 * @param {Placed} piece
 */
export function pieceName(scene, { kind, side }) {
  return t(BOARD.piece, { side: sideName(scene, side), piece: nameOf(scene.variant.pieces[kind]) });
}

/**
 * @param {Scene} scene
 * @param {string} place
 */
export function placeName({ variant, child, bottom }, place) {
  const [, kind] = place.split(":");
  if (kind) return nameOf(variant.pieces[kind]);
  const [row, column] = [rankOf(place) - 1, variant.files - Number.parseInt(place, 10)];
  const seen =
    bottom === "sente" ? { row, column } : { row: variant.ranks - 1 - row, column: variant.files - 1 - column };
  return spokenSquare(variant, place, child ? seen : null);
}

/**
 * @param {Scene} scene
 * @param {string | null | undefined} place
 */
export function movesFrom({ moves, position }, place) {
  return place ? moves.filter((move) => originOf(move, position.turn) === place) : [];
}

/**
 * @param {Scene} scene
 * @param {Placed} piece
 */
export function picture({ variant, faces }, { kind, side }) {
  return pieceView(variant.pieces[kind], side, faces);
}

/**
 * @param {Scene} scene
 * @param {Placed | undefined} piece
 */
function holder(scene, piece) {
  const inputs = piece && [scene.variant.pieces[piece.kind], piece.side, scene.faces];
  return h("span", { class: "holder" }, piece && inputs && memo({ inputs, view: () => picture(scene, piece) }));
}

/**
 * @param {Scene} scene
 * @param {string} place
 * @param {Placed | undefined} piece
 * @param {(string | false | undefined)[]} more Classes.
 */
function placeProps(scene, place, piece, more) {
  return {
    class: classes(...more, place === scene.lifted && "lifted", movesFrom(scene, place).length > 0 && "movable"),
    "data-place": place,
    "data-piece": piece ? slotOf(piece.side, piece.kind) : "",
  };
}

/**
 * @param {VariantInfo} variant
 * @param {string} square
 */
function ground({ goal, zone, ranks }, square) {
  const rank = rankOf(square);
  if (goal) return rank === 1 ? "goal for-sente" : rank === ranks && "goal for-gote";
  return (rank <= zone || rank > ranks - zone) && "zone";
}

/**
 * @param {Scene} scene
 * @param {string} square
 * @param {{row: number, column: number, arrivals: string[]}} where The arrivals are the lifted piece's moves here.
 */
function cell(scene, square, { row, column, arrivals }) {
  const { variant, position, tags, stars, tabStop } = scene;
  const [piece, starred, floor] = [position.board[square], stars?.includes(square), ground(variant, square)];
  const tag = arrivals.length > 0 ? [...(tags ?? [])].find(([usi]) => arrivals.includes(usi))?.[1] : undefined;
  const words = [
    placeName(scene, square),
    piece ? pieceName(scene, piece) : t(starred ? BOARD.star : BOARD.empty),
    floor && t(variant.goal ? BOARD.goal : BOARD.zone),
    arrivals.length > 0 && t(BOARD.reachable),
    tag?.text,
  ];
  const props = placeProps(scene, square, piece, [
    "cell",
    floor,
    arrivals.length > 0 && "target",
    (square === position.last?.to || square === position.last?.from) && "last",
    position.checks?.some((attack) => attack.to === square) && "checked",
  ]);
  // The grid is one stop for the Tab key, at the square last visited.
  const stop = tabStop ? square === tabStop : row === variant.ranks - 1 && column === 0;
  return h(
    "div",
    {
      ...props,
      role: "gridcell",
      tabindex: stop ? 0 : -1,
      "data-row": row,
      "data-column": column,
      "aria-label": words.filter(Boolean).join(", "),
      "aria-selected": square === scene.lifted,
    },
    holder(scene, piece),
    starred && h("span", { class: "star" }, art("star")),
    tag && h("span", { class: `tag ${tag.tone}` }, tag.text),
  );
}

/**
 * @param {Scene} scene
 * @param {Side} side
 */
function hand(scene, side) {
  const slots = scene.variant.hand.map((kind) => {
    const [place, n] = [slotOf(side, kind), scene.position.hands[side][kind] ?? 0];
    const [piece, usable] = [n > 0 ? { side, kind } : undefined, n > 0 || scene.onPress !== undefined];
    const props = {
      ...placeProps(scene, place, piece, ["slot"]),
      role: "button",
      tabindex: usable ? 0 : -1,
      "data-count": n,
      "data-repeats": scene.onPress !== undefined,
      "aria-label": t(BOARD.held, { piece: pieceName(scene, { side, kind }), n }),
      "aria-disabled": !usable,
      "aria-pressed": place === scene.lifted,
    };
    return h("div", props, holder(scene, piece));
  });
  const label = t(BOARD.hand, { side: sideName(scene, side) });
  const props = { class: `hand ${side} ${side === scene.bottom ? "near" : "far"}`, role: "group", "aria-label": label };
  return slots.length > 0 && h("div", props, slots);
}

/** @param {Scene} scene */
export function tableView(scene) {
  const { variant, bottom, faces, child } = scene;
  const [rows, reach] = [squareRows(variant, bottom), movesFrom(scene, scene.lifted)];
  const ranks = rows.map((squares, row) => {
    const cells = squares.map((square, column) => {
      const arrivals = reach.filter(({ to }) => to === square).map(({ usi }) => usi);
      return cell(scene, square, { row, column, arrivals });
    });
    return h("div", { class: "rank", role: "row" }, cells);
  });
  /** @type {(edge: string, squares: string[], part: number) => Child} */
  const labels = (edge, squares, part) => {
    const names = squares.map((square) => h("span", {}, coordinates(variant, square)[part]));
    return !child && h("div", { class: edge, "aria-hidden": true }, names);
  };
  const firstFile = rows.map((row) => row[0]);
  return h(
    "div",
    { class: `table ${faces === "kanji" || !variant.animals ? "wood" : "soft"} bottom-${bottom}` },
    hand(scene, opponent(bottom)),
    h(
      "div",
      { class: "frame" },
      h("div", { class: "grid", role: "grid", "aria-label": t(BOARD.board) }, ranks),
      labels("files", rows[0], 0),
      labels("ranks", firstFile, 1),
    ),
    hand(scene, bottom),
    h("svg", { class: "arrows", "aria-hidden": true }),
  );
}
