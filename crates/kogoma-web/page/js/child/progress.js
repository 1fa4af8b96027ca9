import { opponent } from "../board/geometry.js";
import { loneSide } from "../game/saved.js";
import { childStore } from "./children.js";

/** @import { Player, SavedGame } from "../game/saved.js" */
/** @import { Lesson } from "./curriculum.js" */

/**
 * The opponents, weakest first.
 * @type {{level: Player, animal: keyof typeof import("../text/child.js").CHARACTERS}[]}
 */
export const OPPONENTS = [
  { level: "1", animal: "snail" },
  { level: "2", animal: "turtle" },
  { level: "3", animal: "frog" },
  { level: "4", animal: "hedgehog" },
  { level: "5", animal: "raccoon" },
  { level: "6", animal: "fox" },
  { level: "7", animal: "bear" },
  { level: "8", animal: "owl" },
  { level: "best", animal: "dragon" },
];

const LOSSES_BEFORE_EASIER = 3;

/** @typedef {{beaten: Player[], suggested: number, losses: number}} Ladder */

export const progress = childStore("progress", {
  lessons: /** @type {string[]} */ ([]),
  /** How many steps are done, of each lesson that is under way. */
  steps: /** @type {Record<string, number>} */ ({}),
  ladders: /** @type {Record<string, Ladder>} */ ({}),
});

/**
 * @param {string} variant
 * @returns {Ladder}
 */
export function ladder(variant) {
  return progress.get().ladders[variant] ?? { beaten: [], suggested: 0, losses: 0 };
}

/**
 * The place in `OPPONENTS` of a game's character; null if two people play it.
 * @param {SavedGame} game
 */
export function rungOf(game) {
  const lone = loneSide(game);
  const rung = OPPONENTS.findIndex(({ level }) => lone && level === game.players[opponent(lone)]);
  return lone && Math.max(rung, 0);
}

/**
 * @param {SavedGame} game
 * @returns {SavedGame["counted"]}
 */
export function resultOf(game) {
  const [lone, winner] = [loneSide(game), game.outcome?.winner];
  return lone && winner ? (winner === lone ? "win" : "loss") : null;
}

/**
 * A win suggests the next opponent up, and a run of losses the next one down. A game counts once, however often
 * it is undone, except that a win takes the place of its loss.
 * @param {SavedGame} game One that has just ended. It is marked as counted.
 */
export function countGame(game) {
  const [rung, result, mine] = [rungOf(game), resultOf(game), ladder(game.variant)];
  if (rung === null || !result || game.counted === "win" || game.counted === result) return;
  if (result === "win") {
    mine.beaten = [...new Set([...mine.beaten, OPPONENTS[rung].level])];
    if (game.counted) mine.losses = Math.max(mine.losses - 1, 0);
    if (rung >= mine.suggested) Object.assign(mine, { suggested: Math.min(rung + 1, OPPONENTS.length - 1), losses: 0 });
  } else if (rung <= mine.suggested && ++mine.losses >= LOSSES_BEFORE_EASIER) {
    Object.assign(mine, { suggested: Math.max(mine.suggested - 1, 0), losses: 0 });
  }
  game.counted = result;
  progress.update((all) => Object.assign(all.ladders, { [game.variant]: mine }));
}

/**
 * The step at which a lesson is taken up, from 0.
 * @param {Lesson} lesson
 */
export function nextStep({ id, steps }) {
  const done = progress.get().steps[id];
  return steps[done] ? done : 0;
}

/**
 * @param {Lesson} lesson
 * @param {number} index The step that is done. After the last, the lesson starts from its first again.
 */
export function recordStep({ id, steps }, index) {
  progress.update((all) => {
    if (index + 1 < steps.length) all.steps[id] = Math.max(all.steps[id] ?? 0, index + 1);
    else {
      delete all.steps[id];
      all.lessons = [...new Set([...all.lessons, id])];
    }
  });
}
