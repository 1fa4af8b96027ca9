// The way from a finished game to the look back at it.

import { bigButton } from "../child/parts.js";
import { go, href } from "../core/routes.js";
import { COURSE } from "../text/course.js";
import { art } from "../ui/html.js";

/**
 * @param {import("../game/saved.js").SavedGame} game
 * @param {import("#api").Side} side
 */
export function whyButton({ id, outcome }, side) {
  const hasWon = outcome?.winner === side;
  const open = () => go(href("kids/why", { id, side }));
  return bigButton(art(hasWon ? "star" : "lens"), hasWon ? COURSE.best : COURSE.why, open);
}
