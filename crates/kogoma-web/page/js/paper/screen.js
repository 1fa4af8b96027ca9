// Chooses what to print, and shows its pages. The address gives the same pages again.

import { card } from "../adult/widgets.js";
import { allChildren } from "../child/children.js";
import { ask, variantInfo } from "../core/backend.js";
import { t, term } from "../core/i18n.js";
import { href, remember } from "../core/routes.js";
import { Query, randomSeed } from "../core/tasks.js";
import { COURSE_LANDS, STOPS, stopNamed } from "../course/stops.js";
import { NAV } from "../text/adult.js";
import { CHILD, PICTURE_NAMES } from "../text/child.js";
import { LANDS } from "../text/course.js";
import { PAPER } from "../text/paper.js";
import { button, choice, PRIMARY, select } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { certificatePage } from "./certificate.js";
import { kitPages } from "./kit.js";
import { rulesPage } from "./rules.js";
import { drawSheet, sheetPages } from "./worksheet.js";

/** @import { Child } from "../ui/html.js" */

const THINGS = /** @type {const} */ (["kit", "rules", "sheet", "certificate"]);
const GAMES = /** @type {const} */ (["dobutsu", "gorogoro"]);

/**
 * @typedef {object} Order
 * @property {(typeof THINGS)[number]} what
 * @property {(typeof GAMES)[number]} game
 * @property {string} id Of a stop.
 * @property {number} seed
 * @property {string} land
 * @property {string} child Her picture, which no other child has.
 */

/**
 * @param {URLSearchParams} params
 * @returns {Order}
 */
function orderFrom(params) {
  const seed = Number(params.get("seed") ?? Number.NaN);
  return {
    what: THINGS.find((thing) => thing === params.get("what")) ?? "kit",
    game: GAMES.find((game) => game === params.get("game")) ?? "dobutsu",
    id: (stopNamed(params.get("id")) ?? STOPS[0]).id,
    seed: Number.isInteger(seed) && seed >= 0 && seed < 2 ** 32 ? seed : randomSeed(),
    land: (COURSE_LANDS.find(({ id }) => id === params.get("land")) ?? COURSE_LANDS[0]).id,
    child: params.get("child") ?? "",
  };
}

/**
 * @param {Order} order
 * @param {AbortSignal} signal
 * @returns {Promise<() => Child>} Draws the pages.
 */
async function compose({ what, game, id, seed, land, child }, signal) {
  if (what === "certificate") {
    remember(href("paper", { what, land, child }));
    const finished = COURSE_LANDS.find((known) => known.id === land) ?? COURSE_LANDS[0];
    const holder = allChildren().find(({ picture }) => picture === child);
    return () => certificatePage(finished, holder);
  }
  if (what === "sheet") {
    const stop = stopNamed(id) ?? STOPS[0];
    const sheet = await drawSheet(stop, seed, signal);
    remember(href("paper", { what, id, seed }));
    return () => sheetPages(stop, sheet);
  }
  const rules = { variant: game };
  const [variant, start] = await Promise.all([variantInfo(rules, signal), ask("view", { game: rules }, signal)]);
  remember(href("paper", { what, game }));
  return () => (what === "kit" ? kitPages : rulesPage)(variant, start);
}

/**
 * @param {Order} order
 * @param {(part: Partial<Order>) => unknown} change
 */
function options(order, change) {
  /** @type {(value: string, words: string) => [string, string]} */
  const option = (value, words) => [value, words];
  if (order.what === "sheet") {
    const stops = COURSE_LANDS.flatMap((land) =>
      land.stops.map(({ id, title }) => option(id, `${t(title)} – ${t(LANDS[land.id])}`)),
    );
    return select(PAPER.idea, stops, order.id, (id) => change({ id }));
  }
  if (order.what === "certificate") {
    const lands = COURSE_LANDS.map(({ id }) => option(id, t(LANDS[id])));
    const children = allChildren().map(({ picture, name }) => option(picture, name || term(PICTURE_NAMES, picture)));
    return [
      select(PAPER.land, lands, order.land, (land) => change({ land })),
      select(PAPER.child, [option("", t(PAPER.anyone)), ...children], order.child, (child) => change({ child })),
    ];
  }
  const games = GAMES.map((game) => /** @type {const} */ ([game, t(CHILD[game])]));
  return choice(PAPER.game, games, order.game, (game) => change({ game }));
}

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ params, signal }) {
  const order = orderFrom(params);
  const change = (/** @type {Partial<Order>} */ part) => Object.assign(order, part);
  const pages = new Query(signal, compose);
  await pages.load({ ...order });

  return () => {
    const stale = !pages.of({ ...order });
    const things = THINGS.map((thing) => /** @type {const} */ ([thing, t(PAPER[thing])]));
    const controls = card(
      null,
      h("h1", {}, t(NAV.paper)),
      choice(PAPER.what, things, order.what, (what) => change({ what })),
      options(order, change),
      h(
        "div",
        { class: "row" },
        button("print", PAPER.print, () => print(), { ...PRIMARY, "aria-disabled": stale }),
        order.what === "sheet" && button("again", PAPER.shuffle, () => change({ seed: randomSeed() })),
      ),
      h("p", { class: "note" }, t(PAPER.advice)),
    );
    return h(
      "main",
      { class: "page with-aside printing" },
      h("div", { class: "leaves", inert: stale }, pages.last?.()),
      h("div", { class: "aside first" }, controls),
    );
  };
}
