import { BOTH_SIDES, opponent } from "../board/geometry.js";
import { chime } from "../core/audio.js";
import { variantInfo } from "../core/backend.js";
import { button, linkButton, tool } from "../core/controls.js";
import { ask } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { nameOf, t } from "../core/i18n.js";
import { href, ruleParams } from "../core/routes.js";
import { Match } from "../game/match.js";
import { gameFrom, loneSide } from "../game/saved.js";
import { NAV, PLAY } from "../text/adult.js";
import { COMMON, SIDES } from "../text/common.js";
import {
  adultBoard,
  analysisAddress,
  card,
  facesChoice,
  MARKS,
  outcomeText,
  playerName,
  reviewAddress,
  rulesText,
} from "./parts.js";

/** @param {number} milliseconds */
function clockText(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Match} match
 * @param {GameView} view
 */
function statusText({ game, humanToMove }, view) {
  if (game.outcome) return outcomeText(game.outcome);
  if (!humanToMove) return t(PLAY.thinking);
  return t(PLAY.toMove, { side: t(SIDES[view.turn]) }) + (view.checks.length > 0 ? ` — ${t(PLAY.check)}` : "");
}

/**
 * @param {Match} match
 * @param {GameView} view
 */
function actions(match, view) {
  const { game } = match;
  const resign = async () => {
    if (
      await ask(t(PLAY.resignQuestion), [
        [false, t(COMMON.cancel)],
        [true, t(PLAY.resign)],
      ])
    )
      match.resign();
  };
  const undo = button("undo", COMMON.undo, () => match.undo(), { "aria-disabled": !match.canUndo });
  if (game.outcome) {
    const review = linkButton("search", PLAY.review, reviewAddress(game));
    review.classList.add("primary");
    return [review, linkButton("again", PLAY.rematch, href("play", { ...ruleParams(game), start: game.start })), undo];
  }
  return [
    undo,
    button("hint", COMMON.hint, () => match.hint(), { "aria-disabled": !match.humanToMove }),
    button("flag", PLAY.resign, resign),
    linkButton("search", NAV.analyse, analysisAddress(game)),
    view.can_declare && match.humanToMove && button("check", PLAY.declare, () => match.declareImpasse()),
  ];
}

/**
 * Both players' names and clocks.
 * @param {SavedGame} game
 */
function scoreboard(game) {
  const clocks = BOTH_SIDES.map(() => h("span", { class: "clock", role: "timer" }));
  const rows = BOTH_SIDES.map((side, index) => {
    const lone = loneSide(game);
    const name = lone && (side === lone ? t(PLAY.you) : playerName(game.players[side]));
    return h(
      "div",
      { class: "player" },
      h("strong", {}, MARKS[side] + t(SIDES[side])),
      name,
      game.clock && clocks[index],
    );
  });
  return {
    element: h("div", { class: "players" }, rows),
    /** @param {Match} match */
    update({ clock, view, game: { outcome } }) {
      for (const [index, side] of BOTH_SIDES.entries()) {
        rows[index].classList.toggle("to-move", !outcome && view?.turn === side);
        if (clock)
          clocks[index].textContent = clockText(
            outcome?.reason === "time" && outcome.winner !== side ? 0 : clock.shown(side),
          );
      }
    },
  };
}

/** @param {ScreenContext} context */
export default async function gameScreen({ root, params, signal }) {
  const game = gameFrom(params);
  const variant = await variantInfo(game, signal);
  const board = adultBoard(variant, { signal, bottom: loneSide(game) ?? "sente", onMove: (move) => match.play(move) });
  const status = h("p", { class: "verdict", role: "status" });
  const buttons = h("div", { class: "row" });
  const history = h("ol", { class: "history", tabindex: 0, "aria-label": t(PLAY.record) });
  const players = scoreboard(game);

  /** @type {Match} */
  const match = new Match(game, {
    board,
    signal,
    pace: 200,
    onEnd: ({ winner }) => chime(winner && match.game.players[winner] === "human" ? "win" : "end"),
    onChange(view) {
      players.update(match);
      fill(status, statusText(match, view));
      fill(buttons, actions(match, view));
      fill(
        history,
        view.history.map((notation) => h("li", {}, notation)),
      );
      history.scrollTop = history.scrollHeight;
    },
  });
  const ticking = game.clock ? setInterval(() => players.update(match), 200) : 0;
  signal.addEventListener("abort", () => clearInterval(ticking));

  const flip = tool("flip", PLAY.flip, () => board.restyle({ bottom: opponent(board.bottom) }));
  root.className = "desk";
  fill(
    root,
    board.element,
    h(
      "div",
      { class: "panel" },
      card(null, players.element, status, buttons),
      card(
        null,
        h("div", { class: "card-head" }, h("h1", {}, nameOf(variant)), flip),
        rulesText(variant.rules),
        history,
        facesChoice(PLAY.faces, variant.animals, (faces) => board.restyle({ faces })),
      ),
    ),
  );
  await match.resume();
}
