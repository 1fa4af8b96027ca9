// For the grown-up: what a child has learnt, and what she keeps missing.

import { ask } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { Query } from "../core/tasks.js";
import { LANDS, REPORT } from "../text/course.js";
import { linkButton } from "../ui/controls.js";
import { art, component, h } from "../ui/html.js";
import { examineGames, learning, misses, nextStop, starsAt } from "./learning.js";
import { starRow } from "./stars.js";
import { COURSE_LANDS, STOPS } from "./stops.js";

/** @import { Learning } from "./learning.js" */
/** @import { Land, Stop } from "./stops.js" */

const MOST_MISSES = 3;

/** @param {Stop} stop */
function sheetAddress({ id }) {
  return href("paper", { what: "sheet", id });
}

/**
 * @param {Learning} learnt
 * @param {Land} land
 * @param {string} child Her picture.
 */
function landRow(learnt, { id, picture, stops }, child) {
  const [n, total] = [stops.filter((stop) => starsAt(learnt, stop) > 0).length, stops.length];
  const certificate = href("paper", { what: "certificate", land: id, child });
  return h(
    "li",
    {},
    art(picture),
    h("label", {}, t(LANDS[id]), h("progress", { max: total, value: n })),
    n === total ? linkButton("print", REPORT.certificate, certificate) : h("span", {}, t(REPORT.share, { n, total })),
  );
}

/** @param {Learning} learnt */
function missList(learnt) {
  const [total, worst] = [Object.keys(learnt.games).length, misses(learnt).slice(0, MOST_MISSES)];
  if (worst.length === 0) return h("p", { class: "note" }, t(total > 0 ? REPORT.nothingMissed : REPORT.noGames));
  const rows = worst.map(({ stop, count }) => {
    const link = { href: sheetAddress(stop), "aria-label": t(REPORT.sheetFor, { title: t(stop.title) }) };
    const note = h("p", { class: "note" }, t(REPORT.inGames, { n: count, total }), h("a", link, t(REPORT.sheet)));
    return h("li", {}, art(stop.picture), h("div", {}, h("strong", {}, t(stop.title)), note));
  });
  return h("ul", { class: "missed" }, rows);
}

/** @param {Learning} learnt */
function details(learnt) {
  const rows = STOPS.filter(({ id }) => learnt.solved[id] > 0).map((stop) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", { href: sheetAddress(stop) }, t(stop.title))),
      h("td", {}, starRow(starsAt(learnt, stop))),
      h("td", {}, t(REPORT.share, { n: learnt.unaided[stop.id] ?? 0, total: learnt.solved[stop.id] })),
    ),
  );
  const heads = [REPORT.idea, REPORT.stars, REPORT.unaided].map((head) => h("th", { scope: "col" }, t(head)));
  const table = h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
  return rows.length > 0 && h("details", {}, h("summary", {}, t(REPORT.details)), table);
}

export const learningSection = component((signal) => {
  const examined = new Query(signal, (/** @type {string} */ id, signal) => examineGames(id, ask, signal));
  return (/** @type {{id: string, picture: string}} */ { id, picture }) => {
    examined.of(id);
    const learnt = learning.of(id).get();
    const lands = COURSE_LANDS.map((land) => landRow(learnt, land, picture));
    return h(
      "div",
      { class: "learning" },
      h(
        "div",
        { class: "stack" },
        h("h3", {}, t(REPORT.learnt)),
        h("ul", {}, lands),
        h("p", { class: "note" }, t(REPORT.next, { title: t(nextStop(learnt).title) })),
      ),
      h("div", { class: "stack" }, h("h3", {}, t(REPORT.missing)), missList(learnt), details(learnt)),
    );
  };
});
