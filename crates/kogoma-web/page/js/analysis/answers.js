// The verdict on a position, and its moves from best to worst.

import { outcomeText } from "../adult/parts.js";
import { call } from "../core/backend.js";
import { toggle } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { settings } from "../core/settings.js";
import { PLAY } from "../text/adult.js";
import { ANALYSIS, WORTH } from "../text/analysis.js";
import { SIDES } from "../text/common.js";
import { badge, tagOf, verdictText } from "./worth.js";

/** The engine gives a quick answer first, then a better one. */
const SEARCHES = [40_000, 600_000];

/** @param {RankedMove} move */
function losesAtOnce({ result, plies }) {
  return result === "loss" && (plies ?? 0) <= 2;
}

export class Answers {
  #verdict = h("p", { class: "verdict", role: "status" });
  #source = h("span", { class: "note" });
  #list = h("div", { class: "answers" });
  #workbench;

  /** @param {import("./workbench.js").Workbench} workbench */
  constructor(workbench) {
    this.#workbench = workbench;
    this.switch = toggle(ANALYSIS.answers, settings.get().answers, (answers) => {
      settings.update((all) => Object.assign(all, { answers }));
      return workbench.visit(workbench.node);
    });
    const head = h("div", { class: "card-head" }, this.#source, this.switch);
    this.element = h("section", { class: "card" }, h("div", {}, this.#verdict, head), this.#list);
  }

  /**
   * @param {GameSpec} game
   * @param {GameView} view
   * @param {AbortSignal} signal
   */
  async show(game, view, signal) {
    fill(this.#verdict, view.outcome ? outcomeText(view.outcome) : t(PLAY.toMove, { side: t(SIDES[view.turn]) }));
    const wanted = !view.outcome && settings.get().answers;
    fill(this.#source, wanted && t(PLAY.thinking));
    // The old list holds its place, so that the page doesn't jump, but can't be used.
    this.#list.inert = wanted;
    if (!wanted) return fill(this.#list);
    for (const nodes of SEARCHES) {
      const evaluation = await call("evaluate", { game, nodes }, signal);
      this.#draw(evaluation, view);
      if (evaluation.source === "table") break;
    }
  }

  /**
   * @param {Evaluation} evaluation
   * @param {GameView} view
   */
  #draw(evaluation, view) {
    const { moves, source } = evaluation;
    const folded = moves.every(losesAtOnce) ? [] : moves.filter(losesAtOnce);
    fill(this.#verdict, verdictText(evaluation, view.turn));
    fill(this.#source, t(WORTH[source]));
    fill(
      this.#list,
      this.#rows(moves.filter((move) => !folded.includes(move))),
      folded.length > 0 &&
        h("details", {}, h("summary", {}, t(ANALYSIS.blunders, { n: folded.length })), this.#rows(folded)),
    );
    this.#list.inert = false;
    this.#workbench.board.tag(new Map(moves.map((move) => [move.usi, tagOf(move)])));
  }

  /** @param {RankedMove[]} moves */
  #rows(moves) {
    const { board } = this.#workbench;
    const rows = moves.map((move) => {
      const [point, unpoint] = [() => board.suggest(move.usi), () => this.#workbench.showRefutation()];
      // Not on entry: a list that grows under a resting mouse must not hide a refutation.
      const events = { onpointermove: point, onfocus: point, onpointerleave: unpoint, onblur: unpoint };
      const attributes = { "data-key": move.usi, onclick: () => this.#workbench.playUsi(move.usi), ...events };
      const line = h("span", { class: "line" }, move.line.join(" "));
      return h("li", {}, h("button", attributes, h("strong", {}, move.notation), line, badge(move)));
    });
    return h("ol", { class: "ranked", "aria-label": t(ANALYSIS.ranked) }, rows);
  }
}
