// A child's game by post: she moves, and then has a letter to send.

import { board } from "../board/view.js";
import { bigButton, bubble, homeLink, titleBar } from "../child/parts.js";
import { wishedFaces } from "../child/wishes.js";
import { t } from "../core/i18n.js";
import { whyButton } from "../course/entry.js";
import { CHILD } from "../text/child.js";
import { COMMON } from "../text/common.js";
import { FAR } from "../text/far.js";
import { ONLINE } from "../text/online.js";
import { art, h } from "../ui/html.js";
import { reallyResigns, verdict } from "./child-table.js";
import { asSaved } from "./kept.js";
import { openByPost } from "./post-session.js";
import { sharing } from "./sharing.js";

/** @param {import("../ui/shell.js").Visit} visit */
export async function open(visit) {
  const { game, variant } = await openByPost(visit, true);
  const [side] = game.record.sides;
  let showsLetter = false;
  const showLetter = (/** @type {boolean} */ shows) => () => {
    showsLetter = shows;
  };
  const resign = () => {
    reallyResigns().then((yes) => yes && game.resign());
  };

  return () => {
    const { record, view, takesMove, address } = game;
    if (address && showsLetter) {
      return h(
        "main",
        { class: "choices far-invitation" },
        titleBar(FAR.sendLetter),
        sharing({ address, label: ONLINE.moveLink }),
        bigButton("back", FAR.toBoard, showLetter(false), { class: "big wide" }),
      );
    }
    /** @type {import("../child/parts.js").Speech} */
    const speech = record.outcome
      ? verdict(record.outcome, side)
      : { text: t(address ? FAR.sendLetter : CHILD.yourTurn), mood: "ready" };
    const buttons = [
      homeLink(),
      game.canRethink && bigButton("undo", COMMON.undo, () => game.rethink()),
      takesMove && !view.can_declare && bigButton(art("flag"), FAR.resign, resign),
      takesMove &&
        view.can_declare &&
        bigButton("flag", CHILD.declare, () => game.play(null), { class: "big primary" }),
      record.outcome && whyButton(asSaved(record), side),
      address && bigButton(art("letter"), FAR.letter, showLetter(true), { class: "big primary" }),
    ];
    const onMove = takesMove && ((/** @type {import("#api").LegalMove} */ move) => game.play(move));
    return h(
      "main",
      { class: "arena" },
      h("h1", { class: "spoken" }, t(FAR.post)),
      h("div", { class: "seat far" }, h("span", { class: "portrait" }, art("letter")), bubble(speech)),
      board({ variant, position: view, faces: wishedFaces(variant), bottom: side, child: true, onMove }),
      h("div", { class: "seat near" }, h("div", { class: "buttons" }, buttons)),
    );
  };
}
