// The teacher's tab for exporting, renaming, handing on and removing a club.

import { card } from "../adult/widgets.js";
import { t } from "../core/i18n.js";
import { href, redirect } from "../core/routes.js";
import { taughtClubs } from "../online/kept.js";
import { request, send } from "../online/server.js";
import { sharing } from "../online/sharing.js";
import { CLUB, KEEPING } from "../text/club.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { h } from "../ui/html.js";

const EXPORTS = /** @type {const} */ ([
  ["records.zip", KEEPING.records],
  ["games.csv", KEEPING.games],
  ["standings.csv", KEEPING.standings],
]);

/** @param {import("./club.js").Club} club */
export function keepingTab(club) {
  const { id, key } = club;
  /** @param {string} file */
  const save = async (file) => {
    const content = await (await request(`clubs/${id}/exports/${file}`, { key })).blob();
    download(`kogoma-club-${file}`, content, content.type);
  };
  /** @param {string} name */
  const rename = async (name) => {
    await club.act({ type: "configure", name });
    taughtClubs.save({ id, key, name: club.state.name, updated: 0 });
  };
  const remove = () => {
    confirmed(KEEPING.removeQuestion, KEEPING.remove).then(async (yes) => {
      if (!yes) return;
      await send(`clubs/${id}`, { key, method: "DELETE" });
      taughtClubs.remove(id);
      redirect(href("club"));
    });
  };
  return () => {
    const field = h("input", {
      type: "text",
      maxlength: 40,
      value: club.state.name,
      onchange: (_, { value }) => rename(value),
    });
    return h(
      "div",
      { class: "club-columns" },
      card(
        KEEPING.export,
        h("p", { class: "note" }, t(KEEPING.kept)),
        h(
          "div",
          { class: "row" },
          EXPORTS.map(([file, label]) => button("download", label, () => save(file))),
        ),
      ),
      card(
        KEEPING.thisClub,
        h("label", { class: "field" }, h("span", {}, t(CLUB.name)), field),
        h(
          "details",
          {},
          h("summary", {}, t(KEEPING.elsewhere)),
          sharing({ address: href("club/room", { id, key }), label: KEEPING.teacherLink, plain: true }),
        ),
        h("div", {}, button("trash", KEEPING.remove, remove)),
      ),
    );
  };
}
