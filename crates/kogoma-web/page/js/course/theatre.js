// The screen round a drill: the owl and what it says, the board, and the buttons.

import { motionTime } from "../board/animation.js";
import { board } from "../board/view.js";
import { bigButton, bubble, soundButton } from "../child/parts.js";
import { t } from "../core/i18n.js";
import { settings } from "../core/settings.js";
import { CHILD } from "../text/child.js";
import { COMMON } from "../text/common.js";
import { ECHO } from "../ui/gestures.js";
import { art, h } from "../ui/html.js";

/** @import { LegalMove, Side, VariantInfo } from "#api" */
/** @import { Child } from "../ui/html.js" */
/** @import { Drill } from "./drill.js" */

/** How long an arrow is looked at, in milliseconds. */
const GLANCE = 900;

/** For the one button that leads on. */
export const ONWARD = { class: "big wide primary", autofocus: true };

/** @param {LegalMove} [move] */
export function pace(move) {
  return move ? Math.max(motionTime(move, true), ECHO) : GLANCE;
}

/**
 * The buttons while she is solving.
 * @param {Drill} drill
 * @param {Child} [more]
 */
export function solvingButtons(drill, more) {
  if (drill.phase === "wrong") return [bigButton("undo", CHILD.again, () => drill.retry(), ONWARD)];
  const idle = { "aria-disabled": drill.phase !== "turn" };
  return [more, settings.get().hints && bigButton("hint", COMMON.hint, () => drill.hint(), idle), soundButton()];
}

/**
 * @param {Drill} drill
 * @param {{title: Phrase, variant: VariantInfo, faces: Faces, bottom?: Side, badge?: Child, buttons: Child}} setting
 * @param {Child} [overlay]
 */
export function theatre(drill, { title, badge, buttons, ...look }, overlay) {
  const { position, arrows, stars, speech, phase } = drill;
  const onMove = phase === "turn" && ((/** @type {LegalMove} */ move) => drill.play(move));
  return h(
    "main",
    { class: "arena", "data-phase": phase },
    h("h1", { class: "spoken" }, t(title)),
    h("div", { class: "seat far" }, h("span", { class: "portrait" }, art("owl"), badge), bubble(speech)),
    position && board({ ...look, position, arrows, stars, onMove, child: true }),
    h("div", { class: "seat near" }, h("div", { class: "buttons" }, buttons)),
    overlay,
  );
}
