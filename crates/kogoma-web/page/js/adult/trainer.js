import { chime } from "../core/audio.js";
import { call, variantInfo } from "../core/backend.js";
import { button, choice, PRIMARY } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { patiently } from "../core/notices.js";
import { go } from "../core/routes.js";
import { latest } from "../core/tasks.js";
import { NAV } from "../text/adult.js";
import { TRAINER } from "../text/practice.js";
import { analysisAddress, card } from "./parts.js";
import { Quiz } from "./quiz.js";
import { grade, sortCards, training } from "./schedule.js";

/** @param {ScreenContext} context */
export default async function trainer({ root, signal }) {
  const [line, counts, buttons] = [h("p", { class: "note" }), h("div", { class: "stack" }), h("div", { class: "row" })];
  const nextLoad = latest(signal);
  let cards = /** @type {Card[]} */ ([]);
  let current = cards[0];

  /** @type {Quiz} */
  const quiz = new Quiz(await variantInfo({ variant: "dobutsu" }, signal), signal, (slower) => {
    grade(current, quiz.clean);
    chime("star");
    quiz.say(slower ?? t(TRAINER.right), slower ? "draw" : "win");
    const next = button("onward", TRAINER.next, askNext, PRIMARY);
    fill(buttons, next, analyse);
    next.focus({ preventScroll: true });
    showCounts();
  });
  const analyse = button("search", NAV.analyse, () => go(analysisAddress(quiz.game, { bottom: "gote" })));

  function showCounts() {
    const { due, fresh, known } = sortCards(cards);
    const bar = h("progress", { max: cards.length, value: known, "aria-label": t(TRAINER.learnt) });
    fill(counts, bar, h("p", { class: "note" }, t(TRAINER.counts, { due: due.length, fresh: fresh.length, known })));
  }

  /** @param {Card} chosen */
  async function pose(chosen) {
    current = chosen;
    fill(line, (await quiz.begin(null, chosen.moves)).history.join(" "));
    quiz.say(t(TRAINER.task));
    fill(
      buttons,
      button("hint", TRAINER.show, () => quiz.reveal(chosen.answer)),
      analyse,
    );
  }

  async function askNext() {
    const { due, fresh, resting, nextDue } = sortCards(cards);
    showCounts();
    if (due[0] ?? fresh[0]) return pose(due[0] ?? fresh[0]);
    if (!current) await quiz.pose(false);
    quiz.say(t(TRAINER.rest, { when: new Date(nextDue).toLocaleString(document.documentElement.lang) }), "win");
    fill(
      buttons,
      button("again", TRAINER.more, () => pose(resting[Math.floor(Math.random() * resting.length)])),
    );
  }

  /** @param {number} plies */
  async function load(plies) {
    ({ cards } = await patiently(call("repertoire", { plies }, nextLoad())));
    training.update((all) => Object.assign(all, { plies }));
    await askNext();
  }

  const scope = choice(
    t(TRAINER.scope),
    [60, 50, 40].map((n) => [n, t(TRAINER.plies, { n })]),
    training.get().plies,
    load,
  );
  root.className = "desk";
  fill(
    root,
    quiz.board.element,
    h(
      "div",
      { class: "panel" },
      card(null, quiz.message, buttons, line),
      card(null, h("h1", {}, t(TRAINER.title)), scope, counts),
    ),
  );
  await load(training.get().plies);
}
