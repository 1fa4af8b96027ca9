// A child's game: the question before a move that loses, and what each player is told.

import { afterMove } from "../board/position.js";
import { t, term } from "../core/i18n.js";
import { settings } from "../core/settings.js";
import { loneSide } from "../game/saved.js";
import { CHARACTERS, CHILD, CHILD_REASONS } from "../text/child.js";
import { COLOURS } from "../text/common.js";
import { alarm, loses, peril } from "./advice.js";
import { ladder, OPPONENTS, resultOf, rungOf } from "./progress.js";

/** @import { LegalMove, Outcome, Side, VariantInfo, View } from "#api" */
/** @import { Arrow, Position } from "../board/position.js" */
/** @import { Match } from "../game/match.js" */
/** @import { Speech } from "./parts.js" */

export class Play {
  #doubt = /** @type {{view: View, move: LegalMove, position: Position, words: string, arrows: Arrow[]} | null} */ (
    null
  );

  /**
   * @param {Match} match
   * @param {VariantInfo} variant
   */
  constructor(match, variant) {
    this.match = match;
    this.variant = variant;
    this.lone = loneSide(match.game);
    // A game that was saved as over, by any version, has been counted.
    match.game.counted ??= resultOf(match.game);
  }

  /** The move that is shown and asked about, but not yet made. It lapses if the game moves on in another tab. */
  get doubt() {
    return this.#doubt?.view === this.match.view ? this.#doubt : null;
  }

  /** @param {LegalMove} move */
  consider(move) {
    const { view } = this.match;
    if (!view || !loses(view, move) || !settings.get().warning) return this.match.play(move);
    this.#doubt = { view, move, position: afterMove(view, move), ...peril(view, move, this.variant) };
  }

  rethink() {
    this.#doubt = null;
  }

  insist() {
    return this.doubt && this.match.play(this.doubt.move);
  }

  /** The opponent that this game's result has made the suggested one, if it has. */
  get nextOpponent() {
    const { game } = this.match;
    const [rung, result, { suggested }] = [rungOf(game), resultOf(game), ladder(game.variant)];
    if (rung === null || !result || suggested === rung) return null;
    return suggested > rung === (result === "win") ? OPPONENTS[suggested] : null;
  }

  /**
   * @param {Side} side
   * @returns {Speech}
   */
  speechTo(side) {
    const { game, turn, view, failure, isHinting } = this.match;
    if (game.outcome) return this.#verdict(side, game.outcome);
    if (failure) return { text: t(CHILD.stuck), mood: "worried", aloud: side === (this.lone ?? turn) };
    if (turn !== side || view?.outcome) return { text: t(this.lone ? CHILD.thinking : CHILD.wait), aloud: false };
    if (this.doubt) return { text: `${this.doubt.words}${t(CHILD.sure)}`, mood: "worried" };
    if (isHinting) return { text: t(CHILD.hinting), aloud: false };
    const urgent = view && settings.get().warning && alarm(view);
    if (urgent) return { text: urgent, mood: "worried" };
    const text = t(this.lone ? CHILD.yourTurn : CHILD.colourTurn, { side: t(COLOURS[side]) });
    return { text, mood: "ready", aloud: game.moves.length < 2 };
  }

  /**
   * @param {Side} side
   * @param {Outcome} outcome
   * @returns {Speech}
   */
  #verdict(side, { winner, reason }) {
    const next = this.nextOpponent;
    const words = [
      reason in CHILD_REASONS && term(CHILD_REASONS, reason),
      t(winner === null ? CHILD.drawn : winner === side ? CHILD.won : CHILD.lost),
      next && t(CHILD.nextOpponent, { name: t(CHARACTERS[next.animal]) }),
    ];
    const aloud = this.lone !== null || side === (winner ?? "sente");
    return { text: words.filter(Boolean).join(" "), mood: winner === side ? "glad" : "calm", aloud };
  }
}
