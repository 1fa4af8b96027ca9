// A child's game, against a character or face to face.

import { opponent } from "../board/geometry.js";
import { board } from "../board/view.js";
import { chime } from "../core/audio.js";
import { Refusal } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { redirect } from "../core/routes.js";
import { settings } from "../core/settings.js";
import { whyButton } from "../course/entry.js";
import { gameFrom, newGame } from "../game/saved.js";
import { openMatch } from "../game/session.js";
import { CHARACTERS, CHILD } from "../text/child.js";
import { COMMON } from "../text/common.js";
import { art, classes, h } from "../ui/html.js";
import { currentChild } from "./children.js";
import { bigButton, bubble, celebration, homeLink, soundButton } from "./parts.js";
import { Play } from "./play.js";
import { countGame, OPPONENTS, resultOf, rungOf } from "./progress.js";
import { wishedFaces } from "./wishes.js";

/** @import { LegalMove, Outcome, Side } from "#api" */
/** @import { Match } from "../game/match.js" */
/** @import { SavedGame } from "../game/saved.js" */
/** @import { Visit } from "../ui/shell.js" */

/**
 * @param {SavedGame} game
 * @param {Partial<SavedGame["players"]>} [change]
 */
function rematch({ variant, start, players }, change) {
  redirect(newGame({ child: true, variant, start, players: { ...players, ...change } }));
}

/**
 * @param {Play} play
 * @param {Side} side
 */
function buttons(play, side) {
  const { match } = play;
  const { game, canUndo } = match;
  const mine = match.turn === side;
  if (play.doubt && mine) {
    return [
      bigButton("undo", CHILD.rethink, () => play.rethink(), { class: "big wide primary", autofocus: true }),
      bigButton("onward", CHILD.insist, () => play.insist(), { class: "big wide" }),
    ];
  }
  const undo =
    settings.get().undo &&
    bigButton("undo", COMMON.undo, () => match.undo(), { "aria-disabled": !canUndo || !!play.doubt });
  if (game.outcome) {
    const next = play.nextOpponent;
    const onward = () => rematch(game, { [opponent(side)]: next?.level });
    return [
      homeLink(),
      game.outcome.winner !== side && undo,
      whyButton(game, side),
      bigButton("again", CHILD.again, () => rematch(game), { class: next ? "big" : "big primary" }),
      next && bigButton(art(next.animal), CHILD.next, onward, { class: "big primary" }),
    ];
  }
  return [homeLink(), undo, helpButton(match, mine && match.takesMove), soundButton()];
}

/**
 * The hint, unless there is something better to press.
 * @param {Match} match
 * @param {boolean} toMove
 */
function helpButton(match, toMove) {
  const primary = { class: "big primary" };
  if (match.failure) return bigButton("again", CHILD.again, () => match.resume(), primary);
  if (toMove && match.view?.can_declare) return bigButton("flag", CHILD.declare, () => match.declareImpasse(), primary);
  return settings.get().hints && bigButton("hint", COMMON.hint, () => match.hint(), { "aria-disabled": !toMove });
}

/**
 * What is above the board and what is below it.
 * @param {Play} play
 */
function seats(play) {
  const controls = (/** @type {Side} */ side) => h("div", { class: "buttons" }, buttons(play, side));
  if (!play.lone) {
    return [
      h("div", { class: "seat far turned gote" }, bubble(play.speechTo("gote")), controls("gote")),
      h("div", { class: "seat near sente" }, bubble(play.speechTo("sente")), controls("sente")),
    ];
  }
  const { animal } = OPPONENTS[rungOf(play.match.game) ?? 0];
  const portrait = h("span", { class: "portrait", role: "img", "aria-label": t(CHARACTERS[animal]) }, art(animal));
  return [
    h("div", { class: "seat far" }, portrait, bubble(play.speechTo(play.lone))),
    h("div", { class: "seat near" }, controls(play.lone)),
  ];
}

/** @param {Visit} visit */
export async function open({ params, signal }) {
  const saved = gameFrom(params);
  if (!saved.child || saved.owner !== currentChild().id) throw new Refusal("no-game");
  /** The outcome that has come about here and is worth celebrating. */
  let cheered = /** @type {Outcome | null} */ (null);
  const { match, variant } = await openMatch(saved, signal, (game) => {
    countGame(game);
    cheered = game.outcome?.winner && resultOf(game) !== "loss" ? game.outcome : null;
    chime(cheered ? "win" : "end");
  });
  const play = new Play(match, variant);
  /** @param {LegalMove} move */
  const onMove = (move) => {
    play.consider(move);
    if (play.doubt) chime("warn");
  };

  return () => {
    const { lone, doubt } = play;
    const [far, near] = seats(play);
    const position = doubt?.position ?? match.position;
    return h(
      "main",
      { class: classes("arena", !lone && "pair") },
      h("h1", { class: "spoken" }, t(lone ? CHILD.play : CHILD.together)),
      far,
      position &&
        board({
          variant,
          position,
          faces: wishedFaces(variant),
          bottom: lone ?? "sente",
          child: true,
          faceToFace: !lone,
          arrows: doubt?.arrows ?? match.arrows,
          onMove: match.takesMove && onMove,
        }),
      near,
      cheered && cheered === match.game.outcome && celebration(),
    );
  };
}
