// The clubs that this browser teaches, and the opening of a new one.

import { card } from "../adult/widgets.js";
import { t } from "../core/i18n.js";
import { go, href } from "../core/routes.js";
import { taughtClubs } from "../online/kept.js";
import { send } from "../online/server.js";
import { IS_SITE } from "../site/edition.js";
import { CLUB } from "../text/club.js";
import { button, PRIMARY } from "../ui/controls.js";
import { art, h } from "../ui/html.js";

const STEPS = /** @type {const} */ ([
  ["school", CLUB.stepJoin],
  ["trophy", CLUB.stepPlay],
  ["lens", CLUB.stepLearn],
]);

/** @param {import("../ui/shell.js").Visit} visit */
export function open({ signal }) {
  let name = "";
  const create = async () => {
    const body = { name, utc_offset: -new Date().getTimezoneOffset() };
    const { id, teacher } = /** @type {import("#api").ClubKeys} */ (await send("clubs", { body }));
    taughtClubs.save({ id, name, key: teacher, updated: 0 });
    if (!signal.aborted) go(href("club/room", { id }));
  };
  return () => {
    const clubs = taughtClubs
      .all()
      .map(({ id, name, updated }) =>
        h(
          "a",
          { key: id, class: "card topic", href: href("club/room", { id }) },
          art("school"),
          h("strong", {}, name || t(CLUB.unnamed)),
          h("span", {}, new Date(updated).toLocaleDateString(document.documentElement.lang)),
        ),
      );
    const field = h("input", {
      type: "text",
      maxlength: 40,
      value: name,
      oninput: (_, { value }) => {
        name = value;
      },
    });
    return h(
      "main",
      { class: "page narrow" },
      h("div", { class: "intro" }, h("h1", {}, t(CLUB.title)), h("p", {}, t(CLUB.lead))),
      clubs.length > 0 && h("div", { class: "topics" }, clubs),
      card(
        CLUB.openNew,
        h(
          "ol",
          { class: "club-steps" },
          STEPS.map(([picture, words]) => h("li", {}, art(picture), t(words))),
        ),
        IS_SITE
          ? h("p", { class: "feedback" }, t(CLUB.needsServer))
          : h(
              "div",
              { class: "fields" },
              h("label", { class: "field" }, h("span", {}, t(CLUB.name)), field),
              button("plus", CLUB.create, create, PRIMARY),
            ),
      ),
    );
  };
}
