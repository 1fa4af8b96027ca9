// Her results, as charts.

import { barChart, percent, plot, table } from "../adult/charts.js";
import { markedSide } from "../adult/words.js";
import { BOTH_SIDES } from "../board/geometry.js";
import { t } from "../core/i18n.js";
import { PROGRESS } from "../text/library.js";
import { h } from "../ui/html.js";
import { overTime, scoreOf } from "./insight.js";

/** @import { HerGame } from "./insight.js" */

/** @param {ReturnType<typeof scoreOf>} score */
export function recordText({ win, draw, loss }) {
  return t(PROGRESS.record, { win, draw, loss });
}

/** @param {HerGame[]} games */
export function sidesChart(games) {
  const bars = BOTH_SIDES.map((side) => {
    const score = scoreOf(games.filter((game) => game.side === side));
    const label = [markedSide(side), h("small", { class: "note" }, recordText(score))];
    return { label, share: score.share ?? 0, tone: side, text: score.share === null ? "–" : undefined };
  });
  return h("div", { class: "sides" }, barChart(bars));
}

/** @param {HerGame[]} games */
export function timeChart(games) {
  const periods = overTime(games);
  if (periods.length < 2) return null;
  const columns = periods.map(({ share }) => h("i", { "--share": share }));
  const every = Math.ceil(periods.length / 4);
  const ticks = periods.flatMap(({ period }, index) => {
    const label = period.length > 7 ? period.slice(5) : period;
    return index % every === 0 ? [/** @type {[string, number]} */ ([label, (index + 0.5) / periods.length])] : [];
  });
  const rows = periods.map((it) => [it.period, recordText(it), percent(it.share ?? 0)]);
  return [
    plot(h("div", { class: "histogram scores" }, columns), ["100%", "50%", "0%"], "\u00a0", ticks),
    h(
      "details",
      { class: "note" },
      h("summary", {}, t(PROGRESS.figures)),
      table([t(PROGRESS.when), t(PROGRESS.games), t(PROGRESS.score)], rows),
    ),
  ];
}
