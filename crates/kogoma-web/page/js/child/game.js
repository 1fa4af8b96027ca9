// A child's game, against a character or face to face.

import { Board } from "../board/board.js";
import { BOTH_SIDES, opponent } from "../board/geometry.js";
import { chime } from "../core/audio.js";
import { Refusal, variantInfo } from "../core/backend.js";
import { art, fill, h } from "../core/dom.js";
import { nameOf, t, term } from "../core/i18n.js";
import { redirect } from "../core/routes.js";
import { settings } from "../core/settings.js";
import { Match } from "../game/match.js";
import { gameFrom, loneSide, newGame } from "../game/saved.js";
import { CHARACTERS, CHILD, CHILD_REASONS } from "../text/child.js";
import { COLOURS, COMMON } from "../text/common.js";
import { Bubble, bigButton, celebrate, homeLink, soundButton } from "./parts.js";
import { ladder, OPPONENTS, recordGame } from "./progress.js";

/** What one player is told, and can press. */
class Seat {
  bubble = new Bubble();
  buttons = h("div", { class: "buttons" });
}

class ChildGame {
  seats = { sente: new Seat(), gote: new Seat() };

  /**
   * @param {SavedGame} game
   * @param {VariantInfo} variant
   * @param {AbortSignal} signal
   */
  constructor(game, variant, signal) {
    const lone = loneSide(game);
    this.variant = variant;
    this.lone = lone;
    this.rung = lone ? OPPONENTS.findIndex(({ level }) => level === game.players[opponent(lone)]) : 0;
    this.board = new Board({
      variant,
      signal,
      faces: settings.get().childKanji && !variant.goal ? "kanji" : "animals",
      bottom: lone ?? "sente",
      child: true,
      faceToFace: !lone,
      onMove: (move) => this.consider(move),
    });
    this.match = new Match(game, {
      board: this.board,
      signal,
      pace: 450,
      onChange: (view) => this.update(view),
      onEnd: (outcome) => this.finish(outcome),
    });
  }

  layout() {
    const { sente, gote } = this.seats;
    if (!this.lone) {
      return [
        h("div", { class: "seat far turned gote" }, gote.bubble.element, gote.buttons),
        this.board.element,
        h("div", { class: "seat near sente" }, sente.bubble.element, sente.buttons),
      ];
    }
    const { animal } = OPPONENTS[this.rung];
    const portrait = h("span", { class: "portrait", role: "img", "aria-label": t(CHARACTERS[animal]) }, art(animal));
    const { bubble, buttons } = this.seats[this.lone];
    return [
      h("div", { class: "seat far" }, portrait, bubble.element),
      this.board.element,
      h("div", { class: "seat near" }, buttons),
    ];
  }

  /**
   * Plays a move, but first asks about one that loses the lion.
   * @param {LegalMove} move
   */
  consider(move) {
    const { view } = this.match;
    if (!view || move.dangers.length === 0 || !settings.get().warning) return this.match.play(move);
    const { bubble, buttons } = this.seats[view.turn];
    const attacker = this.variant.pieces[view.board[move.dangers[0].from].kind];
    this.board.play(move);
    this.board.point(move.dangers.map((attack) => ({ ...attack, tone: "danger" })));
    chime("warn");
    bubble.say(t(CHILD.warning, { piece: nameOf(attacker) }), { mood: "worried" });
    const rethink = bigButton("undo", CHILD.rethink, () => this.match.resume(), { class: "big wide primary" });
    fill(
      buttons,
      rethink,
      bigButton("onward", CHILD.insist, () => this.match.play(move, true), { class: "big wide", "data-key": "hint" }),
    );
    rethink.focus();
  }

  /** @param {GameView} view */
  update(view) {
    for (const side of this.lone ? [this.lone] : BOTH_SIDES) {
      if (this.match.game.outcome) this.tellOutcome(side, this.match.game.outcome);
      else this.tellTurn(side, view);
    }
  }

  /**
   * @param {Side} side
   * @param {GameView} view
   */
  tellTurn(side, view) {
    const { bubble, buttons } = this.seats[side];
    if (view.turn !== side) bubble.say(t(this.lone ? CHILD.thinking : CHILD.wait), { aloud: false });
    else if (view.checks.length > 0 && settings.get().warning) bubble.say(t(CHILD.check), { mood: "worried" });
    else {
      const words = t(this.lone ? CHILD.yourTurn : CHILD.colourTurn, { side: t(COLOURS[side]) });
      bubble.say(words, { mood: "ready", aloud: this.match.game.moves.length < 2 });
    }
    const hint = bigButton("hint", COMMON.hint, () => view.turn === side && this.match.hint(), {
      "aria-disabled": view.turn !== side,
    });
    fill(buttons, homeLink(), this.undoButton(), hint, soundButton());
  }

  undoButton() {
    const { match } = this;
    return (
      settings.get().undo && bigButton("undo", COMMON.undo, () => match.undo(), { "aria-disabled": !match.canUndo })
    );
  }

  /**
   * @param {Side} side
   * @param {Outcome} outcome
   */
  tellOutcome(side, { winner, reason }) {
    const { bubble, buttons } = this.seats[side];
    const { suggested } = ladder(this.variant.name);
    const next =
      this.lone && suggested !== this.rung && winner && suggested > this.rung === (winner === side)
        ? OPPONENTS[suggested]
        : null;
    const words = [
      term(CHILD_REASONS, reason),
      t(winner === null ? CHILD.drawn : winner === side ? CHILD.won : CHILD.lost),
      next && t(CHILD.nextOpponent, { name: t(CHARACTERS[next.animal]) }),
    ];
    const aloud = this.lone !== null || side === (winner ?? "sente");
    bubble.say(words.filter(Boolean).join(" "), { mood: winner === side ? "glad" : "calm", aloud });
    const onward =
      next &&
      bigButton("onward", CHILD.next, () => this.rematch({ [opponent(side)]: next.level }), { class: "big primary" });
    if (next) onward?.firstElementChild?.replaceWith(art(next.animal));
    const again = bigButton("again", CHILD.again, () => this.rematch({}), { class: next ? "big" : "big primary" });
    fill(buttons, homeLink(), winner !== side && this.undoButton(), again, onward);
  }

  /** @param {Outcome} outcome */
  finish({ winner }) {
    if (this.lone && winner) recordGame(this.variant.name, this.rung, winner === this.lone);
    if (winner && winner === (this.lone ?? winner)) celebrate(this.board.element);
    else chime("end");
  }

  /** @param {Partial<SavedGame["players"]>} change */
  rematch(change) {
    const { variant, start, players } = this.match.game;
    redirect(newGame({ child: true, variant, start, players: { ...players, ...change } }));
  }
}

/** @param {ScreenContext} context */
export default async function childGame({ root, params, signal }) {
  const saved = gameFrom(params);
  if (!saved.child) throw new Refusal("no-game");
  const game = new ChildGame(saved, await variantInfo(saved, signal), signal);
  root.className = game.lone ? "arena" : "arena pair";
  fill(root, h("h1", { class: "spoken" }, t(game.lone ? CHILD.play : CHILD.together)), game.layout());
  await game.match.resume();
}
