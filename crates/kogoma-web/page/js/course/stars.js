import { t } from "../core/i18n.js";
import { COURSE } from "../text/course.js";
import { art, h } from "../ui/html.js";
import { MOST_STARS } from "./learning.js";

/**
 * A stop's stars, with a dot for each that is still to be won.
 * @param {number} n
 */
export function starRow(n) {
  const stars = Array.from({ length: MOST_STARS }, (_, index) => (index < n ? art("star") : h("i")));
  return h("span", { class: "star-row", role: "img", "aria-label": t(COURSE.stars, { n }) }, stars);
}
