import { chime } from "../core/audio.js";
import { variantInfo } from "../core/backend.js";
import { button, PRIMARY } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { go, href, remember } from "../core/routes.js";
import { stored } from "../core/store.js";
import { latest, randomSeed } from "../core/tasks.js";
import { NAV } from "../text/adult.js";
import { COMMON, SIDES } from "../text/common.js";
import { PUZZLES } from "../text/practice.js";
import { analysisAddress, card } from "./parts.js";
import { drawPuzzles, kindControls, kindFrom, Quiz } from "./quiz.js";

/** A longer puzzle is solved by its first move. */
const LONGEST_PLAYED_OUT = 15;

const record = stored("puzzles", { plies: 3, theme: "any", solved: 0, streak: 0 });

/** @param {ScreenContext} context */
export default async function puzzles({ root, params, signal }) {
  const kind = kindFrom(params, record.get());
  const [task, tally] = [h("p", { class: "verdict" }), h("p", { class: "note" })];
  const nextDraw = latest(signal);
  let playedOut = true;
  const next = button("onward", PUZZLES.next, () => draw(randomSeed()));

  /** @type {Quiz} */
  const quiz = new Quiz(await variantInfo({ variant: "dobutsu" }, signal), signal, async (slower) => {
    quiz.say(slower ?? t(PUZZLES.right), "win");
    if (playedOut) {
      const { outcome } = await quiz.defend();
      if (!outcome) return;
      if (!outcome.winner) return quiz.say(t(PUZZLES.repeated), "draw");
    }
    record.update((all) => Object.assign(all, { solved: all.solved + 1, streak: quiz.clean ? all.streak + 1 : 0 }));
    quiz.say(t(PUZZLES.solved), "win");
    fill(tally, t(PUZZLES.tally, record.get()));
    chime("win");
    next.className = PRIMARY.class;
    next.focus({ preventScroll: true });
  });

  /** @param {number} seed */
  async function draw(seed) {
    const [puzzle] = await drawPuzzles(kind, seed, 1, nextDraw());
    record.update((all) => Object.assign(all, kind));
    remember(href("puzzles", { ...kind, seed }));
    playedOut = puzzle.plies <= LONGEST_PLAYED_OUT;
    const { turn } = await quiz.begin(puzzle.sfen, []);
    fill(task, t(PUZZLES.task, { side: t(SIDES[turn]), n: puzzle.plies }));
    fill(tally, t(PUZZLES.tally, record.get()));
    quiz.say(t(PUZZLES.only));
    next.className = "button";
  }

  const controls = kindControls(kind, (change) => {
    Object.assign(kind, change);
    return draw(randomSeed());
  });
  const buttons = [
    button("hint", COMMON.hint, () => quiz.reveal()),
    button("search", NAV.analyse, () => go(analysisAddress(quiz.game))),
    next,
  ];
  root.className = "desk";
  fill(
    root,
    quiz.board.element,
    h(
      "div",
      { class: "panel" },
      card(null, task, quiz.message, h("div", { class: "row" }, buttons)),
      card(null, h("h1", {}, t(PUZZLES.title)), controls, tally),
    ),
  );
  await draw(Number(params.get("seed") ?? randomSeed()));
}
