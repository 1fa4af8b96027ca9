// Plays one step of a lesson.

import { Board } from "../board/board.js";
import { chime } from "../core/audio.js";
import { call, Refusal, variantInfo } from "../core/backend.js";
import { art, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, redirect } from "../core/routes.js";
import { latest, pause, randomSeed } from "../core/tasks.js";
import { CHILD } from "../text/child.js";
import { COMMON } from "../text/common.js";
import { LESSONS } from "./curriculum.js";
import { Bubble, bigButton, celebrate, homeLink, soundButton } from "./parts.js";
import { progress } from "./progress.js";

const REPLY_PAUSE = 500;
const MISTAKE_PAUSE = 1800;
/** So that a lion may collect stars alone, and anywhere. */
const NO_WINNING = ["royalty=checkmate", "try=off"];

class Exercise {
  bubble = new Bubble();
  buttons = h("div", { class: "buttons" });
  played = /** @type {LegalMove[]} */ ([]);

  /**
   * @param {import("./curriculum.js").Lesson} lesson
   * @param {number} index
   * @param {VariantInfo} variant
   * @param {AbortSignal} signal
   */
  constructor(lesson, index, variant, signal) {
    this.lesson = lesson;
    this.index = index;
    this.step = lesson.steps[index];
    this.variant = variant;
    this.nextAttempt = latest(signal);
    this.attempt = this.nextAttempt();
    const faces = lesson.kanji ? "kanji" : "animals";
    this.board = new Board({ variant, signal, faces, child: true, onMove: (move) => this.judge(move) });
  }

  get game() {
    const rules = this.step.stars ? NO_WINNING : [];
    return { variant: this.variant.name, rules, start: this.step.sfen, moves: this.played.map((move) => move.usi) };
  }

  get starsLeft() {
    return this.step.stars?.slice(1).filter((star) => !this.played.some((move) => move.to === star)) ?? [];
  }

  look() {
    return call("view", { game: this.game, solo: this.step.stars !== undefined }, this.attempt);
  }

  restart() {
    this.attempt = this.nextAttempt();
    this.played = [];
    this.bubble.say(t(this.step.say), { mood: "ready" });
    const again = bigButton("again", CHILD.again, () => this.restart());
    fill(
      this.buttons,
      homeLink(href("kids/lessons")),
      again,
      bigButton("hint", COMMON.hint, () => this.hint()),
      soundButton(),
    );
    return this.invite();
  }

  /** Gives the learner the move. */
  async invite() {
    const view = await this.look();
    this.board.scatterStars(this.starsLeft);
    this.board.show(view, true);
    if (view.moves.length === 0) await this.retry(CHILD.tryAgain);
    else if (this.step.guided) await this.hint();
  }

  async hint() {
    const { stars, line } = this.step;
    const count = this.played.length;
    if (!this.board.element.dataset.turn) return;
    if (line) return this.board.suggest(line[count]);
    if (!stars)
      return this.board.suggest((await call("reply", { game: this.game, level: "best", seed: 0 }, this.attempt)).usi);
    if (this.played.some((move, at) => move.to !== stars[at + 1])) await this.restart();
    this.board.suggest(stars[this.played.length] + stars[this.played.length + 1]);
  }

  /** @param {LegalMove} move */
  async judge(move) {
    const { stars, line, accept } = this.step;
    const { attempt } = this;
    const last = this.played.length + 1 === line?.length;
    const wrong = line && move.usi !== line[this.played.length] && !(last && accept?.(move));
    const motion = this.board.play(move);
    if (wrong) return this.correct(move);
    if (this.starsLeft.includes(move.to)) chime("star");
    this.played.push(move);
    await motion;
    attempt.throwIfAborted();
    this.board.scatterStars(this.starsLeft);
    if (last || (stars && this.starsLeft.length === 0)) return this.succeed();
    return stars ? this.invite() : this.reply();
  }

  async reply() {
    const { line, opponent = "1" } = this.step;
    const view = await this.look();
    if (view.outcome) return view.outcome.winner === "sente" ? this.succeed() : this.retry(CHILD.tryAgain);
    const request = { game: this.game, level: opponent, seed: randomSeed() };
    const usi = line?.[this.played.length] ?? (await call("reply", request, this.attempt)).usi;
    const move = /** @type {LegalMove} */ (view.moves.find((legal) => legal.usi === usi));
    await pause(REPLY_PAUSE, this.attempt);
    this.played.push(move);
    await this.board.play(move);
    return this.played.length === line?.length ? this.succeed() : this.invite();
  }

  /**
   * Shows why a move won't do, and takes it back.
   * @param {LegalMove} move
   */
  async correct(move) {
    this.board.point(move.dangers.map((attack) => ({ ...attack, tone: "danger" })));
    await this.comfort(move.dangers.length > 0 ? CHILD.caught : CHILD.tryAgain);
    this.bubble.say(t(this.step.say), { mood: "ready", aloud: false });
    await this.invite();
  }

  /** @param {Phrase} words */
  async retry(words) {
    await this.comfort(words);
    await this.restart();
  }

  /** @param {Phrase} words */
  comfort(words) {
    chime("warn");
    this.bubble.say(t(words), { mood: "worried" });
    return pause(MISTAKE_PAUSE, this.attempt);
  }

  succeed() {
    const { id, steps } = this.lesson;
    const finished = this.index + 1 === steps.length;
    if (finished) {
      progress.update((all) => Object.assign(all, { lessons: [...new Set([...all.lessons, id])] }));
      celebrate(this.board.element);
    } else chime("star");
    this.bubble.say(t(this.step.done ?? CHILD.wellDone), { mood: "glad" });
    const address = finished ? href("kids/lessons") : href("kids/lesson", { id, step: this.index + 2 });
    const onward = bigButton("onward", CHILD.next, () => redirect(address), { class: "big wide primary" });
    fill(
      this.buttons,
      homeLink(href("kids/lessons")),
      bigButton("again", CHILD.again, () => this.restart()),
      onward,
    );
    onward.focus();
  }
}

/** @param {ScreenContext} context */
export default async function lessonScreen({ root, params, signal }) {
  const lesson = LESSONS.find(({ id }) => id === params.get("id"));
  const index = Number(params.get("step") ?? 1) - 1;
  if (!lesson?.steps[index]) throw new Refusal("bad-address");
  const variant = await variantInfo({ variant: lesson.variant ?? "dobutsu" }, signal);
  // A lone piece has no goal and no opponent, so the board shows neither.
  const scenery = lesson.steps[index].stars ? { ...variant, goal: false, zone: 0, hand: [] } : variant;
  const exercise = new Exercise(lesson, index, scenery, signal);
  const dots = h(
    "span",
    { class: "steps", role: "img", "aria-label": t(CHILD.step, { n: index + 1, total: lesson.steps.length }) },
    lesson.steps.map((_, at) => h("i", { class: at <= index ? "reached" : "" })),
  );
  root.className = "arena";
  fill(
    root,
    h("h1", { class: "spoken" }, t(lesson.title)),
    h("div", { class: "seat far" }, h("span", { class: "portrait" }, art("owl"), dots), exercise.bubble.element),
    exercise.board.element,
    h("div", { class: "seat near" }, exercise.buttons),
  );
  await exercise.restart();
}
