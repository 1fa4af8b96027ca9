// The small endings: pick one, solve it if need be, and take its positions to the analysis board.

import { adultBoard, analysisAddress, card, ruleControl } from "../adult/parts.js";
import { verdictText } from "../analysis/worth.js";
import { call, variantInfo } from "../core/backend.js";
import { button, choice, linkButton, PRIMARY } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { followSolve } from "../core/health.js";
import { language, nameOf, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { href, remember, ruleParams } from "../core/routes.js";
import { latest, randomSeed } from "../core/tasks.js";
import { IS_SITE } from "../site/edition.js";
import { NAV, PLAY } from "../text/adult.js";
import { SIDES } from "../text/common.js";
import { ENDINGS } from "../text/heian.js";
import { barChart } from "./charts.js";
import { boardChoice, heianFrom, heianHeading, ruleSetOf, withoutDrops } from "./frame.js";

/**
 * @param {VariantInfo} variant
 * @param {string} material
 * @param {(piece: PieceInfo) => string} name
 * @param {string} between
 */
function sidesOf(variant, material, name, between) {
  const [sente, gote] = material
    .split("v")
    .map((kinds) => (kinds.match(/\+?\w/g) ?? []).map((kind) => name(variant.pieces[kind])).join(between));
  return { sente, gote };
}

/** @param {EndingCensus} census */
function results({ positions, wins, draws, losses }) {
  return [
    h("p", { class: "note" }, t(ENDINGS.positions, { n: positions.toLocaleString("en") })),
    barChart([
      { label: t(PLAY.wins, { side: t(SIDES.sente) }), share: wins / positions, tone: "sente" },
      { label: t(PLAY.draw), share: draws / positions, tone: "even" },
      { label: t(PLAY.wins, { side: t(SIDES.gote) }), share: losses / positions, tone: "gote" },
    ]),
  ];
}

/**
 * A solved ending's results, and a board to look at its positions on.
 * @param {VariantInfo} variant
 * @param {string} material
 * @param {AbortSignal} signal
 */
async function explorer(variant, material, signal) {
  const ruleSet = ruleSetOf(variant);
  const { census, samples } = await call("ending", { ...ruleSet, material, seed: randomSeed() }, signal);
  const board = adultBoard(variant, { signal });
  const verdict = h("div", { class: "card-head wrap" });
  const nextPosition = latest(signal);

  /** @param {string} start */
  async function show(start) {
    const [game, showing] = [{ ...ruleSet, start }, nextPosition()];
    const view = await call("view", { game }, showing);
    const worth = view.outcome ? null : await call("evaluate", { game, exact: true }, showing);
    const explore = linkButton("search", ENDINGS.explore, analysisAddress(game));
    explore.classList.add("primary");
    board.show(view);
    fill(verdict, h("strong", { role: "status" }, worth && verdictText(worth, view.turn)), explore);
  }

  /** @type {(phrase: Phrase, longest: EndingCensus["longest_win"]) => HTMLElement | false} */
  const extreme = (phrase, longest) =>
    !!longest?.plies &&
    h("button", { class: "button", onclick: () => show(longest.sfen) }, t(phrase, { n: longest.plies }));
  const another = button("again", ENDINGS.random, () => show(samples[randomSeed() % samples.length]));
  await show(census.longest_win?.sfen ?? samples[0]);
  return [
    results(census),
    board.element,
    verdict,
    h(
      "div",
      { class: "row" },
      extreme(ENDINGS.longestWin, census.longest_win),
      extreme(ENDINGS.longestLoss, census.longest_loss),
      another,
    ),
  ];
}

/**
 * @param {RuleSet & {material: string}} ending
 * @param {() => unknown} done
 */
function offer(ending, done) {
  const solve = button(
    "play",
    ENDINGS.solve,
    async () => {
      solve.disabled = true;
      fill(solve, t(ENDINGS.solving));
      await call("solve", ending);
      await followSolve();
      await done();
    },
    PRIMARY,
  );
  return [h("p", {}, t(ENDINGS.missing)), h("div", {}, solve)];
}

/** @param {ScreenContext} context */
export default async function endings({ root, params, signal }) {
  const nextDraw = latest(signal);

  /**
   * @param {VariantInfo} variant
   * @param {string} wanted
   */
  async function draw(variant, wanted) {
    const [ruleSet, drawing] = [ruleSetOf(variant), nextDraw()];
    const { endings } = await call("endings", ruleSet, drawing);
    const { material, solved } = endings.find((ending) => ending.material === wanted) ?? endings[0];
    const change = async (/** @type {Partial<RuleSet>} */ part) =>
      draw(await variantInfo({ ...ruleSet, ...part }, drawing), material);
    const title = (/** @type {string} */ of) =>
      t(ENDINGS.versus, sidesOf(variant, of, nameOf, language() === "ja" ? "・" : " + "));
    /** @type {[string, import("../core/dom.js").Child][]} */
    const tiles = endings.map((ending) => {
      const { sente, gote } = sidesOf(variant, ending.material, ({ glyph }) => glyph, "");
      const short = language() === "ja" ? `${sente}–${gote}` : ending.material.replace("v", "–");
      const spoken = `${title(ending.material)} ${ending.solved ? t(ENDINGS.solved) : ""}`;
      return [
        ending.material,
        [
          h("span", { "aria-hidden": true }, short),
          ending.solved && icon("check"),
          h("span", { class: "spoken" }, spoken),
        ],
      ];
    });
    const rules = ["bare-king", "promotion", "stalemate"].map((key) =>
      ruleControl(variant, key, (rules) => change({ rules }), choice),
    );
    const detail = card(null, h("h2", {}, title(material)));
    remember(href("heian/endings", { ...ruleParams(ruleSet), material }));
    fill(
      root,
      heianHeading("heian/endings", variant),
      h(
        "div",
        { class: "stack" },
        card(null, h("div", { class: "row spaced" }, boardChoice(variant, change), rules)),
        card(
          null,
          h(
            "div",
            { class: "materials" },
            choice(t(ENDINGS.list), tiles, material, (other) => draw(variant, other)),
          ),
          h("p", { class: "note" }, t(ENDINGS.legend)),
        ),
      ),
      h("div", { class: "aside" }, detail),
    );
    const content = solved
      ? await explorer(variant, material, drawing)
      : offer({ ...ruleSet, material }, () => drawing.aborted || draw(variant, material));
    detail.append(...content.flat());
  }

  root.className = "page with-aside heian";
  const chosen = await heianFrom(params, signal);
  if (IS_SITE) {
    const analyse = linkButton("search", NAV.analyse, analysisAddress(ruleSetOf(chosen)));
    const note = card(null, h("p", {}, t(ENDINGS.native)), h("div", {}, analyse));
    return fill(root, heianHeading("heian/endings", chosen), h("div", { class: "stack" }, note));
  }
  await draw(
    await variantInfo({ variant: withoutDrops(chosen.name), rules: chosen.rules }, signal),
    params.get("material") ?? "KGvKS",
  );
}
