import { t } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { CHILD } from "../text/child.js";
import { COURSE } from "../text/course.js";
import { art, classes, h } from "../ui/html.js";
import { LESSONS } from "./curriculum.js";
import { medal, ribbon, stepDots, titleBar } from "./parts.js";
import { progress } from "./progress.js";

function view() {
  const { lessons: finished, steps: begun } = progress.get();
  const next = LESSONS.find(({ id }) => !finished.includes(id));
  const cards = LESSONS.map(({ id, title, picture, steps }) =>
    h(
      "a",
      { class: classes("tile-card", id === next?.id && "suggested"), href: href("kids/lesson", { id }) },
      id === next?.id && ribbon(),
      art(picture),
      h("strong", {}, t(title)),
      begun[id] > 0 && stepDots(begun[id], steps.length),
      finished.includes(id) && medal(CHILD.finished),
    ),
  );
  const onward = h(
    "a",
    { class: classes("tile-card", !next && "suggested"), href: href("kids/course") },
    !next && ribbon(),
    art("map"),
    h("strong", {}, t(COURSE.title)),
  );
  const all = h("div", { class: "tile-cards lessons" }, cards, onward);
  return h("main", { class: "choices" }, titleBar(CHILD.lessons), all);
}

export const open = () => view;
