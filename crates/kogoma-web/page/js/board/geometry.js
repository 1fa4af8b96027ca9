// A place is a square by its USI name ("2c"), or a hand's slot ("sente:P").

import { language, t } from "../core/i18n.js";
import { BOARD } from "../text/common.js";

/** @import { LegalMove, Side, VariantInfo } from "#api" */

/** @type {Side[]} */
export const BOTH_SIDES = ["sente", "gote"];

const KANJI_RANKS = "一 二 三 四 五 六 七 八 九 十 十一 十二 十三".split(" ");
const LARGEST_CELL = 168;

/**
 * @param {Side} side
 * @returns {Side}
 */
export function opponent(side) {
  return side === "sente" ? "gote" : "sente";
}

/**
 * @param {Side} side
 * @param {string} kind
 */
export function slotOf(side, kind) {
  return `${side}:${kind}`;
}

/**
 * @param {Pick<LegalMove, "from" | "kind">} move
 * @param {Side} side
 */
export function originOf(move, side) {
  return move.from ?? slotOf(side, move.kind);
}

/**
 * The squares' names, row by row, as the side at the bottom sees them.
 * @param {VariantInfo} variant
 * @param {Side} bottom
 */
export function squareRows({ files, ranks }, bottom) {
  const rows = Array.from({ length: ranks }, (_, rank) =>
    Array.from({ length: files }, (_, column) => `${files - column}${String.fromCharCode(97 + rank)}`),
  );
  return bottom === "sente" ? rows : rows.map((row) => row.reverse()).reverse();
}

/**
 * A square's rank, from 1 on gote's side.
 * @param {string} square
 */
export function rankOf(square) {
  return square.charCodeAt(square.length - 1) - 96;
}

/**
 * A square's file and rank as players write them.
 * @param {VariantInfo} variant
 * @param {string} square
 */
export function coordinates({ files, lettered }, square) {
  const [file, rank] = [Number.parseInt(square, 10), rankOf(square)];
  if (lettered) return [String.fromCharCode(65 + files - file), String(rank)];
  return [String(file), { kana: String(rank), ja: KANJI_RANKS[rank - 1], en: square.slice(-1) }[language()]];
}

/**
 * A square's spoken name. A child's counts from the corner, and so needs no letter.
 * @param {VariantInfo} variant
 * @param {string} square
 * @param {{row: number, column: number} | null} forChild
 */
export function spokenSquare(variant, square, forChild) {
  if (forChild) return t(BOARD.place, { row: forChild.row + 1, column: forChild.column + 1 });
  return coordinates(variant, square).join(variant.lettered || language() !== "kana" ? "" : " ");
}

/**
 * The largest board that fits a box, with the hands above and below it or at its sides.
 * @param {VariantInfo} variant
 * @param {{width: number, height: number}} box
 * @param {number} frame What the board's border and coordinates take, in pixels.
 */
export function fit({ files, ranks, hand }, box, frame) {
  const [width, height] = [box.width - frame, box.height - frame];
  const [hands, gaps] = hand.length > 0 ? [2, 16] : [0, 0];
  const stacked = Math.min(width / files, (height - gaps) / (ranks + hands));
  const beside = Math.min((width - gaps) / (files + hands), height / ranks);
  // A hand belongs in front of its owner, unless that costs the board too much.
  const aside = beside > stacked * 1.12;
  const cell = Math.max(12, Math.floor(Math.min(aside ? beside : stacked, LARGEST_CELL)));
  const along = cell * (aside ? ranks : files);
  return { cell, slot: Math.floor(Math.min(cell, along / Math.max(hand.length, 1))), beside: aside };
}
