import { allChildren, chooseChild } from "../child/children.js";
import { ask } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { isPersistent } from "../core/persistence.js";
import { href } from "../core/routes.js";
import { facesFor } from "../core/settings.js";
import { storedNames } from "../core/store.js";
import { Query } from "../core/tasks.js";
import { reviewAddress } from "../game/addresses.js";
import { gameAddress, games, isBegun, loneSide } from "../game/saved.js";
import { thumbnail } from "../game/thumbnail.js";
import { variantName } from "../game/titles.js";
import { ownPage } from "../library/home.js";
import { IS_SITE } from "../site/edition.js";
import { offlineCard } from "../site/offline-card.js";
import { MENU, NAV, PLAY, SETTINGS } from "../text/adult.js";
import { COMMON } from "../text/common.js";
import { button, linkButton, tool } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { downloadBackup } from "../ui/health.js";
import { art, h } from "../ui/html.js";
import { card } from "./widgets.js";
import { childName, outcomeText, playerName } from "./words.js";

/** @import { VariantSummary } from "#api" */
/** @import { SavedGame } from "../game/saved.js" */
/** @import { Visit } from "../ui/shell.js" */

const TOPICS = /** @type {const} */ ([
  ["children", "hatching"],
  ["paper", "scissors"],
  ["play", "lion"],
  ["online", "globe"],
  ["club", "school"],
  ["analyse", "lens"],
  ["puzzles", "puzzle"],
  ["trainer", "seedling"],
  ["sheet", "pencil"],
  ["design", "brush"],
  ["heian", "scroll"],
]);
const [RECENT, MORE] = [6, 24];

function topics() {
  const links = TOPICS.map(([name, picture]) =>
    h(
      "a",
      { class: "card topic", href: href(name) },
      art(picture),
      h("strong", {}, t(NAV[name])),
      h("span", {}, t(MENU[name])),
    ),
  );
  return h("div", { class: "topics" }, links);
}

/**
 * @param {SavedGame} game
 * @param {VariantSummary[]} variants
 */
function gameRow(game, variants) {
  const children = allChildren();
  const owner = game.child && children.length > 1 && children.find(({ id }) => id === game.owner);
  const link = { href: gameAddress(game), onclick: () => owner && chooseChild(owner.id) };
  const facts = [
    owner && childName(owner),
    playerName(game.players[loneSide(game) === "gote" ? "sente" : "gote"]),
    t(MENU.moves, { n: game.moves.length }),
    game.outcome ? outcomeText(game.outcome) : t(MENU.unfinished),
    new Date(game.updated).toLocaleDateString(document.documentElement.lang),
  ];
  const remove = () => {
    confirmed(MENU.removeQuestion, MENU.remove).then((yes) => yes && games.remove(game.id));
  };
  return h(
    "li",
    { key: game.id },
    h(
      "a",
      link,
      thumbnail({ game, faces: facesFor }),
      h("strong", {}, variantName(variants, game.variant)),
      h("span", { class: "note" }, facts.filter(Boolean).join(" / ")),
    ),
    game.outcome ? linkButton(null, PLAY.review, reviewAddress(game)) : linkButton(null, MENU.resume, link.href, link),
    tool("trash", MENU.remove, remove),
  );
}

/** Shown once there is something to lose, unless the browser has promised to keep it. */
function evictionWarning() {
  if (isPersistent() !== false || !storedNames().some((name) => name !== "settings")) return null;
  const backup = button("download", COMMON.backup, downloadBackup);
  return card(SETTINGS.data, h("p", {}, t(SETTINGS.mayBeEvicted)), h("div", {}, backup));
}

/** @param {Visit} visit */
export function open({ signal }) {
  const known = new Query(signal, (_, signal) => ask("variants", {}, signal));
  let most = RECENT;
  const showMore = () => {
    most += MORE;
  };
  return () => {
    const saved = games.all().filter(isBegun);
    const variants = known.of(null)?.variants;
    const rows = variants ? saved.slice(0, most).map((game) => gameRow(game, variants)) : [];
    const more = saved.length > most && h("div", {}, button(null, MENU.more, showMore));
    return h(
      "main",
      { class: "page" },
      h("div", { class: "intro" }, h("h1", {}, t(MENU.title)), h("p", {}, t(MENU.lead))),
      ownPage({ key: `own ${saved.length}` }),
      topics(),
      rows.length > 0 && card(MENU.saved, h("ul", { class: "saved" }, rows), more),
      evictionWarning(),
      // It grows once it knows what is saved, which would move anything below it from under a finger.
      IS_SITE && offlineCard({}),
    );
  };
}
