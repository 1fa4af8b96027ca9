import { call } from "../core/backend.js";
import { button, tool } from "../core/controls.js";
import { ask } from "../core/dialog.js";
import { art, fill, h } from "../core/dom.js";
import { nameOf, t } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { deleteGame, gameAddress, loneSide, savedGames } from "../game/saved.js";
import { IS_SITE } from "../site/edition.js";
import { offlineCard } from "../site/offline-card.js";
import { MENU, NAV, PLAY } from "../text/adult.js";
import { COMMON } from "../text/common.js";
import { card, outcomeText, playerName, reviewAddress } from "./parts.js";

const TOPICS = /** @type {const} */ ([
  ["play", "lion"],
  ["analyse", "lens"],
  ["puzzles", "puzzle"],
  ["trainer", "seedling"],
  ["sheet", "pencil"],
  ["heian", "scroll"],
]);
const RECENT = 6;

/**
 * @param {SavedGame} game
 * @param {VariantSummary[]} variants
 * @param {() => void} redraw
 */
function gameRow(game, variants, redraw) {
  const variant = variants.find(({ name }) => name === game.variant);
  const facts = [
    playerName(game.players[loneSide(game) === "gote" ? "sente" : "gote"]),
    t(MENU.moves, { n: game.moves.length }),
    game.outcome ? outcomeText(game.outcome) : t(MENU.unfinished),
    new Date(game.updated).toLocaleDateString(document.documentElement.lang),
  ];
  const remove = async () => {
    if (
      !(await ask(t(MENU.removeQuestion), [
        [false, t(COMMON.cancel)],
        [true, t(MENU.remove)],
      ]))
    )
      return;
    deleteGame(game);
    redraw();
  };
  return h(
    "li",
    {},
    h(
      "a",
      { href: gameAddress(game) },
      h("strong", {}, variant ? nameOf(variant) : game.variant),
      h("span", { class: "note" }, facts.join(" / ")),
    ),
    h("a", { class: "button", href: reviewAddress(game) }, t(PLAY.review)),
    tool("trash", MENU.remove, remove),
  );
}

/** @param {ScreenContext} context */
export default async function menu({ root, signal }) {
  const topics = TOPICS.map(([name, picture]) =>
    h(
      "a",
      { class: "card topic", href: href(name) },
      art(picture),
      h("strong", {}, t(NAV[name])),
      h("span", {}, t(MENU[name])),
    ),
  );
  const saved = h("div");
  root.className = "page";
  fill(
    root,
    h("div", { class: "intro" }, h("h1", {}, t(MENU.title)), h("p", {}, t(MENU.lead))),
    h("div", { class: "topics" }, topics),
    IS_SITE && offlineCard(signal),
    saved,
  );

  const { variants } = await call("variants", {}, signal);
  const draw = (most = RECENT) => {
    const games = savedGames().filter((game) => game.moves.length > 0);
    const rows = games.slice(0, most).map((game) => gameRow(game, variants, () => draw(most)));
    const more =
      games.length > most &&
      h(
        "div",
        {},
        button(null, MENU.more, () => draw(games.length)),
      );
    fill(saved, rows.length > 0 && card(MENU.saved, h("ul", { class: "saved" }, rows), more));
  };
  draw();
}
