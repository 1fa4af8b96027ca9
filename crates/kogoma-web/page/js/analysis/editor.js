// Sets up a position. Whether it is possible is for the back end to say.

import { adultBoard, analysisAddress, card, MARKS } from "../adult/parts.js";
import { BOTH_SIDES, slotOf } from "../board/geometry.js";
import { drawPiece } from "../board/piece.js";
import { call, variantInfo } from "../core/backend.js";
import { button, choice, PRIMARY } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { nameOf, t, term } from "../core/i18n.js";
import { go, href, remember, ruleParams, ruleSetFrom } from "../core/routes.js";
import { facesFor } from "../core/settings.js";
import { latest } from "../core/tasks.js";
import { ANALYSIS, EDITOR, PROBLEMS } from "../text/analysis.js";
import { BOARD, SIDES } from "../text/common.js";

const FULLEST_HAND = 99;

/**
 * @param {string} name A tool or a place.
 * @returns {Piece | null}
 */
function pieceIn(name) {
  const [side, kind] = name.split(":");
  return kind ? { side: /** @type {Side} */ (side), kind } : null;
}

class Draft {
  tool = "move";
  /** The place whose piece the move tool has picked up. */
  held = /** @type {string | null} */ (null);

  /** @param {Layout} layout */
  constructor({ turn, board, hands }) {
    this.layout = structuredClone({ turn, board, hands });
  }

  /** @param {string} place */
  press(place) {
    const [piece, here] = [pieceIn(this.tool), this.#at(place)];
    const same = !pieceIn(place) && here?.kind === piece?.kind && here?.side === piece?.side;
    if (this.tool === "move") this.#carry(place);
    else if (piece && !same) this.#put(place, piece);
    else this.#take(place);
  }

  /** @param {string} place */
  #carry(place) {
    const { held } = this;
    const piece = held && this.#at(held);
    this.held = !held && this.#at(place) ? place : null;
    if (!piece || place === held) return;
    const slot = pieceIn(place);
    const target = slot ? slotOf(slot.side, piece.kind.replace("+", "")) : place;
    this.#take(held);
    this.#put(target, piece);
  }

  /** @param {string} place */
  #at(place) {
    const slot = pieceIn(place);
    if (!slot) return this.layout.board[place];
    return this.layout.hands[slot.side][slot.kind] > 0 ? slot : undefined;
  }

  /**
   * A hand's slot gains one of its own kind, whatever the piece.
   * @param {string} place
   * @param {Piece} piece
   */
  #put(place, piece) {
    if (!this.#count(place, 1)) this.layout.board[place] = piece;
  }

  /** @param {string} place */
  #take(place) {
    if (!this.#count(place, -1)) delete this.layout.board[place];
  }

  /**
   * @param {string} place
   * @param {number} change
   * @returns {boolean} Whether the place is a slot.
   */
  #count(place, change) {
    const slot = pieceIn(place);
    const hand = slot && this.layout.hands[slot.side];
    if (hand) hand[slot.kind] = Math.max(0, Math.min(FULLEST_HAND, (hand[slot.kind] ?? 0) + change));
    return slot !== null;
  }
}

/**
 * @param {VariantInfo} variant
 * @param {(tool: string) => void} choose
 */
function palette(variant, choose) {
  /** @type {[string, import("../core/dom.js").Child][]} */
  const pieces = BOTH_SIDES.flatMap((side) =>
    Object.entries(variant.pieces).map(([kind, info]) => {
      const name = h("span", { class: "spoken" }, t(BOARD.piece, { side: t(SIDES[side]), piece: nameOf(info) }));
      return /** @type {[string, import("../core/dom.js").Child]} */ ([
        slotOf(side, kind),
        [drawPiece(info, side, facesFor(variant)), name],
      ]);
    }),
  );
  return h(
    "div",
    { class: "palette" },
    choice(t(EDITOR.tools), [["move", t(EDITOR.move)], ["erase", t(EDITOR.erase)], ...pieces], "move", choose),
  );
}

/** @param {ScreenContext} context */
export default async function editor({ root, params, signal }) {
  const ruleSet = ruleSetFrom(params, "dobutsu");
  const variant = await variantInfo(ruleSet, signal);
  const look = (/** @type {string | null} */ start) => call("view", { game: { ...ruleSet, start } }, signal);
  const draft = new Draft(await look(params.get("start")));
  const [turn, outcome] = [h("div"), h("div", { class: "stack" })];
  const nextCheck = latest(signal);

  /** @param {string} place */
  const onPress = (place) => {
    const slot = pieceIn(place);
    const carried = draft.held && draft.layout.board[draft.held]?.kind.replace("+", "");
    if (slot && carried && !variant.hand.includes(carried)) return;
    draft.press(place);
    revise({});
  };
  const board = adultBoard(variant, { signal, onPress });

  /** @param {Partial<Layout>} change */
  async function revise(change) {
    const layout = Object.assign(draft.layout, change);
    board.show(layout);
    board.lift(draft.held);
    fill(
      turn,
      choice(
        t(EDITOR.turn),
        BOTH_SIDES.map((side) => [side, MARKS[side] + t(SIDES[side])]),
        layout.turn,
        (side) => revise({ turn: side }),
      ),
    );
    const { sfen, problem } = await call("compose", { ...ruleSet, layout }, nextCheck());
    const here = { ...ruleParams(ruleSet), start: sfen };
    if (!problem) remember(href("edit", here));
    const uses = [
      button("search", EDITOR.analyse, () => go(analysisAddress({ ...ruleSet, start: sfen })), PRIMARY),
      button("play", ANALYSIS.playFrom, () => go(href("play", here))),
    ];
    fill(
      outcome,
      h("code", {}, sfen),
      problem
        ? h("p", { class: "feedback loss", role: "alert" }, term(PROBLEMS, problem))
        : h("div", { class: "row" }, uses),
    );
  }

  /** @param {string} tool */
  const chooseTool = (tool) => {
    Object.assign(draft, { tool, held: null });
    board.lift(null);
  };
  const resets = h(
    "div",
    { class: "row" },
    button("trash", EDITOR.clear, () => revise({ board: {}, hands: { sente: {}, gote: {} } })),
    button("again", EDITOR.reset, async () => revise(new Draft(await look(null)).layout)),
  );
  const tools = card(
    null,
    h("h1", {}, t(ANALYSIS.edit)),
    palette(variant, chooseTool),
    h("p", { class: "note" }, t(EDITOR.help)),
    turn,
    resets,
  );
  root.className = "desk";
  fill(root, board.element, h("div", { class: "panel" }, tools, card(null, outcome)));
  await revise({});
}
