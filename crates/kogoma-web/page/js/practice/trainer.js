import { card } from "../adult/widgets.js";
import { chime } from "../core/audio.js";
import { ask, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { TRAINER } from "../text/practice.js";
import { button, choice, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { analyseButton, feedback, quizDesk } from "./desk.js";
import { Quiz } from "./quiz.js";
import { answer, miss, sortCards, training } from "./schedule.js";

/** @import { Card } from "#api" */

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ signal }) {
  const variant = await variantInfo({ variant: "dobutsu" }, signal);
  let { plies } = training.get();
  let deck = { plies: 0, cards: /** @type {Card[]} */ ([]) };
  /** The card that awaits its answer. */
  let current = /** @type {Card | undefined} */ (undefined);
  const onMiss = () => current && miss(current);

  /** @type {Quiz} */
  const quiz = new Quiz({
    ask,
    signal,
    onMiss,
    onRight(slower) {
      if (current) answer(current);
      current = undefined;
      quiz.remark = slower ?? { phrase: TRAINER.right, tone: "win" };
      chime("star");
    },
  });

  /** @param {boolean} [early] Whether to take a card that is not yet due, if no other is left. */
  const askNext = (early) =>
    quiz.begin(async (wanted) => {
      if (deck.plies !== plies) deck = { plies, cards: (await ask("repertoire", { plies }, wanted)).cards };
      training.set({ plies });
      const { due, fresh, resting, nextDue } = sortCards(deck.cards);
      const chosen = due[0] ?? fresh[0] ?? (early ? resting[Math.floor(Math.random() * resting.length)] : undefined);
      const when = new Date(nextDue ?? 0).toLocaleString(document.documentElement.lang);
      return {
        game: { variant: variant.name, moves: chosen?.moves },
        remark: chosen ? { phrase: TRAINER.task } : { phrase: TRAINER.rest, values: { when }, tone: "win" },
        idle: !chosen,
        ready: () => {
          current = chosen;
        },
      };
    });
  /** @param {number} scope */
  const rescope = (scope) => {
    plies = scope;
    return askNext();
  };
  await askNext();

  return () => {
    const { due, fresh, known } = sortCards(deck.cards);
    const scopes = [60, 50, 40].map((n) => /** @type {const} */ ([n, t(TRAINER.plies, { n })]));
    const onward =
      quiz.remark?.phrase === TRAINER.rest
        ? button("again", TRAINER.more, () => askNext(true))
        : button("onward", TRAINER.next, askNext, { ...PRIMARY, autofocus: true });
    const show = button("hint", TRAINER.show, () => quiz.reveal(current?.answer), { "aria-disabled": !quiz.takesMove });
    return quizDesk(
      quiz,
      variant,
      card(
        null,
        feedback(quiz),
        h("div", { class: "row" }, current ? show : onward, analyseButton(quiz, onMiss)),
        h("p", { class: "note lead-up" }, quiz.history.join(" ")),
      ),
      card(
        null,
        h("h1", {}, t(TRAINER.title)),
        choice(TRAINER.scope, scopes, plies, rescope),
        h("progress", { max: deck.cards.length, value: known, "aria-label": t(TRAINER.learnt) }),
        h("p", { class: "note" }, t(TRAINER.counts, { due: due.length, fresh: fresh.length, known })),
      ),
    );
  };
}
