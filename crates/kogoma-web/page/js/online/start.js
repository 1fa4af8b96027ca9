// The adults' way into games by link and by post.

import { card } from "../adult/widgets.js";
import { markedSide } from "../adult/words.js";
import { BOTH_SIDES } from "../board/geometry.js";
import { board } from "../board/view.js";
import { t } from "../core/i18n.js";
import { go, href, ruleSetFrom } from "../core/routes.js";
import { facesFor } from "../core/settings.js";
import { thumbnail } from "../game/thumbnail.js";
import { IS_SITE } from "../site/edition.js";
import { MENU, NAV, PLAY } from "../text/adult.js";
import { ONLINE } from "../text/online.js";
import { button, choice, linkButton, PRIMARY, tool } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { art, h } from "../ui/html.js";
import { asSaved, farAddress, farGames, unfinishedFarGames } from "./kept.js";
import { startByPost } from "./post-game.js";
import { startByLink } from "./session.js";
import { termsForm } from "./terms.js";

/** @import { Side } from "#api" */

/** @param {import("./kept.js").FarGame} game */
function gameRow(game) {
  const facts = [
    t(MENU.moves, { n: game.moves.length }),
    new Date(game.updated).toLocaleDateString(document.documentElement.lang),
  ];
  const forget = () => {
    confirmed(ONLINE.forgetQuestion, MENU.remove).then((yes) => yes && farGames.remove(game.id));
  };
  return h(
    "li",
    { key: game.id },
    h(
      "a",
      { href: farAddress(game) },
      thumbnail({ game: asSaved(game), faces: facesFor }),
      h("strong", {}, t(game.way === "post" ? ONLINE.post : ONLINE.link), " ", game.sides.map(markedSide)),
      h("span", { class: "note" }, facts.join(" / ")),
    ),
    tool("trash", MENU.remove, forget),
  );
}

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ params, signal }) {
  const form = await termsForm(signal, ruleSetFrom(params, "dobutsu"));
  const plan = { byPost: IS_SITE, side: /** @type {Side} */ ("sente") };
  const start = async () => {
    const address = plan.byPost
      ? startByPost(form.spec(), plan.side, false)
      : await startByLink(form.request(), plan.side, false);
    if (!signal.aborted) go(address);
  };
  return () => {
    const going = unfinishedFarGames(false);
    /** @type {[boolean, import("../ui/html.js").Child][]} */
    const ways = [
      [false, [art("globe"), t(ONLINE.link)]],
      [true, [art("letter"), t(ONLINE.post)]],
    ];
    const sides = BOTH_SIDES.map((side) => /** @type {const} */ ([side, markedSide(side)]));
    const lead = plan.byPost ? ONLINE.postLead : IS_SITE ? ONLINE.needsServer : ONLINE.linkLead;
    return h(
      "main",
      { class: "desk form-first" },
      h("div", { class: "preview" }, board({ ...form.shown(), bottom: plan.side })),
      h(
        "div",
        { class: "panel" },
        going.length > 0 && card(ONLINE.going, h("ul", { class: "saved" }, going.map(gameRow))),
        card(
          null,
          h("div", { class: "card-head" }, h("h1", {}, t(ONLINE.title)), linkButton(null, NAV.club, href("club"))),
          choice(ONLINE.way, ways, plan.byPost, (byPost) => Object.assign(plan, { byPost })),
          h("p", { class: "note" }, t(lead)),
          choice(PLAY.side, sides, plan.side, (side) => Object.assign(plan, { side })),
          form.fields({ handicap: true, clock: !plan.byPost }),
          button("play", PLAY.start, start, { ...PRIMARY, "aria-disabled": IS_SITE && !plan.byPost }),
        ),
      ),
    );
  };
}
