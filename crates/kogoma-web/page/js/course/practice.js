// A stop of the course: its example the first time, and then a round of problems.

import { bigButton, celebration, stepDots } from "../child/parts.js";
import { chime } from "../core/audio.js";
import { ask, Refusal } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { href, redirect, reopen } from "../core/routes.js";
import { CHILD } from "../text/child.js";
import { COURSE } from "../text/course.js";
import { art, h } from "../ui/html.js";
import { Drill } from "./drill.js";
import { learning, problemAt, ROUND, recordHelp, recordShown, recordSolved, starsAt } from "./learning.js";
import { drawProblems } from "./problems.js";
import { stopAddress, stopNamed } from "./stops.js";
import { ONWARD, pace, solvingButtons, theatre } from "./theatre.js";

/** @import { Visit } from "../ui/shell.js" */
/** @import { Stop } from "./stops.js" */

/** Every child sees the same examples. */
const EXAMPLE = { level: 1, seed: 0, count: 1 };
/** These stops are about what not to do, so their examples show that first. */
const CAUTIONARY = ["careful", "uncheck", "two-chicks", "drop-mate", "dead-drop"];

function mapLink() {
  return h("a", { key: "map", class: "big plain", href: href("kids/course"), "aria-label": t(COURSE.map) }, art("map"));
}

/**
 * With kanji, the example begins with the animals that she knows, and their faces change.
 * @param {Stop} stop
 * @param {number} index Of the stop's ideas.
 * @param {AbortSignal} signal
 */
async function example(stop, index, signal) {
  const [problem] = await drawProblems({ ...EXAMPLE, idea: stop.ideas[index] }, stop.kanji, signal);
  const { game, variant, animals, threat, answers } = problem;
  const drill = new Drill({ game, variant, ask, signal, pace });
  await drill.present(t(stop.show), { threat });
  const isLast = index + 1 === stop.ideas.length;
  const { fault, ...wrong } = answers[answers.length - 1];
  const watch = () => {
    const warns = fault && CAUTIONARY.includes(stop.id) && drill.phase !== "wrong";
    return warns ? drill.replay({ ...wrong, fault }) : drill.demonstrate(answers[0], t(stop.moral));
  };
  const onward = () => {
    if (isLast) recordShown(stop);
    const address = isLast ? stopAddress(stop) : href("kids/idea", { id: stop.id, example: index + 2 });
    if (address === location.hash) reopen();
    else redirect(address);
  };
  return () => {
    const kanji = stop.kanji && drill.phase !== "paused";
    const buttons =
      drill.phase === "done"
        ? [
            bigButton("again", CHILD.again, watch),
            bigButton("onward", isLast ? COURSE.tryIt : CHILD.next, onward, ONWARD),
          ]
        : bigButton("play", COURSE.watch, watch, { ...ONWARD, "aria-disabled": drill.phase === "busy" });
    const look = { variant: kanji ? variant : animals, faces: /** @type {Faces} */ (kanji ? "kanji" : "animals") };
    return theatre(drill, { ...look, title: stop.title, buttons: [mapLink(), buttons] });
  };
}

/**
 * @param {Stop} stop
 * @param {AbortSignal} signal
 */
async function practice(stop, signal) {
  const { number, ...request } = problemAt(stop);
  const [{ game, variant, threat, answers }] = await drawProblems({ ...request, count: 1 }, stop.kanji, signal);
  const [starsBefore, endsRound] = [starsAt(learning.get(), stop), number % ROUND === 0];
  const hasNewStar = () => starsAt(learning.get(), stop) > starsBefore;
  /** @param {"hint" | "mistake" | "success"} event */
  const onEvent = (event) => {
    if (event === "success") recordSolved(stop, number);
    else recordHelp(stop, number);
    if (event !== "hint") chime(event === "mistake" ? "warn" : hasNewStar() ? "win" : "star");
  };
  const drill = new Drill({ game, variant, ask, signal, pace, onEvent });
  const praise = () => `${t(hasNewStar() ? COURSE.newStar : CHILD.wellDone)} ${t(stop.moral)}`;
  // At the higher levels, seeing the danger is part of the problem.
  await drill.pose({ answers, task: stop.task, praise, threat: request.level === 1 ? threat : null });
  const onward = () => (endsRound ? redirect(href("kids/course")) : reopen());
  const showMe = () => redirect(href("kids/idea", { id: stop.id, example: 1 }));

  return () => {
    const isDone = drill.phase === "done";
    const buttons = isDone
      ? bigButton("onward", CHILD.next, onward, ONWARD)
      : solvingButtons(drill, bigButton("play", COURSE.example, showMe));
    const badge = stepDots(((number - 1) % ROUND) + Number(isDone), ROUND);
    const faces = stop.kanji ? "kanji" : "animals";
    const setting = { variant, badge, title: stop.title, buttons: [mapLink(), buttons] };
    return theatre(drill, { ...setting, faces }, isDone && (endsRound || hasNewStar()) && celebration());
  };
}

/** @param {Visit} visit */
export function open({ params, signal }) {
  const [stop, index] = [stopNamed(params.get("id")), Number(params.get("example") ?? 1) - 1];
  if (!stop?.ideas[index]) throw new Refusal("bad-address");
  const isNew = !learning.get().shown.includes(stop.id);
  return isNew || params.has("example") ? example(stop, index, signal) : practice(stop, signal);
}
