// The ways from the children's other screens to games with people elsewhere.

import { t } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { FAR } from "../text/far.js";
import { art, h } from "../ui/html.js";
import { joinedClubs, unfinishedFarGames } from "./kept.js";

export function farLink() {
  return h("a", { class: "big wide", href: href("kids/far") }, art("globe"), t(FAR.far));
}

/** What is under way: her games with somebody far away, and the club that this tablet was last at. */
export function underWayLinks() {
  const [club] = joinedClubs.all();
  /** @type {(picture: string, label: Phrase, address: string) => import("../ui/html.js").Child} */
  const link = (picture, label, address) =>
    h("a", { class: "big", href: address }, art(picture), h("span", {}, t(label)));
  return [
    unfinishedFarGames(true).length > 0 && link("globe", FAR.farShort, href("kids/far")),
    club && link("school", FAR.club, href("kids/club", { id: club.id })),
  ];
}
