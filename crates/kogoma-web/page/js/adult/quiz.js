// Asks for a winning move, and judges it by the table. Puzzles and the trainer are built on it.

import { chime } from "../core/audio.js";
import { call } from "../core/backend.js";
import { choice, select } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { patiently } from "../core/notices.js";
import { latest, pause } from "../core/tasks.js";
import { PUZZLES, THEMES } from "../text/practice.js";
import { adultBoard } from "./parts.js";

const REFUTATION_PAUSE = 1600;
/** These are too rare to be had in a chosen length. */
const RARE_THEMES = ["zugzwang", "far-rank-chick"];

export class Quiz {
  message = h("p", { class: "feedback", role: "status" });
  game = /** @type {GameSpec & {moves: string[]}} */ ({ variant: "dobutsu", moves: [] });
  /** No hint was taken, and no mistake made. */
  clean = true;
  #ranked = /** @type {RankedMove[]} */ ([]);
  #nextQuestion;
  #onWin;

  /**
   * @param {VariantInfo} variant
   * @param {AbortSignal} signal
   * @param {(slower: string | null) => unknown} onWin Called after a winning move, with a remark if one was faster.
   */
  constructor(variant, signal, onWin) {
    this.board = adultBoard(variant, { signal, onMove: (move) => this.#judge(move) });
    this.#nextQuestion = latest(signal);
    this.signal = this.#nextQuestion();
    this.#onWin = onWin;
  }

  /**
   * @param {string | null} start
   * @param {string[]} moves
   */
  async begin(start, moves) {
    this.signal = this.#nextQuestion();
    this.game = { ...this.game, start, moves: [...moves] };
    this.clean = true;
    const view = await this.pose();
    this.board.restyle({ bottom: view.turn });
    return view;
  }

  /**
   * Shows the position, and ranks its moves out of sight.
   * @param {boolean} [movable]
   */
  async pose(movable = true) {
    const view = await call("view", { game: this.game, history: true }, this.signal);
    this.#ranked = view.outcome ? [] : (await call("evaluate", { game: this.game, exact: true }, this.signal)).moves;
    this.board.show(view, movable);
    return view;
  }

  /**
   * Plays the longest defence.
   * @returns {Promise<GameView>} The position after it, or as it is if the game is over.
   */
  async defend() {
    const view = await this.pose(false);
    const move = view.moves.find(({ usi }) => usi === this.#ranked[0]?.usi);
    if (!move) return view;
    await pause(350, this.signal);
    this.game.moves.push(move.usi);
    await this.board.play(move);
    return this.pose();
  }

  /** @param {string} [usi] One of the fastest wins. */
  reveal(usi) {
    if (!this.board.element.dataset.turn) return;
    this.clean = false;
    this.board.suggest(usi ?? this.#ranked[0].usi);
  }

  /**
   * @param {string} text
   * @param {Result | ""} [tone]
   */
  say(text, tone = "") {
    this.message.className = `feedback ${tone}`;
    fill(this.message, text);
  }

  /** @param {LegalMove} move */
  async #judge(move) {
    const { signal } = this;
    const [best] = this.#ranked;
    const mine = /** @type {RankedMove} */ (this.#ranked.find(({ usi }) => usi === move.usi));
    await this.board.play(move);
    signal.throwIfAborted();
    if (mine.result !== "win") return this.#refute(mine);
    this.game.moves.push(move.usi);
    const n = (mine.plies ?? 0) - (best.plies ?? 0);
    await this.#onWin(n > 0 ? t(PUZZLES.slower, { move: best.notation, n }) : null);
  }

  /**
   * Shows the answer to a wrong move, and takes the move back.
   * @param {RankedMove} wrong
   */
  async #refute(wrong) {
    this.clean = false;
    chime("warn");
    const game = { ...this.game, moves: [...this.game.moves, wrong.usi] };
    const view = await call("view", { game }, this.signal);
    const answer = view.outcome ? null : (await call("evaluate", { game, exact: true }, this.signal)).moves[0];
    const verdict = t(wrong.result === "draw" ? PUZZLES.drawn : PUZZLES.lost, { move: wrong.notation });
    this.say(answer ? `${verdict} ${t(PUZZLES.because, { move: answer.notation })}` : verdict, "loss");
    this.board.show(view);
    if (answer) this.board.suggest(answer.usi, "danger");
    await pause(REFUTATION_PAUSE, this.signal);
    await this.pose();
  }
}

/** @typedef {{plies: number, theme: string}} Kind */

/**
 * @param {URLSearchParams} params
 * @param {Kind} usual
 * @returns {Kind}
 */
export function kindFrom(params, usual) {
  return { plies: Number(params.get("plies") ?? usual.plies), theme: params.get("theme") ?? usual.theme };
}

/**
 * @param {Kind} kind
 * @param {number} seed
 * @param {number} count
 * @param {AbortSignal} signal
 */
export async function drawPuzzles({ plies, theme }, seed, count, signal) {
  const kind = { plies: RARE_THEMES.includes(theme) ? null : plies, theme: theme === "any" ? null : theme };
  return (await patiently(call("puzzles", { seed, count, ...kind }, signal))).puzzles;
}

/**
 * @param {Kind} kind
 * @param {(change: Partial<Kind>) => unknown} change
 */
export function kindControls({ plies, theme }, change) {
  /** @type {[number, number][]} */
  const lengths = [1, 3, 5, 7, 9, 11, 15].map((n) => [n, n]);
  /** @type {[string, string][]} */
  const themes = Object.entries(THEMES).map(([key, label]) => [key, t(label)]);
  const length = choice(t(PUZZLES.length), lengths, plies, (n) => change({ plies: n }));
  length.hidden = RARE_THEMES.includes(theme);
  const chooseTheme = (/** @type {string} */ key) => {
    length.hidden = RARE_THEMES.includes(key);
    return change({ theme: key });
  };
  return [select(t(PUZZLES.theme), themes, theme, chooseTheme), length];
}
