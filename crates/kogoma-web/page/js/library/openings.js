// The tree of her openings, a move at a time: how she has fared with each, beside what it is worth.

import { percent, table } from "../adult/charts.js";
import { markedSide } from "../adult/words.js";
import { badge } from "../analysis/worth.js";
import { BOTH_SIDES } from "../board/geometry.js";
import { board } from "../board/view.js";
import { ask, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { Query } from "../core/tasks.js";
import { analysisAddress } from "../game/addresses.js";
import { NAV, PLAY } from "../text/adult.js";
import { ANALYSIS, WORTH } from "../text/analysis.js";
import { PROGRESS } from "../text/library.js";
import { button, choice, linkButton, REPEATS } from "../ui/controls.js";
import { component, h, memo } from "../ui/html.js";
import { branchesOf, grouped } from "./insight.js";

/** @import { GameSpec, Side, Worth } from "#api" */
/** @import { HerGame } from "./insight.js" */

const OPPOSITE = /** @type {const} */ ({ win: "loss", draw: "draw", loss: "win" });

/**
 * @param {GameSpec & {moves: string[]}} game
 * @param {AbortSignal} signal
 */
async function look(game, signal) {
  const [variant, view] = await Promise.all([variantInfo(game, signal), ask("view", { game, history: true }, signal)]);
  return { game, variant, view };
}

/**
 * A move's worth to the side that does not make it.
 * @param {Worth} worth
 */
function reversed({ result, plies, score }) {
  return { result: result && OPPOSITE[result], plies, score: score && -score };
}

export const openings = component((signal) => {
  const looks = new Query(signal, look);
  const values = new Query(signal, (/** @type {GameSpec} */ game, wanted) =>
    ask("evaluate", { game, nodes: 40_000 }, wanted),
  );
  let state = { side: /** @type {Side | null} */ (null), path: /** @type {string[]} */ ([]) };
  /** @param {Partial<typeof state>} part */
  const change = (part) => {
    state = { ...state, ...part };
  };

  return (/** @type {{variant: string, games: HerGame[]}} */ { variant, games }) => {
    const shown = looks.of({ variant, moves: state.path }) ?? looks.last;
    if (!shown) return h("section", { class: "card openings" });
    const { game, view } = shown;
    const evaluation = view.outcome ? undefined : values.of(game);
    const follow = (/** @type {{usi: string}} */ { usi }) => change({ path: [...game.moves, usi] });

    const draw = () => {
      const side = state.side ?? /** @type {Side} */ (grouped(games, (it) => it.side ?? "")[0]?.[0] ?? "sente");
      const hers = games.filter((it) => it.side === side);
      const rows = branchesOf(hers, game.moves).flatMap(({ usi, played, share }) => {
        const move = view.moves.find((legal) => legal.usi === usi);
        const worth = evaluation?.moves.find((ranked) => ranked.usi === usi);
        const value = worth ? badge(view.turn === side ? worth : reversed(worth)) : "–";
        const name = move && h("button", { class: "chip", onclick: () => follow(move) }, move.notation);
        return name ? [[name, played, share === null ? "–" : percent(share), value]] : [];
      });
      const sides = BOTH_SIDES.map((it) => /** @type {const} */ ([it, markedSide(it)]));
      const head = [PROGRESS.move, PROGRESS.games, PROGRESS.score, PROGRESS.value].map((phrase) => t(phrase));
      const back = () => change({ path: state.path.slice(0, -1) });
      return h(
        "section",
        { class: "card openings" },
        h("h2", {}, t(PROGRESS.openings)),
        board({ variant: shown.variant, position: view, bottom: side, onMove: !view.outcome && follow }),
        h(
          "div",
          { class: "stack" },
          choice(PLAY.side, sides, side, (side) => change({ side, path: [] })),
          view.history.length > 0 && h("p", { class: "note lead-up" }, view.history.join(" ")),
          rows.length > 0 ? table(head, rows) : h("p", {}, t(PROGRESS.unexplored)),
          evaluation &&
            rows.length > 0 &&
            h("p", { class: "note" }, t(PROGRESS.values, { source: t(WORTH[evaluation.source]) })),
          h(
            "div",
            { class: "row" },
            button("previous", ANALYSIS.previous, back, { ...REPEATS, "aria-disabled": state.path.length === 0 }),
            linkButton("search", NAV.analyse, analysisAddress(game, { bottom: side })),
          ),
        ),
      );
    };
    return memo({ inputs: [games, state, shown, evaluation], view: draw });
  };
});
