// The course: five lands, and the stops on the way through each.

import { href } from "../core/routes.js";
import { IDEAS } from "../text/ideas.js";

/**
 * @typedef {import("../text/ideas.js").Telling & {id: string, picture: string, ideas: string[], kanji: boolean}} Stop
 * Its problems are of the back end's `ideas`, in turn.
 * @typedef {{id: keyof typeof import("../text/course.js").LANDS, picture: string, stops: Stop[]}} Land
 */

/**
 * @param {keyof typeof IDEAS} id
 * @param {string} picture
 * @param {string[]} [again] Earlier ideas, which it repeats with kanji pieces.
 * @returns {Stop}
 */
function stop(id, picture, again) {
  return { ...IDEAS[id], id, picture, ideas: again ?? [id], kanji: !!again };
}

/** @type {Land[]} */
export const COURSE_LANDS = [
  {
    id: "meadow",
    picture: "tulip",
    stops: [
      stop("catch", "lion"),
      stop("free", "gift"),
      stop("run", "shoe"),
      stop("goal", "flag"),
      stop("strike-back", "paws"),
      stop("escape", "balloon"),
      stop("careful", "lens"),
      stop("stop-try", "halt"),
    ],
  },
  {
    id: "mountain",
    picture: "mountain",
    stops: [
      stop("guard", "shield"),
      stop("hen", "hen"),
      stop("block", "brick"),
      stop("mate-one", "target"),
      stop("fork", "two"),
      stop("drop-attack", "parachute"),
      stop("race", "finish"),
      stop("stop-mate", "umbrella"),
      stop("mate-three", "trophy"),
    ],
  },
  {
    id: "village",
    picture: "house",
    stops: [
      stop("dog", "dog"),
      stop("cat", "cat"),
      stop("promote", "crown"),
      stop("check", "bell"),
      stop("uncheck", "shoe"),
      stop("checkmate", "target"),
      stop("two-chicks", "chick"),
      stop("drop-mate", "hatching"),
      stop("checkmate-three", "trophy"),
    ],
  },
  {
    id: "wood",
    picture: "tree",
    stops: [
      stop("rabbit", "rabbit"),
      stop("boar", "boar"),
      stop("giraffe", "giraffe"),
      stop("elephant", "elephant"),
      stop("dead-drop", "barrier"),
      stop("shield", "brick"),
      stop("forest-mate", "target"),
      stop("forest-mate-three", "trophy"),
    ],
  },
  {
    id: "castle",
    picture: "castle",
    stops: [
      stop("gold-silver", "dog", ["dog", "cat"]),
      stop("knight-lance", "rabbit", ["rabbit", "boar"]),
      stop("rook-bishop", "giraffe", ["giraffe", "elephant"]),
      stop("shogi-mate", "brush", ["forest-mate"]),
      stop("shogi-mate-three", "crown", ["forest-mate-three"]),
    ],
  },
];

export const STOPS = COURSE_LANDS.flatMap((land) => land.stops);

/** @param {string | null | undefined} id */
export function stopNamed(id) {
  return STOPS.find((known) => known.id === id);
}

/** @param {Stop} stop */
export function stopAddress({ id }) {
  return href("kids/idea", { id });
}
