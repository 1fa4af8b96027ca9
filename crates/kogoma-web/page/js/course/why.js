// After a game: the moment that lost it, where she finds a better move; or else her best move.

import { currentChild } from "../child/children.js";
import { bigButton, celebration, homeLink, soundButton } from "../child/parts.js";
import { wishedFaces } from "../child/wishes.js";
import { chime } from "../core/audio.js";
import { ask, Refusal, variantInfo } from "../core/backend.js";
import { t, term } from "../core/i18n.js";
import { redirect } from "../core/routes.js";
import { pause } from "../core/tasks.js";
import { gameAddress, gameFrom, loneSide, specOf } from "../game/saved.js";
import { CHILD } from "../text/child.js";
import { COURSE, MISSED_WINS } from "../text/course.js";
import { art } from "../ui/html.js";
import { Drill } from "./drill.js";
import { LONGEST_GAME } from "./learning.js";
import { stopAddress, stopNamed } from "./stops.js";
import { ONWARD, pace, solvingButtons, theatre } from "./theatre.js";

/** @import { CourseAnswer, CourseHighlight, CourseMistake } from "#api" */
/** @import { Child } from "../ui/html.js" */
/** @import { Visit } from "../ui/shell.js" */

/** How long she has to know the position again before anything moves, in milliseconds. */
const RECALL = 1800;

/**
 * @typedef {object} Story
 * @property {string} opening
 * @property {string | null} [threat]
 * @property {() => unknown} tell
 * @property {() => Child} buttons
 */

/**
 * @param {Drill} drill
 * @param {CourseMistake} mistake
 * @param {{played: string, answers: CourseAnswer[], leave: () => Child}} context
 * @returns {Story}
 */
function mistakeStory(drill, { fault, idea }, { played, answers, leave }) {
  const stop = stopNamed(idea);
  /** @type {Record<string, (() => string) | undefined>} */
  const missed = { "win-missed": () => term(MISSED_WINS, idea), "capture-missed": () => drill.explain(fault) };
  const words = missed[fault.flaw];
  let [isTold, isSolving] = [false, false];
  const tell = () => {
    isTold = true;
    return words ? drill.present(words(), { move: fault.line[0] }) : drill.replay({ usi: played, fault });
  };
  const solve = () => {
    isSolving = true;
    return drill.pose({ answers, task: COURSE.findBetter, praise: () => t(COURSE.foundBetter) });
  };
  const buttons = () => {
    if (!isSolving) {
      const idle = { "aria-disabled": !isTold || drill.phase === "busy" };
      const again = !words && bigButton("again", CHILD.again, tell, idle);
      return [again, bigButton("onward", COURSE.tryIt, solve, { ...ONWARD, ...idle })];
    }
    if (drill.phase !== "done") return solvingButtons(drill);
    const practise = stop && (() => redirect(stopAddress(stop)));
    return [leave(), practise && bigButton(art(stop.picture), COURSE.practise, practise, { class: "big primary" })];
  };
  return { opening: t(COURSE.lookBack), tell, buttons };
}

/**
 * @param {Drill} drill
 * @param {CourseHighlight} best
 * @param {{played: string, hasWon: boolean, leave: () => Child}} context
 * @returns {Story}
 */
function bestStory(drill, { idea, threat, points_at }, { played, hasWon, leave }) {
  const moral = stopNamed(idea)?.moral ?? CHILD.wellDone;
  const tell = () => drill.demonstrate({ usi: played, points_at }, `${t(COURSE.goodMove)} ${t(moral)}`);
  const buttons = () => [bigButton("again", CHILD.again, tell, { "aria-disabled": drill.phase !== "done" }), leave()];
  return { opening: t(hasWon ? COURSE.lookBack : COURSE.noMistake), threat, tell, buttons };
}

/** @param {Visit} visit */
export async function open({ params, signal }) {
  const saved = gameFrom(params);
  if (!saved.child || saved.owner !== currentChild().id || !saved.outcome) throw new Refusal("no-game");
  const [spec, side] = [specOf(saved), loneSide(saved) ?? (params.get("side") === "gote" ? "gote" : "sente")];
  const [variant, { mistake, answers, best }] = await Promise.all([
    variantInfo(saved, signal),
    ask("course-moment", { game: { ...spec, moves: saved.moves.slice(0, LONGEST_GAME) }, side }, signal),
  ]);
  const ply = (mistake ?? best)?.ply ?? saved.moves.length;
  /** @param {"hint" | "mistake" | "success"} event */
  const onEvent = (event) => event !== "hint" && chime(event === "success" ? "win" : "warn");
  const drill = new Drill({ game: { ...spec, moves: saved.moves.slice(0, ply) }, variant, ask, signal, pace, onEvent });
  const leave = () => bigButton("back", COURSE.back, () => redirect(gameAddress(saved)));
  const context = { played: saved.moves[ply], hasWon: saved.outcome.winner === side, answers, leave };
  /** @type {Story} */
  const story = (mistake && mistakeStory(drill, mistake, context)) ??
    (best && bestStory(drill, best, context)) ?? {
      opening: t(COURSE.wellFought),
      tell() {},
      buttons: () => [soundButton(), leave()],
    };
  await drill.present(story.opening, { threat: story.threat });
  pause(RECALL, signal).then(story.tell);

  return () => {
    const setting = { title: COURSE.whyTitle, variant, faces: wishedFaces(variant), bottom: side };
    const cheer = mistake && drill.phase === "done" && celebration();
    return theatre(drill, { ...setting, buttons: [homeLink(), story.buttons()] }, cheer);
  };
}
