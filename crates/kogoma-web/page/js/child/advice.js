// What a child is told about a position and about a move. The back end has said what each move brings about.

import { nameOf, t, term } from "../core/i18n.js";
import { CHILD, CHILD_REASONS } from "../text/child.js";

/** @import { LegalMove, VariantInfo, View } from "#api" */
/** @import { Arrow } from "../board/position.js" */

/**
 * @param {View} view
 * @param {LegalMove} move
 */
export function wins({ turn }, { outcome }) {
  return outcome?.winner === turn;
}

/**
 * @param {View} view
 * @param {LegalMove} move
 */
function endsInDefeat({ turn }, { outcome }) {
  return !!outcome?.winner && outcome.winner !== turn;
}

/**
 * Whether a move ends the game in defeat, or lets the lion be caught.
 * @param {View} view
 * @param {LegalMove} move
 */
export function loses(view, move) {
  return move.dangers.length > 0 || endsInDefeat(view, move);
}

/**
 * What can't wait. A lion in its goal comes before a check, since fleeing would lose.
 * @param {View} view
 */
export function alarm(view) {
  if (view.moves.some((move) => endsInDefeat(view, move) && move.outcome?.reason === "try")) return t(CHILD.catchNow);
  return view.checks.length > 0 ? t(CHILD.check) : null;
}

/**
 * Why a move loses, with the arrows that show it.
 * @param {View} view
 * @param {LegalMove} move One that loses.
 * @param {VariantInfo} variant
 * @returns {{words: string, arrows: Arrow[]}}
 */
export function peril(view, { dangers, outcome }, variant) {
  if (outcome?.reason === "try") return { words: t(CHILD.lionEscapes), arrows: [] };
  if (outcome) return { words: `${term(CHILD_REASONS, outcome.reason)} ${t(CHILD.wouldLose)}`, arrows: [] };
  const arrows = dangers.flatMap(({ from, to }) => (from ? { from, to, tone: /** @type {const} */ ("danger") } : []));
  return { words: t(CHILD.wouldBeCaught, { piece: nameOf(variant.pieces[view.board[arrows[0].from].kind]) }), arrows };
}
