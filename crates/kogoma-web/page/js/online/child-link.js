// A child's game by link: first the invitation, then the board.

import { currentChild } from "../child/children.js";
import { bigButton, homeLink, titleBar } from "../child/parts.js";
import { t } from "../core/i18n.js";
import { whyButton } from "../course/entry.js";
import { CHILD } from "../text/child.js";
import { FAR } from "../text/far.js";
import { ONLINE } from "../text/online.js";
import { art, h } from "../ui/html.js";
import { childTable } from "./child-table.js";
import { asSaved, farAddress } from "./kept.js";
import { openByLink } from "./session.js";
import { sharing } from "./sharing.js";

/** @param {import("../ui/shell.js").Visit} visit */
export async function open(visit) {
  const { session, goOn } = await openByLink(visit, true);
  const { game } = session;
  const { record } = game;

  /** @param {import("#api").Side} side */
  const after = (side) => {
    const again = game.state.rematch ? goOn : () => game.act({ type: "offer", offer: "rematch", side });
    const plays = record.sides.length > 0;
    return [
      plays && whyButton(asSaved(record), side),
      (plays || game.state.rematch) && bigButton("again", CHILD.again, again, { class: "big primary" }),
    ];
  };
  const portrait = (/** @type {import("#api").Side} */ side) =>
    art(record.sides.includes(side) ? currentChild().picture : "globe");

  return () => {
    if (!record.invitation || game.state.outcome) return childTable(session, { portrait, exit: homeLink(), after });
    return h(
      "main",
      { class: "choices far-invitation" },
      titleBar(FAR.showThis),
      sharing({ address: farAddress({ ...record, child: true }, { seat: record.invitation }), label: ONLINE.seatLink }),
      h("p", { class: "far-waiting" }, h("span", { class: "spinner" }), t(FAR.waitingForThem)),
    );
  };
}
