import { t, term } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { gameAddress, unfinishedChildGames } from "../game/saved.js";
import { underWayLinks } from "../online/doors.js";
import { CHILD, PICTURE_NAMES } from "../text/child.js";
import { COMMON } from "../text/common.js";
import { COURSE } from "../text/course.js";
import { art, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { currentChild } from "./children.js";
import { adultsLink, soundButton } from "./parts.js";

/**
 * @param {string} name
 * @param {Phrase} label
 * @param {string} address
 * @param {string[]} pictures
 */
function door(name, label, address, pictures) {
  const scene = h("span", { class: "scene" }, pictures.map(art));
  return h("a", { class: `door ${name}`, href: address }, scene, h("strong", {}, t(label)));
}

/** Leads to the one unfinished game, or to the choice between several. */
function resumeLink() {
  const [first, second] = unfinishedChildGames();
  if (!first) return null;
  const address = second ? href("kids/games") : gameAddress(first);
  return h("a", { class: "big wide primary", href: address }, icon("play"), t(CHILD.resume));
}

function whoLink() {
  const { picture, name } = currentChild();
  const label = `${name || term(PICTURE_NAMES, picture)}: ${t(CHILD.me)}`;
  return h(
    "a",
    { class: "big who", href: href("kids/who"), "aria-label": label },
    art(picture),
    h("span", {}, name || t(CHILD.me)),
  );
}

function view() {
  const logo = h("img", { src: "icon.svg", alt: "" });
  return h(
    "main",
    { class: "home" },
    whoLink(),
    h("div", { class: "brand" }, h("h1", {}, logo, t(COMMON.kogoma)), h("p", {}, t(CHILD.tagline))),
    h(
      "nav",
      { class: "doors" },
      door("play", CHILD.play, href("kids/new"), ["lion"]),
      door("together", CHILD.together, href("kids/new", { players: 2 }), ["elephant", "giraffe"]),
      door("learn", CHILD.lessons, href("kids/lessons"), ["hatching", "star"]),
      door("adventure", COURSE.title, href("kids/course"), ["map"]),
    ),
    h("div", { class: "home-foot" }, soundButton(), resumeLink(), underWayLinks(), adultsLink()),
  );
}

export const open = () => view;
