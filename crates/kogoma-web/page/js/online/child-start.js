// A child's way into games with somebody far away. The game and its handicap are those that she has just chosen.

import { titleBar } from "../child/parts.js";
import { handicapsOf, wishedFaces, wishes } from "../child/wishes.js";
import { variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { go } from "../core/routes.js";
import { thumbnail } from "../game/thumbnail.js";
import { IS_SITE } from "../site/edition.js";
import { CHILD } from "../text/child.js";
import { FAR } from "../text/far.js";
import { choice } from "../ui/controls.js";
import { art, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { asSaved, farAddress, unfinishedFarGames } from "./kept.js";
import { startByPost } from "./post-game.js";
import { startByLink } from "./session.js";

/** @import { Child } from "../ui/html.js" */

const MINUTES = [5, 15];
/** A child who has used up her minutes still has so many seconds for each move. */
const BYOYOMI = 30;

/** @param {import("./kept.js").FarGame} game */
function tile(game) {
  const isPost = game.way === "post";
  return h(
    "a",
    { key: game.id, class: "tile-card", href: farAddress(game) },
    thumbnail({ game: asSaved(game), faces: wishedFaces }),
    h("strong", {}, art(isPost ? "letter" : "globe"), t(CHILD.resume)),
    h("span", { class: "spoken" }, t(isPost ? FAR.post : FAR.link), t(CHILD.movesMade, { n: game.moves.length })),
  );
}

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ signal }) {
  const variant = await variantInfo({ variant: wishes.get().variant }, signal);
  const start = handicapsOf(variant).chosen?.sfen ?? null;
  const plan = { minutes: 0, side: /** @type {import("#api").Side} */ ("sente") };
  const byLink = async () => {
    const clock = plan.minutes > 0 ? { main: plan.minutes * 60, byoyomi: BYOYOMI } : null;
    const address = await startByLink({ variant: variant.name, position: start, clock }, plan.side, true);
    if (!signal.aborted) go(address);
  };
  const byPost = () => go(startByPost({ variant: variant.name, rules: [], start }, plan.side, true));

  return () => {
    const going = unfinishedFarGames(true);
    /** @type {[number, Child][]} */
    const clocks = [
      [0, t(CHILD.none)],
      ...MINUTES.map((n) => /** @type {[number, Child]} */ ([n, [icon("clock"), t(FAR.minutes, { n })]])),
    ];
    /** @type {[import("#api").Side, Child][]} */
    const sides = [
      ["sente", t(CHILD.first)],
      ["gote", t(CHILD.second)],
    ];
    return h(
      "main",
      { class: "choices" },
      titleBar(FAR.title),
      going.length > 0 && h("div", { class: "tile-cards unfinished" }, going.map(tile)),
      h(
        "div",
        { class: "chooser" },
        h(
          "div",
          { class: "tile-cards ways" },
          !IS_SITE && h("button", { class: "tile-card", onclick: byLink }, art("globe"), h("strong", {}, t(FAR.link))),
          h("button", { class: "tile-card", onclick: byPost }, art("letter"), h("strong", {}, t(FAR.post))),
        ),
        h(
          "div",
          { class: "options" },
          !start && choice(CHILD.order, sides, plan.side, (side) => Object.assign(plan, { side })),
          !IS_SITE && choice(FAR.clock, clocks, plan.minutes, (minutes) => Object.assign(plan, { minutes })),
        ),
      ),
    );
  };
}
