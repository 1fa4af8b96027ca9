import { language, t } from "../core/i18n.js";
import { LANDS } from "../text/course.js";
import { CERTIFICATE } from "../text/paper.js";
import { art, h } from "../ui/html.js";
import { leaf } from "./drawing.js";

/**
 * @param {import("../course/stops.js").Land} land
 * @param {import("../child/children.js").Person} [child] Without a name, there is a line to write one on.
 */
export function certificatePage({ id, picture, stops }, child) {
  const blank = (/** @type {Phrase} */ label) => h("span", { class: "blank" }, t(label));
  // She knows the stops by their names on the map, which are in hiragana.
  const ideas = stops.map(({ picture, title }) => h("li", {}, art(picture), language() === "en" ? t(title) : title[0]));
  return leaf(
    "certificate",
    h(
      "div",
      { class: "border" },
      h("div", { class: "crest" }, art("star"), art(child?.picture ?? picture), art("star")),
      h("h2", {}, t(CERTIFICATE.heading)),
      h("p", { class: "holder-name" }, h("span", {}, child?.name), t(CERTIFICATE.honour, { name: "" })),
      h("p", { class: "deed" }, t(CERTIFICATE.deed, { land: t(LANDS[id]) })),
      h("ul", {}, ideas),
      h("div", { class: "signatures" }, blank(CERTIFICATE.date), blank(CERTIFICATE.signed)),
    ),
  );
}
