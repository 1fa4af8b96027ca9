// The teacher's tab with the invitation and the children.

import { card } from "../adult/widgets.js";
import { t, term } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { send } from "../online/server.js";
import { sharing } from "../online/sharing.js";
import { ROSTER } from "../text/club.js";
import { COMMON } from "../text/common.js";
import { ANIMALS } from "../text/tablet.js";
import { button, linkButton, PRIMARY, select, toggle, tool } from "../ui/controls.js";
import { askUser, confirmed } from "../ui/dialog.js";
import { art, classes, h } from "../ui/html.js";

/** @import { Club } from "./club.js" */

const STRENGTHS = Array.from({ length: 10 }, (_, n) => /** @type {const} */ ([n, String(n)]));

/**
 * @param {Club} club
 * @param {import("#api").Pupil} pupil
 */
function row(club, { id: pupil, animal, name, strength, tablet }) {
  const remove = () => {
    /** @type {[boolean, string][]} */
    const answers = [
      [false, t(COMMON.cancel)],
      [true, t(ROSTER.remove)],
    ];
    const question = t(ROSTER.removeQuestion, { name: club.nameOf(pupil) });
    askUser(question, answers).then(async (yes) => yes && club.act({ type: "remove-pupil", pupil }));
  };
  const field = h("input", {
    type: "text",
    maxlength: 40,
    value: name,
    placeholder: term(ANIMALS, animal),
    "aria-label": t(ROSTER.nameOf, { animal: term(ANIMALS, animal) }),
    onchange: (_, { value }) => club.act({ type: "edit-pupil", pupil, name: value }),
  });
  const dismiss = () => club.act({ type: "dismiss", pupil });
  return h(
    "li",
    { key: pupil, class: classes(tablet === null && "away") },
    art(animal),
    field,
    select(ROSTER.strength, STRENGTHS, strength, (strength) => club.act({ type: "edit-pupil", pupil, strength })),
    tablet === null ? h("span", { class: "note" }, t(ROSTER.away)) : button(null, ROSTER.dismiss, dismiss),
    tool("trash", ROSTER.remove, remove),
  );
}

/** @param {Club} club */
export async function rosterTab(club) {
  const { id, key } = club;
  const { invitation } = /** @type {import("#api").ClubKeys} */ (await send(`clubs/${id}/keys`, { key }));
  const dismissAll = () => {
    confirmed(ROSTER.endQuestion, ROSTER.end).then(async (yes) => yes && club.act({ type: "dismiss" }));
  };
  return () => {
    const { pupils, open, one_room } = club.state;
    const here = pupils.filter(({ tablet }) => tablet !== null);
    const counts = { here: here.length, all: pupils.length, tablets: new Set(here.map(({ tablet }) => tablet)).size };
    return h(
      "div",
      { class: "club-columns" },
      card(
        ROSTER.scan,
        sharing({ address: href("kids/club", { id, join: invitation }), label: ROSTER.link }),
        h(
          "div",
          {},
          toggle(ROSTER.open, open, (open) => club.act({ type: "configure", open })),
          toggle(ROSTER.oneRoom, one_room, (one_room) => club.act({ type: "configure", one_room })),
        ),
      ),
      card(
        null,
        h(
          "div",
          { class: "card-head" },
          h("h2", { role: "status" }, t(pupils.length > 0 ? ROSTER.count : ROSTER.nobody, counts)),
          here.length > 1 && linkButton("play", ROSTER.toGames, href("club/room", { id, tab: "games" }), PRIMARY),
        ),
        pupils.length > 0 &&
          h(
            "ul",
            { class: "roster" },
            pupils.map((pupil) => row(club, pupil)),
          ),
        h("p", { class: "note" }, t(pupils.length > 0 ? ROSTER.strengthNote : ROSTER.howToJoin)),
        here.length > 0 && h("div", {}, button("home", ROSTER.end, dismissAll)),
      ),
    );
  };
}
