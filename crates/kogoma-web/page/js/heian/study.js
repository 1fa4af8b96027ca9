// A small self-play study, drawn as its games come in.

import { card, ruleControl, rulesText } from "../adult/parts.js";
import { call, variantInfo } from "../core/backend.js";
import { button, choice, PRIMARY } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { nameOf, t, term } from "../core/i18n.js";
import { href, remember, ruleParams } from "../core/routes.js";
import { latest } from "../core/tasks.js";
import { PLAY, REASONS } from "../text/adult.js";
import { SIDES } from "../text/common.js";
import { STUDY } from "../text/heian.js";
import { barChart, histogram } from "./charts.js";
import { boardChoice, dropsChoice, heianFrom, heianHeading, ruleSetOf } from "./frame.js";

/** Every study starts from this seed, so that `kogoma study --seed 1` repeats it. */
const SEED = 1;
const REDRAW_EVERY = 300;

/**
 * @param {Phrase} label
 * @param {Estimate | null} estimate
 * @param {number} places
 */
function measure(label, estimate, places) {
  const interval = estimate?.interval?.map((bound) => bound.toFixed(places)).join(" – ");
  return h(
    "div",
    {},
    h("span", { class: "note" }, t(label)),
    h("strong", {}, estimate?.value.toFixed(places) ?? "–"),
    h("span", { class: "note" }, interval),
  );
}

/** @param {StudyReport} report */
function charts(report) {
  const results = barChart([
    { ...report.sente, label: t(PLAY.wins, { side: t(SIDES.sente) }), tone: "sente" },
    { ...report.gote, label: t(PLAY.wins, { side: t(SIDES.gote) }), tone: "gote" },
    { ...report.draws, label: t(PLAY.draw), tone: "even" },
    { ...report.capped, label: t(STUDY.capped), tone: "even" },
  ]);
  const endings = report.endings.map(({ reason, count }) => ({
    label: term(REASONS, reason),
    share: count / report.games,
    tone: "even",
    text: String(count),
  }));
  /** @type {(title: Phrase, chart: HTMLElement) => HTMLElement} */
  const figure = (title, chart) => h("figure", {}, h("figcaption", {}, t(title)), chart);
  return [
    figure(STUDY.results, results),
    figure(STUDY.endings, barChart(endings)),
    figure(STUDY.lengths, histogram(report.lengths.histogram, report.lengths.bin_width)),
    h(
      "div",
      { class: "measures" },
      measure(STUDY.length, report.length, 1),
      measure(STUDY.branching, report.branching, 1),
      measure(STUDY.refinement, report.refinement, 4),
    ),
  ];
}

/**
 * Starts a study, and gives the card that it fills.
 * @param {VariantInfo} variant
 * @param {StudyPlan} plan
 * @param {AbortSignal} signal
 * @param {AbortSignal} superseded Stops it and leaves its charts, as its own button does.
 */
function run(variant, plan, signal, superseded) {
  const [status, figures] = [h("p", { class: "note" }), h("div", { class: "study-charts" })];
  const bar = h("progress", { max: plan.games, value: 0, "aria-label": t(STUDY.games) });
  const nextStep = latest(superseded);
  const stop = button("close", STUDY.stop, nextStep);
  const strength = plan.nodes > 0 ? t(STUDY.nodes, { n: plan.nodes }) : t(STUDY.random);
  const played = /** @type {object[]} */ ([]);

  async function report() {
    fill(status, `${t(STUDY.progress, { n: played.length, total: plan.games })} (${strength})`);
    if (played.length > 0) fill(figures, charts(await call("study-report", { plan, played }, signal)));
  }

  async function playAll() {
    const running = nextStep();
    try {
      for (let drawn = 0; played.length < plan.games; ) {
        played.push({ ...(await call("study-game", { plan, index: played.length }, running)), moves: "" });
        bar.value = played.length;
        if (Date.now() - drawn < REDRAW_EVERY) continue;
        await report();
        drawn = Date.now();
      }
    } finally {
      await report();
      bar.remove();
      stop.remove();
    }
  }

  playAll();
  return card(
    null,
    h("div", { class: "card-head" }, h("h2", {}, nameOf(variant)), stop),
    rulesText(variant.rules),
    status,
    bar,
    figures,
  );
}

/** @param {ScreenContext} context */
export default async function study({ root, params, signal }) {
  const size = { nodes: 300, games: 100 };
  const reports = h(
    "div",
    { class: "stack reports" },
    card(null, h("p", {}, t(STUDY.intro)), h("p", { class: "note" }, t(STUDY.caveat))),
  );
  const [nextChange, nextStudy] = [latest(signal), latest(signal)];

  /** @param {VariantInfo} variant */
  function draw(variant) {
    const ruleSet = ruleSetOf(variant);
    const change = async (/** @type {Partial<RuleSet>} */ part) =>
      draw(await variantInfo({ ...ruleSet, ...part }, nextChange()));
    const start = () => {
      const report = run(variant, { game: ruleSet, seed: SEED, ...size }, signal, nextStudy());
      reports.prepend(report);
      report.scrollIntoView({ block: "nearest" });
    };
    /** @type {[number, string][]} */
    const strengths = [0, 300, 2000, 10_000].map((n) => [n, n > 0 ? n.toLocaleString("en") : t(STUDY.random)]);
    const controls = card(
      null,
      h("div", { class: "row spaced" }, boardChoice(variant, change), dropsChoice(variant, change)),
      ruleControl(variant, "bare-king", (rules) => change({ rules }), choice),
      rulesText(variant.rules),
      choice(t(STUDY.strength), strengths, size.nodes, (nodes) => Object.assign(size, { nodes })),
      choice(
        t(STUDY.games),
        [20, 100, 400].map((n) => [n, n]),
        size.games,
        (games) => Object.assign(size, { games }),
      ),
      button("play", STUDY.run, start, PRIMARY),
    );
    remember(href("heian/study", ruleParams(ruleSet)));
    fill(root, heianHeading("heian/study", variant), reports, h("div", { class: "aside first" }, controls));
  }

  root.className = "page with-aside heian";
  draw(await heianFrom(params, signal));
}
