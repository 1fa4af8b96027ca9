// A child picks her picture, as a newcomer or in place of the one that she has.

import { term } from "../core/i18n.js";
import { href, redirect } from "../core/routes.js";
import { CHILD, PICTURE_NAMES } from "../text/child.js";
import { art, h } from "../ui/html.js";
import { addChild, changeChild, chooseChild, currentChild, freePictures, needsChoice } from "./children.js";
import { titleBar } from "./parts.js";

/** @import { Visit } from "../ui/shell.js" */

/** @param {Visit} visit */
export function open({ params }) {
  const isNew = params.has("new") || needsChoice();
  /** @param {string} picture */
  const pick = (picture) => {
    if (isNew) chooseChild((addChild(picture) ?? currentChild()).id);
    else changeChild(currentChild().id, { picture });
    redirect(href(""));
  };
  const free = freePictures();
  const tiles = () =>
    free.map((picture) =>
      h(
        "button",
        { class: "tile-card", onclick: () => pick(picture) },
        art(picture),
        h("strong", {}, term(PICTURE_NAMES, picture)),
      ),
    );
  return () =>
    h("main", { class: "choices" }, titleBar(CHILD.whichPicture), h("div", { class: "tile-cards pictures" }, tiles()));
}
