// The map: a path through five lands, with her own animal at the next stop.

import { currentChild } from "../child/children.js";
import { titleBar } from "../child/parts.js";
import { progress } from "../child/progress.js";
import { ask } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { CHILD } from "../text/child.js";
import { COURSE, LANDS } from "../text/course.js";
import { art, classes, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { comingBack, examineGames, learning, nextStop, starsAt } from "./learning.js";
import { starRow } from "./stars.js";
import { COURSE_LANDS, stopAddress } from "./stops.js";

/** @import { Land } from "./stops.js" */
/** @typedef {{title: Phrase, picture: string, address: string, stars: number | null, again?: boolean}} Place */

const ACROSS = 3;
/** The last lesson that the course takes for granted. */
const LAST_RULE = "try";

/**
 * The path winds: every other row runs backwards.
 * @param {number} index
 */
function spot(index) {
  const [row, along] = [Math.floor(index / ACROSS), index % ACROSS];
  return { row, column: row % 2 === 0 ? along : ACROSS - 1 - along };
}

/** @param {number} count */
function trail(count) {
  const steps = Array.from({ length: count }, (_, index) => {
    const { row, column } = spot(index);
    const [x, y, bulge] = [column + 0.5, row + 0.36, column === 0 ? -0.12 : ACROSS + 0.12];
    if (index % ACROSS > 0) return `L${x} ${y}`;
    return index === 0 ? `M${x} ${y}` : `C${bulge} ${y - 1} ${bulge} ${y} ${x} ${y}`;
  });
  const frame = { viewBox: `0 0 ${ACROSS} ${Math.ceil(count / ACROSS)}`, preserveAspectRatio: "none" };
  return h("svg", { ...frame, class: "trail", "aria-hidden": true }, h("path", { d: steps.join("") }));
}

/**
 * @param {Place} place
 * @param {number} index
 * @param {Place} next
 */
function placeView({ title, picture, address, stars, again }, index, next) {
  const [{ row, column }, isNext] = [spot(index), address === next.address];
  const props = { href: address, "--row": row + 1, "--column": column + 1, "aria-current": isNext ? "step" : null };
  return h(
    "a",
    { ...props, class: classes("stop", !!stars && "visited") },
    h(
      "span",
      { class: "stone" },
      art(picture),
      again && h("span", { class: "again", role: "img", "aria-label": t(COURSE.comesBack) }, icon("again")),
      isNext && h("span", { class: "walker" }, art(currentChild().picture)),
    ),
    h("strong", {}, t(title)),
    stars !== null && starRow(stars),
  );
}

/**
 * @param {Land} land
 * @param {Place[]} places
 * @param {Place} next
 */
function landView({ id, picture }, places, next) {
  const stops = places.map((place, index) => placeView(place, index, next));
  return h(
    "section",
    { class: `land ${id}` },
    h("h2", {}, art(picture), t(LANDS[id])),
    h("div", { class: "way" }, trail(places.length), stops),
  );
}

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ signal }) {
  await examineGames(currentChild().id, ask, signal);
  let hasScrolled = false;
  /** @param {HTMLElement} main */
  const after = (main) => {
    if (!hasScrolled) main.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    hasScrolled = true;
  };

  return () => {
    const learnt = learning.get();
    const due = comingBack(learnt);
    /** @type {(stop: import("./stops.js").Stop) => Place} */
    const place = (stop) => ({
      ...stop,
      address: stopAddress(stop),
      stars: starsAt(learnt, stop),
      again: due.includes(stop),
    });
    const rules = { title: CHILD.lessons, picture: "hatching", address: href("kids/lessons"), stars: null };
    const knowsRules = progress.get().lessons.includes(LAST_RULE) || learnt.shown.length > 0;
    const next = knowsRules ? place(nextStop(learnt)) : rules;
    const lands = COURSE_LANDS.map((land, n) =>
      landView(land, [...(n ? [] : [rules]), ...land.stops.map(place)], next),
    );
    const label = `${t(COURSE.nextStop)}: ${t(next.title)}`;
    return h(
      "main",
      { class: "choices course-map", after },
      titleBar(COURSE.title),
      lands,
      h(
        "a",
        { class: "big wide primary next-stop", href: next.address, "aria-label": label },
        art(next.picture),
        t(next.title),
        icon("onward"),
      ),
    );
  };
}
