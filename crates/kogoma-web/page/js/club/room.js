// The teacher's screen, and its tabs.

import { Refusal } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { href, remember } from "../core/routes.js";
import { taughtClubs } from "../online/kept.js";
import { idFrom } from "../online/server.js";
import { CLUB, TABS } from "../text/club.js";
import { h } from "../ui/html.js";
import { explain } from "../ui/notices.js";
import { Club } from "./club.js";
import { keepingTab } from "./keeping.js";
import { problemTab } from "./problem.js";
import { resultsTab } from "./results.js";
import { rosterTab } from "./roster.js";
import { tournamentTab } from "./tournament.js";

const OPENERS = {
  children: rosterTab,
  games: tournamentTab,
  results: resultsTab,
  problem: problemTab,
  keeping: keepingTab,
};
const NAMES = /** @type {(keyof typeof OPENERS)[]} */ (Object.keys(OPENERS));

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ params, signal }) {
  const id = idFrom(params);
  const [known, given] = [taughtClubs.find(id), params.get("key")];
  const key = given ?? known?.key;
  if (!key) throw new Refusal("wrong-key");
  const club = new Club({ id, key }, signal);
  const { name, tablet, tournament } = await club.feed.ready();
  if (tablet !== null) throw new Refusal("wrong-key");
  taughtClubs.save({ id, name, key, updated: 0 });
  const tab =
    NAMES.find((name) => name === params.get("tab")) ?? (tournament?.finished === false ? "games" : "children");
  // The address is on a projector, so it holds no key.
  remember(href("club/room", { id, tab }));
  const content = await OPENERS[tab](club, signal);

  return () => {
    const links = NAMES.map((name) =>
      h(
        "a",
        { href: href("club/room", { id, tab: name }), "aria-current": name === tab ? "page" : null },
        t(TABS[name]),
      ),
    );
    const { failure } = club.feed;
    return h(
      "main",
      { class: `page club-room club-${tab}` },
      h(
        "div",
        { class: "club-head" },
        h("h1", {}, club.state.name || t(CLUB.unnamed)),
        h("nav", { class: "tabs", "aria-label": t(CLUB.title) }, links),
      ),
      failure ? h("div", { class: "feedback loss", role: "alert" }, explain(failure)) : content(),
    );
  };
}
