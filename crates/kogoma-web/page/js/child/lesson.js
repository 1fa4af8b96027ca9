import { motionTime } from "../board/animation.js";
import { board } from "../board/view.js";
import { chime } from "../core/audio.js";
import { ask, Refusal, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { href, redirect, remember } from "../core/routes.js";
import { settings } from "../core/settings.js";
import { CHILD } from "../text/child.js";
import { COMMON } from "../text/common.js";
import { ECHO } from "../ui/gestures.js";
import { art, h } from "../ui/html.js";
import { LESSONS } from "./curriculum.js";
import { Exercise } from "./exercise.js";
import { bigButton, bubble, celebration, homeLink, soundButton, stepDots } from "./parts.js";
import { nextStep, recordStep } from "./progress.js";

/** @import { Visit } from "../ui/shell.js" */

/** What each moment lasts beyond the piece's motion, in milliseconds. */
const PAUSES = { move: 0, reply: 500, mistake: 1800 };

/**
 * @param {Exercise} exercise
 * @param {string} onward The address of what comes next.
 */
function buttons(exercise, onward) {
  const hint = bigButton("hint", COMMON.hint, () => exercise.hint(), { "aria-disabled": !exercise.view });
  const next = { class: "big wide primary", autofocus: true };
  return h(
    "div",
    { class: "buttons" },
    homeLink(href("kids/lessons")),
    bigButton("again", CHILD.again, () => exercise.restart()),
    exercise.isDone
      ? bigButton("onward", CHILD.next, () => redirect(onward), next)
      : [settings.get().hints && hint, soundButton()],
  );
}

/** @param {Visit} visit */
export async function open({ params, signal }) {
  const lesson = LESSONS.find(({ id }) => id === params.get("id"));
  const index = params.has("step") ? Number(params.get("step")) - 1 : lesson ? nextStep(lesson) : 0;
  if (!lesson?.steps[index]) throw new Refusal("bad-address");
  const { id, title, steps, kanji } = lesson;
  const isLast = index + 1 === steps.length;
  const variant = await variantInfo({ variant: lesson.variant ?? "dobutsu" }, signal);
  const exercise = new Exercise(steps[index], {
    variant,
    ask,
    signal,
    pace: (move, moment) => Math.max(motionTime(move, true) + PAUSES[moment], ECHO),
    onEvent(event) {
      if (event === "success") recordStep(lesson, index);
      chime(event === "mistake" ? "warn" : event === "success" && isLast ? "win" : "star");
    },
  });
  await exercise.restart();
  remember(href("kids/lesson", { id, step: index + 1 }));
  // A lone piece has no goal and no opponent, so the board shows neither.
  const scenery = steps[index].stars ? { ...variant, goal: false, zone: 0, hand: [] } : variant;
  const onward = isLast ? href("kids/lessons") : href("kids/lesson", { id, step: index + 2 });

  return () =>
    h(
      "main",
      { class: "arena" },
      h("h1", { class: "spoken" }, t(title)),
      h(
        "div",
        { class: "seat far" },
        h("span", { class: "portrait" }, art("owl"), stepDots(index + 1, steps.length)),
        bubble(exercise.speech),
      ),
      exercise.position &&
        board({
          variant: scenery,
          position: exercise.position,
          faces: kanji ? "kanji" : "animals",
          child: true,
          stars: exercise.starsLeft,
          arrows: exercise.arrows,
          onMove: exercise.view && ((move) => exercise.play(move)),
        }),
      h("div", { class: "seat near" }, buttons(exercise, onward)),
      exercise.isDone && isLast && celebration(),
    );
}
