// A child's side of a game that the server referees: by link, or in a club. It gives no hint and no warning.

import { opponent } from "../board/geometry.js";
import { board } from "../board/view.js";
import { bigButton, bubble, celebration } from "../child/parts.js";
import { wishedFaces } from "../child/wishes.js";
import { t, term } from "../core/i18n.js";
import { CHILD, CHILD_REASONS } from "../text/child.js";
import { COLOURS } from "../text/common.js";
import { FAR, FAR_OFFERED, FAR_REASONS, STICKERS } from "../text/far.js";
import { askUser } from "../ui/dialog.js";
import { art, classes, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { clockView, STICKER_NAMES, stickerView } from "./parts.js";

/** @import { GameEnd, Side } from "#api" */
/** @import { Speech } from "../child/parts.js" */
/** @import { Child } from "../ui/html.js" */
/** @import { LiveGame } from "./live-game.js" */

/**
 * @param {GameEnd} outcome
 * @param {Side | undefined} side A watcher has none.
 * @returns {Speech}
 */
export function verdict({ winner, reason }, side) {
  const reasons = { ...CHILD_REASONS, ...FAR_REASONS };
  const result = !winner ? CHILD.drawn : !side ? FAR.colourWon : winner === side ? CHILD.won : CHILD.lost;
  const isVoid = reason === "teacher" && !winner;
  const words = [
    reason in reasons && term(reasons, reason),
    !isVoid && t(result, { side: t(COLOURS[winner ?? "sente"]) }),
  ];
  return { text: words.filter(Boolean).join(" "), mood: winner === side ? "glad" : "calm" };
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 * @param {Setting} setting
 * @returns {Speech}
 */
function speech({ state, record, trouble, failure }, side, { greeting }) {
  const { outcome, offer, turn, moves } = state;
  const [isPair, plays] = [record.sides.length === 2, record.sides.includes(side)];
  if (failure || trouble) return { text: t(failure ? FAR.gone : FAR.notYet), mood: "worried" };
  if (offer && plays)
    return offer.by === side
      ? { text: t(FAR.asking), aloud: false }
      : { text: t(FAR_OFFERED[offer.offer]), mood: "ready" };
  if (outcome)
    return { ...verdict(outcome, plays ? side : undefined), aloud: !isPair || side === (outcome.winner ?? "sente") };
  const colour = { side: t(COLOURS[turn]) };
  if (!plays) return { text: t(CHILD.colourTurn, colour), aloud: false };
  if (isPair && greeting && moves.length === 0) {
    const text = `${greeting(side)} ${t(turn === side ? CHILD.yourTurn : CHILD.wait)}`;
    return { text, mood: turn === side ? "ready" : "calm", aloud: turn === side };
  }
  if (turn !== side || record.pending) return { text: t(isPair ? CHILD.wait : FAR.theirTurn), aloud: false };
  return {
    text: t(isPair ? CHILD.colourTurn : CHILD.yourTurn, colour),
    mood: "ready",
    aloud: !isPair || moves.length < 2,
  };
}

/**
 * @template T
 * @param {Phrase} question
 * @param {[T, Child, Phrase][]} answers Each with its picture and its words.
 * @param {boolean} [turned] For the child at the far side of the tablet.
 */
export function askChild(question, answers, turned = false) {
  const tiles = answers.map(([value, picture, words]) => /** @type {[T, Child]} */ ([value, [picture, t(words)]]));
  return askUser(t(question), tiles, { style: classes("picture-choice", turned && "turned") });
}

/** @param {boolean} [turned] */
export function reallyResigns(turned) {
  /** @type {[boolean, Child, Phrase][]} */
  const answers = [
    [false, icon("play"), FAR.playOn],
    [true, art("flag"), FAR.resign],
  ];
  return askChild(FAR.resignQuestion, answers, turned);
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 * @param {boolean} turned
 */
async function chooseWish(game, side, turned) {
  /** @type {["take-back" | "draw" | "resign" | null, Child, Phrase][]} */
  const wishes = [
    ["take-back", icon("undo"), FAR.takeBack],
    ["draw", art("handshake"), FAR.draw],
    ["resign", art("flag"), FAR.resign],
    [null, icon("play"), FAR.playOn],
  ];
  const wish = await askChild(FAR.whichWish, wishes.slice(game.canTakeBack(side) ? 0 : 1), turned);
  if (wish === "resign") return (await reallyResigns(turned)) && game.act({ type: "resign", side });
  return wish && game.act({ type: "offer", offer: wish, side });
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
async function chooseSticker(game, side) {
  const sticker = await askChild(
    FAR.whichSticker,
    STICKER_NAMES.map((name) => [name, art(name), STICKERS[name]]),
  );
  return sticker && game.act({ type: "sticker", sticker, side });
}

/**
 * @typedef {object} Setting
 * @property {(side: Side) => Child} portrait
 * @property {(side: Side) => string} [greeting] Tells two who share the tablet where each sits.
 * @property {Child} exit The way out, at any time.
 * @property {(side: Side) => Child} after The buttons once the game is over.
 */

/**
 * @param {LiveGame} game
 * @param {Side} side
 * @param {Setting} setting
 */
function buttons(game, side, { exit, after }) {
  const { offer, outcome } = game.state;
  const isPair = game.record.sides.length === 2;
  if (!game.record.sides.includes(side)) return [exit, outcome && after(side)];
  const decline = () => game.act({ type: "decline", side });
  if (offer?.by === side) return [exit, bigButton("close", CHILD.rethink, decline)];
  if (offer) {
    const accept = () => game.act({ type: "accept", offer: offer.offer, side });
    return [exit, bigButton("close", FAR.no, decline), bigButton("check", FAR.yes, accept, { class: "big primary" })];
  }
  const sticker = !isPair && bigButton(art("hello"), FAR.sticker, () => void chooseSticker(game, side));
  if (outcome) return [exit, sticker, after(side)];
  if (game.takesMove && game.state.turn === side && game.view?.can_declare)
    return [exit, bigButton("flag", CHILD.declare, () => game.play(null), { class: "big primary" })];
  return [
    exit,
    sticker,
    bigButton(art("hand"), FAR.wish, () => void chooseWish(game, side, isPair && side === "gote")),
  ];
}

/**
 * @param {import("./session.js").Session} session
 * @param {Setting} setting
 */
export function childTable(session, setting) {
  const { game, variant } = session;
  const { position, takesMove, record } = game;
  const [isPair, bottom] = [record.sides.length === 2, record.sides[0] ?? "sente"];
  /** @param {Side} side */
  const player = (side) =>
    h(
      "span",
      { class: `portrait far-player ${side}` },
      setting.portrait(side),
      stickerView(session, side),
      clockView(session, side),
    );
  const controls = (/** @type {Side} */ side) => h("div", { class: "buttons" }, buttons(game, side, setting));
  const [far, near] = isPair
    ? [
        h(
          "div",
          { class: "seat far turned gote" },
          bubble(speech(game, "gote", setting)),
          h("div", { class: "seat-row" }, player("gote"), controls("gote")),
        ),
        h(
          "div",
          { class: "seat near sente" },
          bubble(speech(game, "sente", setting)),
          h("div", { class: "seat-row" }, player("sente"), controls("sente")),
        ),
      ]
    : [
        h("div", { class: "seat far" }, player(opponent(bottom)), bubble(speech(game, bottom, setting))),
        h("div", { class: "seat near" }, player(bottom), controls(bottom)),
      ];
  const onMove = takesMove && ((/** @type {import("#api").LegalMove} */ move) => game.play(move));
  return h(
    "main",
    { class: classes("arena far-arena", isPair && "pair") },
    h("h1", { class: "spoken" }, t(CHILD.together)),
    far,
    position &&
      board({ variant, position, faces: wishedFaces(variant), bottom, child: true, faceToFace: isPair, onMove }),
    near,
    session.cheers && celebration(),
  );
}
