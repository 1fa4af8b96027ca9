import { art, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { CHILD } from "../text/child.js";
import { LESSONS } from "./curriculum.js";
import { titleBar } from "./parts.js";
import { progress } from "./progress.js";

/** @param {ScreenContext} context */
export default function lessons({ root }) {
  const finished = progress.get().lessons;
  const next = LESSONS.find(({ id }) => !finished.includes(id));
  const cards = LESSONS.map(({ id, title, picture }) =>
    h(
      "a",
      { class: id === next?.id ? "tile-card suggested" : "tile-card", href: href("kids/lesson", { id }) },
      id === next?.id && h("span", { class: "ribbon" }, t(CHILD.suggested)),
      art(picture),
      h("strong", {}, t(title)),
      finished.includes(id) && h("span", { class: "medal", role: "img", "aria-label": t(CHILD.finished) }, art("star")),
    ),
  );
  root.className = "choices";
  fill(root, titleBar(CHILD.lessons), h("div", { class: "tile-cards lessons" }, cards));
}
