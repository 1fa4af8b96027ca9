// An adult's game by post. Nothing here leads to an answer until the game is over.

import { card } from "../adult/widgets.js";
import { outcomeText } from "../adult/words.js";
import { opponent } from "../board/geometry.js";
import { board } from "../board/view.js";
import { t } from "../core/i18n.js";
import { reviewAddress } from "../game/addresses.js";
import { PLAY } from "../text/adult.js";
import { SIDES } from "../text/common.js";
import { ONLINE } from "../text/online.js";
import { button, linkButton, PRIMARY } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/html.js";
import { asSaved } from "./kept.js";
import { movesCard } from "./parts.js";
import { openByPost } from "./post-session.js";
import { sharing } from "./sharing.js";

/** @param {import("../ui/shell.js").Visit} visit */
export async function open(visit) {
  const { game, variant } = await openByPost(visit, false);
  let [bottom] = game.record.sides;
  const flip = () => {
    bottom = opponent(bottom);
  };
  const resign = () => {
    confirmed(PLAY.resignQuestion, PLAY.resign).then((yes) => yes && game.resign());
  };
  return () => {
    const { record, view, takesMove, address, turn } = game;
    const status = t(address ? PLAY.toMove : ONLINE.yourTurn, { side: t(SIDES[turn]) });
    return h(
      "main",
      { class: "desk" },
      board({ variant, position: view, bottom, onMove: takesMove && ((move) => game.play(move)) }),
      h(
        "div",
        { class: "panel" },
        card(
          null,
          h("p", { class: "verdict", role: "status" }, record.outcome ? outcomeText(record.outcome) : status),
          (address || !record.outcome) && h("p", { class: "note" }, t(address ? ONLINE.sendThis : ONLINE.moveFirst)),
          address && sharing({ address, label: ONLINE.moveLink }),
          h(
            "div",
            { class: "row" },
            record.outcome && linkButton("search", PLAY.review, reviewAddress(asSaved(record)), PRIMARY),
            game.canRethink && button("undo", ONLINE.rethink, () => game.rethink()),
            takesMove && button("flag", PLAY.resign, resign),
            takesMove && view.can_declare && button("check", PLAY.declare, () => game.play(null)),
          ),
        ),
        movesCard(variant, view.history, flip),
      ),
    );
  };
}
