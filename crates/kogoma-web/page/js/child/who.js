// Who is playing.

import { term } from "../core/i18n.js";
import { href, onwardFrom, redirect } from "../core/routes.js";
import { CHILD, PICTURE_NAMES } from "../text/child.js";
import { art, classes, h } from "../ui/html.js";
import { allChildren, chooseChild, currentChild, freePictures, needsChoice } from "./children.js";
import { adultsLink, bigLink, titleBar } from "./parts.js";

/** @import { Visit } from "../ui/shell.js" */
/** @import { Person } from "./children.js" */

/** @param {Visit} visit */
export function open({ params }) {
  /** @param {Person} child */
  const tile = ({ id, picture, name }) => {
    const choose = () => {
      chooseChild(id);
      redirect(onwardFrom(params, ""));
    };
    const playing = !needsChoice() && id === currentChild().id;
    return h(
      "button",
      { key: id, class: classes("tile-card", playing && "suggested"), "aria-current": playing, onclick: choose },
      art(picture),
      h("strong", {}, name || term(PICTURE_NAMES, picture)),
    );
  };
  return () =>
    h(
      "main",
      { class: "choices" },
      titleBar(CHILD.who),
      h("div", { class: "tile-cards children" }, allChildren().map(tile)),
      h(
        "div",
        { class: "options" },
        freePictures().length > 0 && [
          bigLink("plus", CHILD.newcomer, href("kids/picture", { new: 1 })),
          !needsChoice() && bigLink(art(currentChild().picture), CHILD.changePicture, href("kids/picture")),
        ],
      ),
      adultsLink(),
    );
}
