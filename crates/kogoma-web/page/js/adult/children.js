// For the grown-up: who plays here, what each has learnt, and what the children's side allows.

import { addChild, allChildren, changeChild, freePictures, removeChild } from "../child/children.js";
import { LESSONS } from "../child/curriculum.js";
import { OPPONENTS, progress, resultOf } from "../child/progress.js";
import { t, term } from "../core/i18n.js";
import { learningSection } from "../course/report.js";
import { childGames, games } from "../game/saved.js";
import { FAMILY, MENU, NAV } from "../text/adult.js";
import { CHARACTERS, CHILD, PICTURE_NAMES } from "../text/child.js";
import { button, select, tool } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { art, classes, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { classSwitches } from "./widgets.js";
import { childName } from "./words.js";

/** @import { Person } from "../child/children.js" */

const LONGEST_NAME = 20;

/** @param {Person} child */
async function remove({ id }) {
  if (!(await confirmed(FAMILY.removeQuestion, MENU.remove))) return;
  for (const game of games.all()) if (game.child && game.owner === id) games.remove(game.id);
  removeChild(id);
}

/** @param {Person} child */
function identity({ id, name, picture }) {
  const pictures = [picture, ...freePictures()].map((key) => /** @type {const} */ ([key, term(PICTURE_NAMES, key)]));
  const input = h("input", {
    type: "text",
    value: name,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    oninput: (_, { value }) => changeChild(id, { name: value.trimStart() }),
  });
  return h(
    "div",
    { class: "fields" },
    h("label", { class: "field" }, h("span", {}, t(FAMILY.name)), input),
    select(FAMILY.picture, pictures, picture, (chosen) => changeChild(id, { picture: chosen })),
  );
}

/**
 * A row of things to achieve.
 * @param {string} title
 * @param {{picture: string, name: string, done: boolean}[]} all
 */
function badges(title, all) {
  const items = all.map(({ picture, name, done }) =>
    h(
      "li",
      { class: classes(done && "done") },
      art(picture),
      name,
      done && [icon("check"), h("span", { class: "spoken" }, t(FAMILY.done))],
    ),
  );
  const count = `${all.filter(({ done }) => done).length} / ${all.length}`;
  return [h("h3", {}, title, h("span", { class: "note" }, count)), h("ul", { class: "badges" }, items)];
}

/** @param {Person} child */
function achievements({ id }) {
  const { lessons, ladders } = progress.of(id).get();
  const learnt = LESSONS.map(({ id, picture, title }) => ({ picture, name: t(title), done: lessons.includes(id) }));
  const climbed = Object.entries(ladders).map(([variant, { beaten }]) =>
    badges(
      t(FAMILY.beaten, { game: term(CHILD, variant) }),
      OPPONENTS.map(({ level, animal }) => ({
        picture: animal,
        name: t(CHARACTERS[animal]),
        done: beaten.includes(level),
      })),
    ),
  );
  return [badges(t(FAMILY.lessons), learnt), climbed];
}

/**
 * @param {Person} child
 * @param {boolean} alone
 */
function childCard(child, alone) {
  const played = childGames(child.id);
  const count = (/** @type {string} */ result) => played.filter((game) => resultOf(game) === result).length;
  const tally = t(FAMILY.tally, { n: played.length, wins: count("win"), losses: count("loss") });
  const last = played[0] && new Date(played[0].updated).toLocaleDateString(document.documentElement.lang);
  return h(
    "section",
    { key: child.id, class: "card child" },
    h(
      "div",
      { class: "card-head" },
      art(child.picture),
      h(
        "div",
        {},
        h("h2", {}, childName(child)),
        h("p", { class: "note" }, tally, last && t(FAMILY.last, { date: last })),
      ),
      !alone && tool("trash", MENU.remove, () => remove(child)),
    ),
    achievements(child),
    learningSection(child),
    identity(child),
  );
}

function view() {
  const [children, [free]] = [allChildren(), freePictures()];
  return h(
    "main",
    { class: "page with-aside" },
    h("div", { class: "intro" }, h("h1", {}, t(NAV.children)), h("p", {}, t(FAMILY.lead))),
    h(
      "div",
      { class: "stack" },
      children.map((child) => childCard(child, children.length === 1)),
      free &&
        h(
          "div",
          {},
          button("plus", FAMILY.add, () => addChild(free)),
        ),
    ),
    h("div", { class: "aside" }, classSwitches()),
  );
}

export const open = () => view;
