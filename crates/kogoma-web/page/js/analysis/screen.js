import { card, outcomeText, rulesText, variantSelect } from "../adult/parts.js";
import { call, variantInfo } from "../core/backend.js";
import { tool } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { dismiss, toast } from "../core/notices.js";
import { go, href, ruleParams } from "../core/routes.js";
import { latest } from "../core/tasks.js";
import { NAV, PLAY } from "../text/adult.js";
import { ANALYSIS } from "../text/analysis.js";
import { recordFrom } from "./address.js";
import { acceptRecords, copy, filesPanel, remark } from "./files.js";
import { lineThrough, Tree } from "./tree.js";
import { lastAnalysis, Workbench } from "./workbench.js";

const ALL_THE_WAY = Number.POSITIVE_INFINITY;
/** A longer record is reviewed only on request. */
const LONGEST_UNASKED_REVIEW = 300;

/**
 * @param {Workbench} workbench
 * @param {AbortSignal} signal
 */
function listenToKeys(workbench, signal) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    ArrowLeft: () => workbench.step(-1),
    ArrowRight: () => workbench.step(1),
    ArrowUp: () => workbench.switchVariation(-1),
    ArrowDown: () => workbench.switchVariation(1),
    Home: () => workbench.step(-ALL_THE_WAY),
    End: () => workbench.step(ALL_THE_WAY),
    Delete: () => workbench.cut(),
    f: () => workbench.flip(),
    a: () => workbench.answers.switch.click(),
  };
  /** @param {KeyboardEvent} event */
  const act = (event) => {
    const typing = event.target instanceof Element && event.target.closest("textarea, select, dialog");
    if (typing || event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  };
  addEventListener("keydown", act, { signal });
}

/** @param {Workbench} workbench */
function toolbar(workbench) {
  /** @param {string} path */
  const takePositionTo = (path) =>
    go(href(path, { ...ruleParams(workbench.tree.heading), start: workbench.view?.sfen }));
  const copyLink = () =>
    workbench.address ? copy(new URL(workbench.address, location.href).href) : toast(t(ANALYSIS.longLink));
  return h(
    "div",
    { class: "toolbar" },
    tool("first", ANALYSIS.first, () => workbench.step(-ALL_THE_WAY)),
    tool("previous", ANALYSIS.previous, () => workbench.step(-1)),
    tool("next", ANALYSIS.next, () => workbench.step(1)),
    tool("last", ANALYSIS.last, () => workbench.step(ALL_THE_WAY)),
    tool("flip", PLAY.flip, () => workbench.flip()),
    tool("edit", ANALYSIS.edit, () => takePositionTo("edit")),
    tool("play", ANALYSIS.playFrom, () => takePositionTo("play")),
    tool("link", ANALYSIS.copyLink, copyLink),
  );
}

/** @param {Tree} tree */
function heading({ heading: { headers = [], outcome, rules = [] } }) {
  const facts = headers
    .filter(([, value]) => value)
    .map(([key, value]) => h("div", {}, h("dt", {}, key), h("dd", {}, value)));
  return [
    rulesText(rules),
    facts.length > 0 && h("dl", { class: "headers", tabindex: 0 }, facts),
    outcome && h("p", { class: "note" }, outcomeText(outcome)),
  ];
}

/** @param {ScreenContext} context */
export default async function analyse({ root, params, signal }) {
  const nextRecord = latest(signal);
  const nextImport = latest(signal);

  /**
   * @param {FlatRecord} record One whose moves the back end has checked.
   * @param {{at: number | null, review: boolean}} opening
   */
  async function open(record, { at, review }) {
    const tree = new Tree(record);
    const variant = await variantInfo(record, signal);
    const games = await variantSelect(variant.name, (name) => go(href("analyse", { variant: name })), signal);
    const showing = nextRecord();
    const workbench = new Workbench(tree, variant, params.get("bottom") === "gote" ? "gote" : "sente", showing);
    /** @type {import("./files.js").Importer} */
    const importRecord = async (source) => {
      const read = await call(
        "import",
        { ...source, fallback: { variant: variant.name, rules: variant.rules } },
        nextImport(),
      );
      dismiss("error");
      remark(ANALYSIS.remarks, read.remarks ?? []);
      history.pushState(null, "", location.hash);
      await open(read, { at: null, review: read.moves.length <= LONGEST_UNASKED_REVIEW });
    };
    const fresh = tool("plus", ANALYSIS.fresh, () => go(href("analyse", ruleParams(tree.heading))));
    const moves = card(
      null,
      h("div", { class: "card-head pick" }, games, fresh),
      heading(tree),
      workbench.moveList.element,
    );
    fill(
      root,
      h("h1", { class: "spoken" }, t(NAV.analyse)),
      h("div", { class: "board-column" }, workbench.board.element, toolbar(workbench)),
      h(
        "div",
        { class: "panel" },
        h("div", { class: "stack" }, workbench.answers.element, workbench.review.element),
        h("div", { class: "stack" }, moves, filesPanel(workbench, importRecord, showing)),
      ),
    );
    acceptRecords(importRecord, showing);
    listenToKeys(workbench, showing);
    await workbench.visit((at === null ? lineThrough(tree.root).at(-1) : tree.nodes()[at]) ?? tree.root);
    if (review) workbench.review.run();
  }

  const last = params.toString() === "" ? lastAnalysis.get() : null;
  const record = await call("replay", { record: last?.record ?? recordFrom(params) }, signal).catch((error) => {
    // A stored game that no longer replays must not lock the user out of this screen.
    if (!last?.record || signal.aborted) throw error;
    return call("replay", { record: recordFrom(params) }, signal);
  });
  root.className = "desk analysis";
  await open(record, {
    at: last?.at ?? (params.has("at") ? Number(params.get("at")) : null),
    review: params.has("review"),
  });
}
