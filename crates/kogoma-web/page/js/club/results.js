// The teacher's tab with each game's result and turning move.

import { card } from "../adult/widgets.js";
import { outcomeText } from "../adult/words.js";
import { opponent } from "../board/geometry.js";
import { arrowsFor } from "../board/position.js";
import { board } from "../board/view.js";
import { ask, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { Query } from "../core/tasks.js";
import { reviewAddress } from "../game/addresses.js";
import { asSaved, farGame } from "../online/kept.js";
import { send } from "../online/server.js";
import { PLAY } from "../text/adult.js";
import { RESULTS, TOURNAMENT } from "../text/club.js";
import { choice, linkButton, select } from "../ui/controls.js";
import { component, h } from "../ui/html.js";
import { standingsTable } from "./standings.js";

/** @import { GameResult, GameState, Pairing } from "#api" */
/** @import { Club } from "./club.js" */

/**
 * A finished game, and its position before the turning move or else at its end.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function turningPoint(id, signal) {
  const { variant, rules, start, moves, outcome } = /** @type {GameState} */ (await send(`games/${id}`));
  const game = { variant, rules, start, moves };
  const loser = outcome?.winner && opponent(outcome.winner);
  const review = loser && moves.length > 0 ? await ask("review", { game, loser }, signal) : null;
  const ply = review?.turning_ply;
  const before = { ...game, moves: ply ? moves.slice(0, ply - 1) : moves };
  const [info, position] = await Promise.all([variantInfo(game, signal), ask("view", { game: before }, signal)]);
  const saved = asSaved(farGame({ id, ...game, outcome }));
  return { info, position, saved, ply, move: ply ? review?.moves[ply - 1] : null };
}

/** @param {Awaited<ReturnType<typeof turningPoint>>} point */
function turningView({ info, position, saved, ply, move }) {
  const best = move?.best[0];
  const arrows = [...arrowsFor(position, move?.usi, "danger"), ...arrowsFor(position, best?.usi)];
  return [
    saved.outcome && saved.outcome.reason !== "teacher" && h("p", { class: "note" }, outcomeText(saved.outcome)),
    h("p", { class: "turning" }, ply && move ? t(RESULTS.turning, { ply, move: move.notation }) : t(RESULTS.noTurning)),
    board({ variant: info, position, arrows }),
    move && h("p", { class: "note" }, move.explanation || (best && t(RESULTS.better, { move: best.notation }))),
    saved.moves.length > 0 && h("div", {}, linkButton("search", PLAY.review, reviewAddress(saved))),
  ];
}

const gameCard = component((signal) => {
  const points = new Query(signal, turningPoint);
  return (/** @type {{club: Club, pairing: Pairing}} */ { club, pairing: { game, pupils, result, corrected } }) => {
    const [sente, gote] = pupils.map((id) => t(RESULTS.wins, { name: club.nameOf(id) }));
    /** @type {[GameResult | "", string][]} */
    const results = [
      ["", t(RESULTS.inPlay)],
      ["sente", sente],
      ["gote", gote],
      ["draw", t(RESULTS.draw)],
      ["void", t(RESULTS.void)],
    ];
    const correct = async (/** @type {GameResult | ""} */ result) =>
      result && club.act({ type: "correct", game, result });
    const point = result && points.of(game);
    return h(
      "section",
      { class: "card game-card" },
      h("h3", { class: "row" }, "▲", club.badge(pupils[0]), "△", club.badge(pupils[1])),
      select(corrected ? RESULTS.corrected : RESULTS.result, results.slice(result ? 1 : 0), result ?? "", correct),
      point ? turningView(point) : result && !points.error && h("span", { class: "spinner" }),
    );
  };
});

/** @param {Club} club */
export function resultsTab(club) {
  let chosen = 0;
  return () => {
    const { tournament } = club.state;
    if (!tournament) return h("p", { class: "feedback" }, t(RESULTS.none));
    const round = chosen || tournament.round;
    const rounds = Array.from(
      { length: tournament.round },
      (_, index) => /** @type {const} */ ([index + 1, index + 1]),
    );
    const games = tournament.pairings.filter((pairing) => pairing.round === round);
    games.sort((a, b) => Number(!a.result) - Number(!b.result));
    return [
      choice(RESULTS.round, rounds, round, (round) => {
        chosen = round;
      }),
      h(
        "div",
        { class: "game-cards" },
        games.map((pairing) => gameCard({ key: pairing.game, club, pairing })),
      ),
      card(TOURNAMENT.standings, standingsTable(club, tournament, true)),
    ];
  };
}
