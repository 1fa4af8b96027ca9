// An adult's game by link, to play or to watch. Nothing here leads to an answer until the game is over.

import { card } from "../adult/widgets.js";
import { markedSide, outcomeText } from "../adult/words.js";
import { BOTH_SIDES, opponent } from "../board/geometry.js";
import { board } from "../board/view.js";
import { t } from "../core/i18n.js";
import { reviewAddress } from "../game/addresses.js";
import { PLAY } from "../text/adult.js";
import { SIDES } from "../text/common.js";
import { STICKERS } from "../text/far.js";
import { OFFERED, OFFERS, ONLINE } from "../text/online.js";
import { button, linkButton, PRIMARY, toggle } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { art, classes, h } from "../ui/html.js";
import { explain } from "../ui/notices.js";
import { asSaved, farAddress } from "./kept.js";
import { clockView, movesCard, STICKER_NAMES, stickerView } from "./parts.js";
import { openByLink } from "./session.js";
import { sharing } from "./sharing.js";

/** @import { Proposal, Side } from "#api" */
/** @import { LiveGame } from "./live-game.js" */

/** @param {LiveGame} game */
function statusText({ state, record, view }) {
  if (state.outcome) return outcomeText(state.outcome);
  if (record.pending) return t(ONLINE.sending);
  const check = view?.checks.length ? ` — ${t(PLAY.check)}` : "";
  return t(record.sides.includes(state.turn) ? ONLINE.yourTurn : PLAY.toMove, { side: t(SIDES[state.turn]) }) + check;
}

/** @param {import("./session.js").Session} session */
function scoreboard(session) {
  const { state, record } = session.game;
  const rows = BOTH_SIDES.map((side) =>
    h(
      "div",
      { class: classes("player", !state.outcome && state.turn === side && "to-move") },
      h("strong", {}, markedSide(side)),
      record.sides.includes(side) ? t(PLAY.you) : state.vacant.includes(side) && t(ONLINE.vacant),
      stickerView(session, side),
      clockView(session, side),
    ),
  );
  return h("div", { class: "players" }, rows);
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
function offerView(game, side) {
  if (!game.state.offer) return null;
  const { by, offer } = game.state.offer;
  const decline = () => game.act({ type: "decline", side });
  const accept = () => game.act({ type: "accept", offer, side });
  return h(
    "div",
    { class: "feedback offer", role: "alert" },
    h("p", {}, t(by === side ? ONLINE.offered : OFFERED[offer])),
    h(
      "div",
      { class: "row" },
      by !== side && button("check", ONLINE.accept, accept, PRIMARY),
      button("close", by === side ? ONLINE.withdraw : ONLINE.decline, decline),
    ),
  );
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
function actions(game, side) {
  const { state } = game;
  /** @type {(picture: import("../ui/icons.js").IconName, offer: Proposal, possible?: boolean) => import("../ui/html.js").Child} */
  const offering = (picture, offer, possible = true) =>
    button(picture, OFFERS[offer], () => game.act({ type: "offer", offer, side }), {
      "aria-disabled": !possible || !!state.offer,
    });
  if (state.outcome) return !state.rematch && game.record.way === "link" && offering("again", "rematch");
  const resign = () => {
    confirmed(PLAY.resignQuestion, PLAY.resign).then(async (yes) => yes && game.act({ type: "resign", side }));
  };
  return [
    offering("undo", "take-back", game.canTakeBack(side)),
    offering("minus", "draw"),
    button("flag", PLAY.resign, resign),
    game.takesMove && game.view?.can_declare && button("check", PLAY.declare, () => game.play(null)),
  ];
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
function stickers(game, side) {
  const buttons = STICKER_NAMES.map((sticker) => {
    const [label, onclick] = [t(STICKERS[sticker]), () => game.act({ type: "sticker", sticker, side })];
    return h("button", { class: "tool", "aria-label": label, title: label, onclick }, art(sticker));
  });
  return h("div", { class: "row", role: "group", "aria-label": t(ONLINE.stickers) }, buttons);
}

/** @param {import("../ui/shell.js").Visit} visit */
export async function open(visit) {
  const { remark, goOn, session } = await openByLink(visit, false);
  const { game, variant } = session;
  const side = game.record.sides.at(0);
  let bottom = side ?? "sente";
  let guestIsChild = false;
  const flip = () => {
    bottom = opponent(bottom);
  };
  return () => {
    const { state, record, position, takesMove } = game;
    const problem = game.failure ?? game.trouble;
    const here = { ...record, child: false };
    const invitation = sharing({
      address: farAddress({ ...record, child: guestIsChild }, { seat: record.invitation }),
      label: ONLINE.seatLink,
    });
    const audience = toggle(ONLINE.forChild, guestIsChild, (on) => {
      guestIsChild = on;
    });
    const invites = record.invitation !== "" && !state.outcome;
    return h(
      "main",
      { class: classes("desk", invites && "invites") },
      position && board({ variant, position, bottom, onMove: takesMove && ((move) => game.play(move)) }),
      h(
        "div",
        { class: "panel" },
        invites &&
          card(ONLINE.invite, h("p", { class: "note" }, t(ONLINE.inviteLead)), invitation, variant.animals && audience),
        card(
          null,
          scoreboard(session),
          h("p", { class: "verdict", role: "status" }, statusText(game)),
          !side && h("p", { class: "note" }, remark(), t(ONLINE.watching)),
          problem && h("div", { class: "feedback loss", role: "alert" }, explain(problem)),
          side && offerView(game, side),
          h(
            "div",
            { class: "row" },
            state.outcome && linkButton("search", PLAY.review, reviewAddress(asSaved(record)), PRIMARY),
            state.rematch && button("onward", ONLINE.toRematch, goOn),
            side && actions(game, side),
          ),
          side && stickers(game, side),
        ),
        movesCard(variant, game.history, flip),
        h(
          "details",
          { class: "card" },
          h("summary", {}, t(ONLINE.letWatch)),
          sharing({ address: farAddress(here), label: ONLINE.watchLink, plain: true }),
        ),
      ),
    );
  };
}
