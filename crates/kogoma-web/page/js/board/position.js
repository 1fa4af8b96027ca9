// What a board shows. No rules are needed for any of this: each legal move says what it does.

import { opponent, originOf } from "./geometry.js";

/** @import { Layout, LegalMove, View } from "#api" */

/** @typedef {Layout & Partial<Pick<View, "moves" | "checks" | "last">>} Position */
/** @typedef {{from: string, to: string, tone: "hint" | "danger"}} Arrow */

/**
 * The position after a move, to show until the back end has described it. Nothing can be moved in it.
 * @param {Position} position
 * @param {LegalMove} move
 * @returns {Position}
 */
export function afterMove({ turn, ...layout }, move) {
  const { board, hands } = structuredClone({ board: layout.board, hands: layout.hands });
  if (move.from) delete board[move.from];
  else hands[turn][move.kind] -= 1;
  if (move.gains) hands[turn][move.gains] = (hands[turn][move.gains] ?? 0) + 1;
  board[move.to] = { kind: move.becomes, side: turn };
  return { turn: opponent(turn), board, hands, last: { from: move.from, to: move.to } };
}

/**
 * A text that is the same for the same pieces in the same places.
 * @param {Layout} layout
 */
export function fingerprint({ board, hands }) {
  const standing = Object.entries(board).map(([square, { side, kind }]) => square + side + kind);
  const held = Object.entries(hands).flatMap(([side, hand]) =>
    Object.entries(hand).flatMap(([kind, count]) => (count > 0 ? side + kind + count : [])),
  );
  return [...standing, ...held].sort().join();
}

/**
 * The move that leads from one position to the other, if one does.
 * @param {Position} before
 * @param {Position} after
 */
export function moveBetween(before, after) {
  const candidates = before.moves?.filter(({ from, to }) => from === after.last?.from && to === after.last.to);
  return candidates?.find((move) => fingerprint(afterMove(before, move)) === fingerprint(after));
}

/**
 * The arrow that points out a move; none if the position has no such move.
 * @param {Position | null | undefined} position
 * @param {string | null | undefined} usi
 * @param {Arrow["tone"]} [tone]
 * @returns {Arrow[]}
 */
export function arrowsFor(position, usi, tone = "hint") {
  const move = position?.moves?.find((legal) => legal.usi === usi);
  return position && move ? [{ from: originOf(move, position.turn), to: move.to, tone }] : [];
}
