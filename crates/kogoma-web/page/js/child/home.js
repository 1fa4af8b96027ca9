import { art, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { href } from "../core/routes.js";
import { gameAddress, savedGames } from "../game/saved.js";
import { CHILD } from "../text/child.js";
import { COMMON } from "../text/common.js";
import { soundButton } from "./parts.js";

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

/** @param {ScreenContext} context */
export default function home({ root }) {
  const last = savedGames().find((game) => game.child && game.moves.length > 0);
  const logo = h("img", { src: "icon.svg", alt: "" });
  root.className = "home";
  fill(
    root,
    h("div", { class: "brand" }, h("h1", {}, logo, t(COMMON.kogoma)), h("p", {}, t(CHILD.tagline))),
    h(
      "nav",
      { class: "doors" },
      door("play", CHILD.play, href("kids/new"), ["lion"]),
      door("together", CHILD.together, href("kids/new", { players: 2 }), ["elephant", "giraffe"]),
      door("learn", CHILD.lessons, href("kids/lessons"), ["hatching", "star"]),
    ),
    h(
      "div",
      { class: "home-foot" },
      soundButton(),
      last &&
        !last.outcome &&
        h("a", { class: "big wide primary", href: gameAddress(last) }, icon("play"), t(CHILD.resume)),
      h("a", { class: "adults", href: href("menu") }, t(CHILD.adults), icon("next")),
    ),
  );
}
