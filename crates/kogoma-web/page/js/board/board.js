// The one board, for every size and screen. It knows no rules: a view lists all that may be done.

import { chime } from "../core/audio.js";
import { ask } from "../core/dialog.js";
import { art, fill, h, svg } from "../core/dom.js";
import { nameOf, t } from "../core/i18n.js";
import { BOARD, COLOURS, SIDES } from "../text/common.js";
import { drawArrows } from "./arrows.js";
import { BOTH_SIDES, fit, opponent, originOf, slotOf, spokenSquare } from "./geometry.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { carry, motionIsWelcome, slide } from "./motion.js";
import { drawPiece } from "./piece.js";
import { buildScenery } from "./scenery.js";

/**
 * @typedef {object} BoardOptions
 * @property {VariantInfo} variant
 * @property {Faces} faces
 * @property {AbortSignal} signal
 * @property {Side} [bottom]
 * @property {boolean} [child] Slower, without coordinates, and with the sides named by colour.
 * @property {boolean} [faceToFace] Questions to the far side are turned round.
 * @property {(move: LegalMove) => unknown} [onMove]
 * @property {(place: string) => void} [onPress] Takes every press, as an editor does.
 */

/** @typedef {{text: string, tone: string}} Tag What a destination is worth. */
/** @typedef {Layout & Partial<Pick<GameView, "moves" | "checks" | "last">>} Shown */

export class Board {
  element = h("div", { class: "stage" });
  #table = h("div", { class: "table" });
  #arrowLayer = svg("svg", { class: "arrows", "aria-hidden": true });
  #announcer = h("div", { class: "spoken", "aria-live": "polite" });
  #places = /** @type {Map<string, HTMLElement>} */ (new Map());
  #view = /** @type {Shown} */ ({ turn: "sente", board: {}, hands: { sente: {}, gote: {} } });
  #moves = /** @type {LegalMove[]} */ ([]);
  #lifted = /** @type {string | null} */ (null);
  #dropped = /** @type {LegalMove | null} */ (null);
  #arrows = /** @type {import("./arrows.js").Arrow[]} */ ([]);
  #stars = /** @type {string[]} */ ([]);
  #tags = /** @type {Map<string, Tag>} */ (new Map());
  #question = new AbortController();
  #options;

  /** @param {BoardOptions} options */
  constructor(options) {
    this.#options = { bottom: /** @type {Side} */ ("sente"), ...options };
    this.element.append(this.#table, this.#announcer);
    /** @type {import("./input.js").Handlers} */
    const handlers = {
      press: (place) => (options.onPress ? options.onPress(place) : this.#press(place)),
      lift: (place) => this.#canLift(place) && this.lift(place),
      release: (place) => place && place !== this.#lifted && this.#moveTo(place, true),
      cancel: () => this.#lifted !== null && this.lift(null),
    };
    listenToPointer(this.#table, handlers);
    listenToKeys(this.#table, handlers);
    const observer = new ResizeObserver(() => this.#resize());
    observer.observe(this.element);
    options.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#question.abort();
    });
    this.restyle({});
  }

  get bottom() {
    return this.#options.bottom;
  }

  /** @param {{bottom?: Side, faces?: Faces}} change */
  restyle(change) {
    const { variant, bottom, child, faces } = Object.assign(this.#options, change);
    const scenery = buildScenery(variant, bottom, { labelled: !child, sideName: (side) => this.#sideName(side) });
    const hands = variant.hand.length > 0 ? 2 : 0;
    this.#places = scenery.places;
    this.#table.className = `table ${faces === "kanji" || !variant.animals ? "wood" : "soft"} bottom-${bottom}`;
    this.element.style.setProperty("--aspect", String((variant.files + 0.4) / (variant.ranks + hands + 0.5)));
    fill(this.#table, scenery.parts, this.#arrowLayer);
    this.#resize();
    this.#draw();
  }

  /**
   * Shows a position, and clears the arrows and tags of the one before.
   * @param {Shown} view
   * @param {boolean} [movable]
   */
  show(view, movable = false) {
    this.#question.abort();
    this.#view = view;
    this.#moves = movable ? (view.moves ?? []) : [];
    this.#lifted = null;
    this.#tags = new Map();
    this.element.dataset.turn = this.#moves.length > 0 ? view.turn : "";
    this.point([]);
    this.#draw();
  }

  /** Takes no input until the next `show`. */
  freeze() {
    this.show(this.#view);
  }

  /**
   * Shows a move at once, from what the move says of itself, and takes no input until the next `show`.
   * @param {LegalMove} move
   * @returns {Promise<unknown>} Resolves when all is at rest.
   */
  play(move) {
    const { turn } = this.#view;
    const { board, hands } = structuredClone({ board: this.#view.board, hands: this.#view.hands });
    const captured = board[move.to];
    if (move.from) delete board[move.from];
    else hands[turn][move.kind] -= 1;
    if (move.gains) hands[turn][move.gains] = (hands[turn][move.gains] ?? 0) + 1;
    board[move.to] = { kind: move.becomes, side: turn };
    this.show({ turn: opponent(turn), board, hands, last: move });
    const piece = this.#pieceName({ kind: move.kind, side: turn });
    this.#announcer.textContent = t(BOARD.moved, { piece, place: this.#placeName(move.to) });
    chime(captured ? "capture" : "move");
    return motionIsWelcome() ? this.#animate(move, turn, captured) : Promise.resolve();
  }

  /** @param {import("./arrows.js").Arrow[]} arrows */
  point(arrows) {
    this.#arrows = arrows;
    drawArrows(this.#arrowLayer, arrows, this.#places);
  }

  /**
   * Points out one of the moves of the position shown.
   * @param {string} usi
   * @param {import("./arrows.js").Arrow["tone"]} [tone]
   */
  suggest(usi, tone = "hint") {
    const move = this.#view.moves?.find((legal) => legal.usi === usi);
    if (!move) return;
    const from = originOf(move, this.#view.turn);
    this.point([{ from, to: move.to, tone }]);
    const origin = move.from ? this.#placeName(from) : nameOf(this.#options.variant.pieces[move.kind]);
    this.#announcer.textContent = t(BOARD.suggested, { from: origin, to: this.#placeName(move.to) });
  }

  /** @param {string[]} squares */
  scatterStars(squares) {
    this.#stars = squares;
    this.#draw();
  }

  /** @param {Map<string, Tag>} tags By move, best first; shown when the move's piece is lifted. */
  tag(tags) {
    this.#tags = tags;
    this.#draw();
  }

  /**
   * @param {LegalMove} move
   * @param {Side} side
   * @param {Piece | undefined} captured
   */
  #animate(move, side, captured) {
    const [origin, square] = [this.#places.get(originOf(move, side)), this.#places.get(move.to)];
    const slot = move.gains && this.#places.get(slotOf(side, move.gains));
    const [sliding, carrying] = this.#options.child ? [320, 1100] : [150, 420];
    const delay = move === this.#dropped ? 0 : sliding;
    const motions = origin && square && delay > 0 ? [slide(origin, square, sliding)] : [];
    if (square && slot && captured && move.gains) {
      const [before, after] = [this.#picture(captured), this.#picture({ kind: move.gains, side })];
      motions.push(carry({ square, slot, before, after }, { delay, duration: carrying }));
    }
    this.#dropped = null;
    return Promise.all(motions);
  }

  #resize() {
    const { variant, child } = this.#options;
    const { cell, slot, beside } = fit(variant, this.element.getBoundingClientRect(), child ? 12 : 26);
    this.#table.style.setProperty("--cell", `${cell}px`);
    this.#table.style.setProperty("--slot", `${slot}px`);
    this.#table.dataset.hands = beside ? "beside" : "stacked";
    this.point(this.#arrows);
  }

  /** @param {string} place */
  #canLift(place) {
    return this.#moves.some((move) => originOf(move, this.#view.turn) === place);
  }

  /** @param {string | null} place */
  lift(place) {
    this.#lifted = place;
    this.#draw();
    return true;
  }

  /** @param {string} place */
  #movesTo(place) {
    return this.#moves.filter((move) => move.to === place && originOf(move, this.#view.turn) === this.#lifted);
  }

  /** @param {string} place */
  #press(place) {
    if (this.#movesTo(place).length > 0) this.#moveTo(place, false);
    else this.lift(place !== this.#lifted && this.#canLift(place) ? place : null);
  }

  /**
   * @param {string} place
   * @param {boolean} dragged
   */
  async #moveTo(place, dragged) {
    const choices = this.#movesTo(place);
    const move = choices.length > 1 ? await this.#askPromotion(choices) : choices[0];
    this.lift(null);
    if (!move) return;
    this.#dropped = dragged ? move : null;
    this.#options.onMove?.(move);
  }

  /** @param {LegalMove[]} choices */
  #askPromotion(choices) {
    const side = this.#view.turn;
    const promotes = (/** @type {LegalMove} */ move) => Number(move.becomes !== move.kind);
    const answers = choices
      .sort((a, b) => promotes(b) - promotes(a))
      .map((move) => {
        const label = [this.#picture({ kind: move.becomes, side }), t(promotes(move) ? BOARD.promote : BOARD.stay)];
        return /** @type {[LegalMove, import("../core/dom.js").Child]} */ ([
          move,
          [...label, this.#tags.has(move.usi) && h("small", {}, this.#tags.get(move.usi)?.text)],
        ]);
      });
    this.#question = new AbortController();
    const style = this.#options.faceToFace && side !== this.bottom ? "promotion turned" : "promotion";
    return ask(t(BOARD.promoteQuestion), answers, { style, signal: this.#question.signal });
  }

  /** @param {Piece} piece */
  #picture({ kind, side }) {
    return drawPiece(this.#options.variant.pieces[kind], side, this.#options.faces);
  }

  /** @param {Side} side */
  #sideName(side) {
    return t((this.#options.child ? COLOURS : SIDES)[side]);
  }

  /** @param {Piece} piece */
  #pieceName({ kind, side }) {
    return t(BOARD.piece, { side: this.#sideName(side), piece: nameOf(this.#options.variant.pieces[kind]) });
  }

  /** @param {string} square */
  #placeName(square) {
    const { row, column } = this.#places.get(square)?.dataset ?? {};
    const position = this.#options.child ? { row: Number(row), column: Number(column) } : null;
    return spokenSquare(this.#options.variant, square, position);
  }

  #draw() {
    for (const [place, element] of this.#places) {
      element.classList.toggle("lifted", place === this.#lifted);
      element.classList.toggle("movable", this.#canLift(place));
      if (element.matches(".cell")) this.#drawSquare(place, element);
    }
    for (const side of BOTH_SIDES) for (const kind of this.#options.variant.hand) this.#drawSlot({ kind, side });
  }

  /**
   * Leaves an unchanged piece alone, since it may be moving.
   * @param {HTMLElement} element
   * @param {Piece | undefined} piece
   */
  #put(element, piece) {
    const key = piece ? slotOf(piece.side, piece.kind) : "";
    if (element.dataset.piece === key) return;
    element.dataset.piece = key;
    fill(element.children[0], piece && this.#picture(piece));
  }

  /**
   * @param {string} square
   * @param {HTMLElement} element
   */
  #drawSquare(square, element) {
    const { board, last, checks } = this.#view;
    const piece = board[square];
    const arrivals = this.#lifted ? this.#movesTo(square).map((move) => move.usi) : [];
    const tag = arrivals.length > 0 ? [...this.#tags].find(([usi]) => arrivals.includes(usi))?.[1] : undefined;
    const starred = this.#stars.includes(square);
    this.#put(element, piece);
    element.classList.toggle("target", arrivals.length > 0);
    element.classList.toggle("last", square === last?.to || square === last?.from);
    element.classList.toggle("checked", checks?.some((attack) => attack.to === square) ?? false);
    for (const extra of element.querySelectorAll(".tag, .star")) extra.remove();
    if (starred) element.append(h("span", { class: "star" }, art("star")));
    if (tag) element.append(h("span", { class: `tag ${tag.tone}` }, tag.text));
    const words = [
      this.#placeName(square),
      piece ? this.#pieceName(piece) : t(starred ? BOARD.star : BOARD.empty),
      element.matches(".goal") && t(BOARD.goal),
      arrivals.length > 0 && t(BOARD.reachable),
      tag?.text,
    ];
    element.setAttribute("aria-label", words.filter(Boolean).join(", "));
    element.setAttribute("aria-selected", String(square === this.#lifted));
  }

  /** @param {Piece} piece */
  #drawSlot(piece) {
    const place = slotOf(piece.side, piece.kind);
    const element = /** @type {HTMLElement} */ (this.#places.get(place));
    const n = this.#view.hands[piece.side][piece.kind] ?? 0;
    const usable = n > 0 || this.#options.onPress !== undefined;
    this.#put(element, n > 0 ? piece : undefined);
    element.dataset.count = String(n);
    element.tabIndex = usable ? 0 : -1;
    element.setAttribute("aria-label", t(BOARD.held, { piece: this.#pieceName(piece), n }));
    element.setAttribute("aria-disabled", String(!usable));
    element.setAttribute("aria-pressed", String(place === this.#lifted));
  }
}
