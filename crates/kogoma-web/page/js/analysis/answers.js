// The verdict on a position, and its moves from best to worst.

import { card } from "../adult/widgets.js";
import { outcomeText } from "../adult/words.js";
import { t } from "../core/i18n.js";
import { href, ruleParams } from "../core/routes.js";
import { settings } from "../core/settings.js";
import { boardOf } from "../heian/reading.js";
import { PLAY } from "../text/adult.js";
import { ANALYSIS, WORTH } from "../text/analysis.js";
import { SIDES } from "../text/common.js";
import { linkButton, toggle } from "../ui/controls.js";
import { h } from "../ui/html.js";
import { mateFinder } from "./mate.js";
import { badge, verdictText } from "./worth.js";

/** @import { Candidate } from "#api" */
/** @import { Workbench } from "./workbench.js" */

/** @param {Candidate} move */
function losesAtOnce({ result, plies }) {
  return result === "loss" && (plies ?? 0) <= 2;
}

/**
 * @param {Candidate[]} moves
 * @param {Workbench} bench
 */
function ranking(moves, bench) {
  /** @param {string | null} pointed */
  const point = (pointed) => () => Object.assign(bench, { pointed });
  const rows = moves.map((move) => {
    // Not on entry: a list that grows under a resting mouse must not hide a refutation.
    const pointing = { onpointermove: point(move.usi), onfocus: point(move.usi) };
    const leaving = { onpointerleave: point(null), onblur: point(null) };
    return h(
      "li",
      { key: move.usi },
      h(
        "button",
        { onclick: () => bench.change((work) => work.play([move])), ...pointing, ...leaving },
        h("strong", {}, move.notation),
        h("span", { class: "line" }, move.line.join(" ")),
        badge(move),
      ),
    );
  });
  return h("ol", { class: "ranked", "aria-label": t(ANALYSIS.ranked) }, rows);
}

/** @param {Workbench} bench */
function verdict({ view, evaluation }) {
  if (!view) return "";
  if (view.outcome) return outcomeText(view.outcome);
  return evaluation ? verdictText(evaluation, view.turn) : t(PLAY.toMove, { side: t(SIDES[view.turn]) });
}

/**
 * The engine has stood in for a table that could not be read.
 * @param {Workbench} bench
 */
function damage({ evaluation, work }) {
  if (evaluation?.source !== "engine" || !("warnings" in evaluation)) return null;
  const { heading } = work.tree;
  const mend = boardOf(heading) && linkButton("again", ANALYSIS.mend, href("heian/endings", ruleParams(heading)));
  return h("div", { class: "remark", role: "status" }, h("span", {}, t(ANALYSIS.damaged)), mend);
}

/** @param {Workbench} bench */
export function answersCard(bench) {
  const { evaluation } = bench;
  const moves = bench.lastEvaluation?.moves ?? [];
  const folded = moves.every(losesAtOnce) ? [] : moves.filter(losesAtOnce);
  const shown = moves.filter((move) => !folded.includes(move));
  const source = evaluation ? WORTH[evaluation.source] : evaluation === undefined && PLAY.thinking;
  return card(
    null,
    h(
      "div",
      {},
      h("p", { class: "verdict", role: "status" }, verdict(bench)),
      h(
        "div",
        { class: "card-head" },
        h("span", { class: "note" }, source && t(source)),
        toggle(ANALYSIS.answers, settings.get().answers, (answers) => settings.set({ answers })),
      ),
    ),
    damage(bench),
    moves.length > 0 &&
      h(
        "div",
        { class: "answers", inert: !evaluation },
        ranking(shown, bench),
        folded.length > 0 &&
          h("details", {}, h("summary", {}, t(ANALYSIS.blunders, { n: folded.length })), ranking(folded, bench)),
      ),
    // A table's answer says more than a search for a mate could.
    bench.lastEvaluation?.source === "engine" && mateFinder({ bench }),
  );
}
