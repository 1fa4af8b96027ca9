// Every board of a round, live, on one screen.

import { BOTH_SIDES } from "../board/geometry.js";
import { board } from "../board/view.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { Task } from "../core/tasks.js";
import { farGame } from "../online/kept.js";
import { clockView } from "../online/parts.js";
import { openLive } from "../online/session.js";
import { RESULTS, TOURNAMENT } from "../text/club.js";
import { art, classes, component, h } from "../ui/html.js";

/** @import { Pairing, Side } from "#api" */
/** @import { Club } from "./club.js" */

/** The height of a board's two names, and the gap between boards, in pixels. */
const [NAMES, GAP] = [72, 10];

const liveBoard = component((signal) => {
  let session = /** @type {import("../online/session.js").Session | null} */ (null);
  const opening = new Task(signal);
  let isAsked = false;
  return (/** @type {{club: Club, pairing: Pairing}} */ { club, pairing }) => {
    const { game: id, pupils, result, tablets } = pairing;
    if (!isAsked) {
      opening.run(async (signal) => {
        session = await openLive(farGame({ id }), signal);
      });
    }
    isAsked = true;
    /** @param {Side} side */
    const player = (side) =>
      h(
        "div",
        { class: classes("wall-player", side, !result && session?.game.state.turn === side && "to-move") },
        club.badge(pupils[BOTH_SIDES.indexOf(side)]),
        result === side && h("span", { role: "img", "aria-label": t(TOURNAMENT.winner) }, art("crown")),
        session && !result && clockView(session, side),
      );
    const position = session?.game.position;
    const note =
      result === "draw" || result === "void" ? t(RESULTS[result]) : !result && !tablets && t(TOURNAMENT.waiting);
    return h(
      "div",
      { class: classes("wall-board", result && "finished"), "data-game": id },
      player("gote"),
      // Without its moves a board is silent, as twenty at once should be.
      session && position
        ? board({ variant: session.variant, position: { ...position, moves: [] }, child: true })
        : h("div", { class: "stage" }),
      player("sente"),
      note && h("span", { class: "wall-note" }, note),
    );
  };
});

/**
 * The number of columns in which so many boards come out largest.
 * @param {number} boards
 * @param {{width: number, height: number}} room
 */
function bestColumns(boards, { width, height }) {
  const size = (/** @type {number} */ columns) =>
    Math.min(width / columns - GAP, height / Math.ceil(boards / columns) - GAP - NAMES);
  return Array.from({ length: boards }, (_, index) => index + 1).reduce(
    (best, n) => (size(n) > size(best) ? n : best),
    1,
  );
}

export const wall = component((signal) => {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    room = contentRect;
    redraw();
  });
  let room = { width: innerWidth, height: innerHeight };
  let isObserved = false;
  signal.addEventListener("abort", () => observer.disconnect());
  /** @param {HTMLElement} element */
  const after = (element) => {
    if (!isObserved) observer.observe(element);
    isObserved = true;
  };
  return (/** @type {{club: Club, pairings: Pairing[]}} */ { club, pairings }) =>
    h(
      "div",
      { class: "wall", "--columns": bestColumns(pairings.length, room), after },
      pairings.map((pairing) => liveBoard({ key: pairing.game, club, pairing })),
    );
});
