// A deck of cards, set one after another as their schedule says.

import { chime } from "../core/audio.js";
import { t } from "../core/i18n.js";
import { TRAINER } from "../text/practice.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { analyseButton } from "./desk.js";
import { Quiz } from "./quiz.js";

/** @import { Examiner, Remark, Setting } from "./quiz.js" */

/**
 * @template Card
 * @typedef {object} Deck
 * @property {import("./schedule.js").Schedule<Card>} schedule
 * @property {(signal: AbortSignal) => Promise<Card[]>} cards Of those never seen, the first is set first.
 * @property {(card: Card | undefined, signal: AbortSignal) => Promise<Setting>} pose Without a card, what to look at.
 * @property {(card: Card) => string} solution
 * @property {Phrase} praise
 */

/** @template Card */
export class Drill {
  /** The card that awaits its answer. */
  current = /** @type {Card | undefined} */ (undefined);
  #cards = /** @type {Card[]} */ ([]);
  #counts = { due: 0, fresh: 0, known: 0 };
  #deck;

  /**
   * @param {Deck<Card>} deck
   * @param {Pick<Examiner, "ask" | "signal" | "judge">} examiner
   */
  constructor(deck, examiner) {
    this.#deck = deck;
    this.quiz = new Quiz({ ...examiner, onMiss: () => this.#miss(), onRight: (remark) => this.#answer(remark) });
  }

  /** @param {boolean} [early] Whether to take a card that is not yet due, if no other is left. */
  next(early) {
    return this.quiz.begin(async (signal) => {
      this.#cards = await this.#deck.cards(signal);
      const { due, fresh, resting, nextDue = 0 } = this.#sort();
      const card = due[0] ?? fresh[0] ?? (early ? resting[Math.floor(Math.random() * resting.length)] : undefined);
      const setting = await this.#deck.pose(card, signal);
      const when = new Date(nextDue).toLocaleString(document.documentElement.lang);
      return {
        ...setting,
        ...(!card && { idle: true, remark: { phrase: TRAINER.rest, values: { when }, tone: "win" } }),
        ready: (view) => {
          this.current = card;
          setting.ready?.(view);
        },
      };
    });
  }

  buttons() {
    const { quiz, current } = this;
    const show = () => current && quiz.reveal(this.#deck.solution(current));
    const onward =
      quiz.remark?.phrase === TRAINER.rest
        ? button("again", TRAINER.more, () => this.next(true))
        : button("onward", TRAINER.next, () => this.next(), { ...PRIMARY, autofocus: true });
    return h(
      "div",
      { class: "row" },
      current ? button("hint", TRAINER.show, show, { "aria-disabled": !quiz.takesMove }) : onward,
      analyseButton(quiz, () => this.#miss()),
    );
  }

  progress() {
    return [
      h("progress", { max: this.#cards.length, value: this.#counts.known, "aria-label": t(TRAINER.learnt) }),
      h("p", { class: "note" }, t(TRAINER.counts, this.#counts)),
    ];
  }

  #sort() {
    const sorted = this.#deck.schedule.sort(this.#cards);
    this.#counts = { due: sorted.due.length, fresh: sorted.fresh.length, known: sorted.known };
    return sorted;
  }

  #miss() {
    if (this.current) this.#deck.schedule.miss(this.current);
    this.#sort();
  }

  /** @param {Remark | null} remark */
  #answer(remark) {
    if (this.current) this.#deck.schedule.answer(this.current);
    this.current = undefined;
    this.quiz.remark = remark ?? { phrase: this.#deck.praise, tone: "win" };
    this.#sort();
    chime("star");
  }
}
