// A tablet between games: who is at it, and how the tournament stands.

import { allChildren } from "../child/children.js";
import { bigButton, titleBar } from "../child/parts.js";
import { Refusal } from "../core/backend.js";
import { t, term } from "../core/i18n.js";
import { askChild } from "../online/child-table.js";
import { CHILD } from "../text/child.js";
import { ANIMALS, TABLET } from "../text/tablet.js";
import { art, classes, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";

/** @import { ClubState } from "#api" */
/** @import { Club } from "./club.js" */

const MOST_STARS = 5;

/**
 * The pictures that a child may take: first those of this tablet's own children, then the absent members', then the rest.
 * @param {ClubState} state
 */
function choices({ pupils, free_animals, open }) {
  const own = (/** @type {string} */ animal) => allChildren().find(({ picture }) => picture === animal);
  const members = pupils.filter(({ tablet }) => tablet === null).map(({ animal, name }) => ({ animal, name }));
  const fresh = open ? free_animals.map((animal) => ({ animal, name: own(animal)?.name ?? "" })) : [];
  return [...members, ...fresh].sort((a, b) => Number(!own(a.animal)) - Number(!own(b.animal)));
}

/**
 * What the children here are to do.
 * @param {ClubState} state
 * @param {number[]} here
 */
function heading({ tournament }, here) {
  if (!tournament) return TABLET.wait;
  if (tournament.finished) return TABLET.over;
  const theirs = tournament.pairings.filter(({ result, pupils }) => !result && pupils.some((id) => here.includes(id)));
  if (theirs.some(({ tablets }) => tablets)) return TABLET.findYourself;
  if (theirs.length > 0) return TABLET.soon;
  return here.every((id) => tournament.byes.includes(id)) ? TABLET.resting : TABLET.wait;
}

/**
 * @param {Club} club
 * @param {number[]} here
 */
function starsView(club, here) {
  const rows = club.state.tournament?.standings.map(({ pupil, rank, points, wins }) => {
    const stars = wins > MOST_STARS ? [art("star"), wins] : Array.from({ length: wins }, () => art("star"));
    return h(
      "li",
      { key: pupil, class: classes(here.includes(pupil) && "ours") },
      rank === 1 && points > 0 ? art("crown") : h("strong", {}, rank),
      club.badge(pupil),
      h("span", { class: "row", role: "img", "aria-label": t(TABLET.wins, { n: wins }) }, stars),
    );
  });
  return rows && h("ol", { class: "star-chart" }, rows);
}

/** @param {Club} club */
export function waitingRoom(club) {
  let isAdding = false;
  const setAdding = (/** @type {boolean} */ adding) => () => {
    isAdding = adding;
  };
  /** @param {{animal: string, name: string}} child */
  const enter = async ({ animal, name }) => {
    try {
      await club.act({ type: "enter", animal, name: [...name].slice(0, 40).join("") });
      isAdding = false;
    } catch (error) {
      throw error instanceof Refusal && error.code === "conflict" ? new Refusal("taken") : error;
    }
  };
  /** @param {number} pupil */
  const leave = (pupil) => {
    /** @type {[boolean, import("../ui/html.js").Child, Phrase][]} */
    const answers = [
      [false, icon("play"), TABLET.stay],
      [true, art("hello"), TABLET.leave],
    ];
    askChild(TABLET.leaveQuestion, answers).then(async (yes) => yes && club.act({ type: "leave", pupil }));
  };

  return () => {
    const { state } = club;
    const here = state.pupils.filter(({ tablet }) => tablet === state.tablet);
    if (here.length === 0 || isAdding) {
      const tiles = choices(state).map((child) =>
        h(
          "button",
          { key: child.animal, class: "tile-card", onclick: () => enter(child) },
          art(child.animal),
          h("strong", {}, child.name || term(ANIMALS, child.animal)),
        ),
      );
      return h(
        "main",
        { class: "choices club-tablet" },
        { ...titleBar(tiles.length > 0 ? TABLET.whichAreYou : TABLET.closed), key: "choosing" },
        here.length > 0 && bigButton("back", CHILD.rethink, setAdding(false), { class: "big wide" }),
        h("div", { class: "tile-cards animals" }, tiles),
      );
    }
    const ids = here.map(({ id }) => id);
    const tiles = here.map(({ id, animal }) =>
      h(
        "button",
        { key: id, class: "tile-card suggested", onclick: () => leave(id) },
        art(animal),
        h("strong", {}, club.nameOf(id)),
      ),
    );
    const more = h(
      "button",
      { key: "more", class: "tile-card", onclick: setAdding(true) },
      icon("plus"),
      h("strong", {}, t(TABLET.oneMore)),
    );
    const title = heading(state, ids);
    // A new heading is read aloud.
    return h(
      "main",
      { class: "choices club-tablet" },
      { ...titleBar(title), key: t(title) },
      h("div", { class: "tile-cards here" }, tiles, more),
      starsView(club, ids),
    );
  };
}
