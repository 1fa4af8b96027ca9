// The one board, for every size and screen. It knows no rules: a position lists all that may be done.

import { chime } from "../core/audio.js";
import { t } from "../core/i18n.js";
import { facesFor } from "../core/settings.js";
import { latest } from "../core/tasks.js";
import { BOARD } from "../text/common.js";
import { askUser } from "../ui/dialog.js";
import { component, h } from "../ui/html.js";
import { carry, durations, motionIsWelcome, slide } from "./animation.js";
import { originOf, slotOf } from "./geometry.js";
import { elementAt, layOut } from "./layout.js";
import { fingerprint, moveBetween } from "./position.js";
import { movesFrom, picture, pieceName, placeName, tableView } from "./table.js";
import { listenToKeys, listenToPointer } from "./touch.js";

/** @import { LegalMove, Side, VariantInfo } from "#api" */
/** @import { Arrow, Position } from "./position.js" */
/** @import { Scene } from "./table.js" */

/**
 * @typedef {object} BoardProps
 * @property {VariantInfo} variant
 * @property {Position} position If it is one move on from the last one drawn, the move is shown, heard and announced.
 * @property {((move: LegalMove) => unknown) | false | null} [onMove] Without it nothing can be moved.
 * @property {Side} [bottom]
 * @property {Faces} [faces] By default, those that the user prefers.
 * @property {Arrow[]} [arrows]
 * @property {string[]} [stars] Squares.
 * @property {Map<string, {text: string, tone: string}>} [tags] By move, best first; shown when its piece is lifted.
 * @property {(place: string) => unknown} [onPress] Takes every press, as an editor does.
 * @property {string | null} [lifted] The place to show as lifted, with `onPress`.
 * @property {boolean} [child] Slower, without coordinates, and with the sides named by colour.
 * @property {boolean} [faceToFace] Questions to the far side are turned round.
 */

class Board {
  #scene = /** @type {Scene | null} */ (null);
  #pieces = "";
  #lifted = /** @type {string | null} */ (null);
  #tabStop = /** @type {string | null} */ (null);
  /** The move that a drag has made, which needs no sliding. */
  #dropped = "";
  #news = "";
  #stage = /** @type {HTMLElement | null} */ (null);
  #signal;
  #nextQuestion;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    this.#nextQuestion = latest(signal);
  }

  /** @param {BoardProps} props */
  view(props) {
    const { variant, position, onMove, onPress, arrows } = props;
    const [before, pieces] = [this.#scene?.position, fingerprint(position)];
    const moves = (onMove && position.moves) || [];
    const changed = pieces !== this.#pieces;
    if (changed || moves.length === 0) {
      this.#lifted = null;
      this.#nextQuestion();
    }
    const scene = {
      ...props,
      faces: props.faces ?? facesFor(variant),
      bottom: props.bottom ?? "sente",
      lifted: onPress ? props.lifted : this.#lifted,
      tabStop: this.#scene?.variant.name === variant.name ? this.#tabStop : null,
      moves,
    };
    [this.#scene, this.#pieces, this.#tabStop] = [scene, pieces, scene.tabStop];
    const move = changed && before ? moveBetween(before, position) : undefined;
    const mover = move && pieceName(scene, { kind: move.kind, side: position.board[move.to].side });
    if (changed) this.#news = mover ? t(BOARD.moved, { piece: mover, place: placeName(scene, move.to) }) : "";
    const pointed = arrows?.map(({ from, to }) =>
      t(BOARD.suggested, { from: placeName(scene, from), to: placeName(scene, to) }),
    );
    return h(
      "div",
      {
        class: "stage",
        "data-turn": moves.length > 0 ? position.turn : "",
        "--aspect": (variant.files + 0.4) / (variant.ranks + (variant.hand.length > 0 ? 2 : 0) + 0.5),
        onfocusin: ({ target }) => {
          if (target instanceof HTMLElement && target.matches(".cell")) this.#tabStop = target.dataset.place ?? null;
        },
        after: (stage) => {
          if (!this.#stage) this.#attach(stage);
          layOut(stage, scene);
          if (before && move) this.#show(stage, scene, before, move);
        },
      },
      tableView(scene),
      h("div", { class: "spoken", "aria-live": "polite" }, pointed?.join(", ") || this.#news),
    );
  }

  /** @param {HTMLElement} stage */
  #attach(stage) {
    this.#stage = stage;
    /** @type {import("./touch.js").Handlers} */
    const handlers = {
      press: (place) => this.#press(place),
      canLift: (place) => this.#movesFrom(place).length > 0,
      lift: (place) => {
        this.#lifted = place;
      },
      drop: (from, to) => from !== to && this.#move(from, to, true),
      isHolding: () => this.#lifted !== null,
    };
    listenToPointer(stage, handlers);
    listenToKeys(stage, handlers);
    const observer = new ResizeObserver(() => this.#scene && layOut(stage, this.#scene));
    observer.observe(stage);
    this.#signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {string | null} place */
  #movesFrom(place) {
    return this.#scene ? movesFrom(this.#scene, place) : [];
  }

  /** @param {string} place */
  #press(place) {
    if (this.#scene?.onPress) return this.#scene.onPress(place);
    const from = this.#lifted;
    if (from && this.#movesFrom(from).some(({ to }) => to === place)) return this.#move(from, place, false);
    this.#lifted = place !== from && this.#movesFrom(place).length > 0 ? place : null;
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {boolean} dragged
   */
  async #move(from, to, dragged) {
    const choices = this.#movesFrom(from).filter((move) => move.to === to);
    const move = this.#scene && choices.length > 1 ? await this.#askPromotion(this.#scene, choices) : choices[0];
    this.#lifted = null;
    this.#dropped = dragged && move ? move.usi : "";
    if (move && this.#scene?.onMove) await this.#scene.onMove(move);
  }

  /**
   * @param {Scene} scene
   * @param {LegalMove[]} choices
   */
  #askPromotion(scene, choices) {
    const side = scene.position.turn;
    const promotes = (/** @type {LegalMove} */ move) => Number(move.becomes !== move.kind);
    const answers = choices
      .sort((a, b) => promotes(b) - promotes(a))
      .map((move) => {
        const [face, tag] = [picture(scene, { kind: move.becomes, side }), scene.tags?.get(move.usi)];
        const label = [face, t(promotes(move) ? BOARD.promote : BOARD.stay), tag && h("small", {}, tag.text)];
        return /** @type {const} */ ([move, label]);
      });
    const style = scene.faceToFace && side !== scene.bottom ? "promotion turned" : "promotion";
    return askUser(t(BOARD.promoteQuestion), answers, { style, signal: this.#nextQuestion() });
  }

  /**
   * @param {HTMLElement} stage
   * @param {Scene} scene
   * @param {Position} position The one before the move.
   * @param {LegalMove} move
   */
  #show(stage, scene, { turn: side, board }, move) {
    const { sliding, carrying } = durations(scene.child ?? false);
    const [captured, delay] = [board[move.to], move.usi === this.#dropped ? 0 : sliding];
    this.#dropped = "";
    chime(captured ? "capture" : "move");
    const [origin, square] = [elementAt(stage, originOf(move, side)), elementAt(stage, move.to)];
    if (!motionIsWelcome() || !square) return;
    if (origin && delay > 0) slide(origin, square, sliding);
    const slot = move.gains && elementAt(stage, slotOf(side, move.gains));
    if (!slot || !captured || !move.gains) return;
    const [before, after] = [picture(scene, captured), picture(scene, { kind: move.gains, side })];
    carry({ square, slot, before, after }, { delay, duration: carrying });
  }
}

export const board = component((signal) => {
  const own = new Board(signal);
  return (/** @type {BoardProps} */ props) => own.view(props);
});
