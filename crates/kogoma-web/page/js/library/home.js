// The top of the adults' home: what she might do next, and how she has been doing.

import { card } from "../adult/widgets.js";
import { t, term } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { gameAddress, isBegun, games as saved } from "../game/saved.js";
import { MENU } from "../text/adult.js";
import { HOME, KINDS, LIBRARY, PROGRESS } from "../text/library.js";
import { linkButton } from "../ui/controls.js";
import { art, component, h, memo } from "../ui/html.js";
import { openLibrary, reviewOf, reviewProgress } from "./frame.js";
import { kindsOf, problemsOf, schedule } from "./insight.js";
import { sidesChart, timeChart } from "./results.js";

/** @import { HerGame } from "./insight.js" */

/**
 * @param {string} picture
 * @param {string} address
 * @param {string} title
 * @param {string} detail
 */
function step(picture, address, title, detail) {
  return h(
    "a",
    { class: "card topic next", href: address },
    art(picture),
    h("strong", {}, title),
    h("span", {}, detail),
  );
}

/** @param {HerGame[]} games */
function nextSteps(games) {
  const { due, fresh } = schedule.sort(problemsOf(games));
  const [commonest] = kindsOf(games);
  const lost = games.find(({ result }) => result === "loss");
  const counts = { due: due.length, fresh: fresh.length };
  const unfinished = saved.all().find((game) => !game.child && !game.outcome && isBegun(game));
  return [
    unfinished && step("lion", gameAddress(unfinished), t(HOME.resume), t(MENU.moves, { n: unfinished.moves.length })),
    due.length + fresh.length > 0 && step("puzzle", href("library/mistakes"), t(HOME.practise), t(HOME.due, counts)),
    lost && step("lens", reviewOf(lost), t(HOME.review), t(HOME.turning)),
    commonest &&
      step(
        "seedling",
        href("library/progress"),
        t(LIBRARY.progress),
        t(HOME.commonest, { kind: term(KINDS, commonest.kind) }),
      ),
    games.length < 10 && step("scroll", href("library"), t(HOME.bring), t(HOME.bringWhy)),
  ];
}

/** @param {HerGame[]} all */
function page(all) {
  const games = all.filter(({ side }) => side);
  const library = linkButton("onward", t(HOME.all, { n: all.length }), href("library"));
  const results =
    games.length > 0 && card(PROGRESS.results, sidesChart(games), timeChart(games), h("div", {}, library));
  return h("div", { class: results ? "abreast" : "stack" }, results, h("div", { class: "stack" }, nextSteps(games)));
}

export const ownPage = component((signal) => {
  const library = openLibrary(signal);
  return () =>
    h(
      "div",
      { class: "stack own" },
      memo({ inputs: [library.games], view: () => page(library.games) }),
      reviewProgress(library),
    );
});
