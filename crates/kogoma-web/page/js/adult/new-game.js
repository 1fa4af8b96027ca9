import { opponent as otherSide } from "../board/geometry.js";
import { call, variantInfo } from "../core/backend.js";
import { button, choice, PRIMARY, select } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { nameOf, t } from "../core/i18n.js";
import { go, ruleSetFrom } from "../core/routes.js";
import { stored } from "../core/store.js";
import { latest } from "../core/tasks.js";
import { newGame } from "../game/saved.js";
import { PLAY } from "../text/adult.js";
import { SIDES } from "../text/common.js";
import { adultBoard, card, MARKS, ruleControl, variantSelect } from "./parts.js";

/** Minutes of main time, with seconds of increment or byoyomi. */
const CLOCKS = [
  { label: PLAY.noClock, main: 0, increment: 0, byoyomi: 0 },
  { label: PLAY.onlyByoyomi, main: 0, increment: 0, byoyomi: 10 },
  { label: PLAY.onlyByoyomi, main: 0, increment: 0, byoyomi: 30 },
  { label: PLAY.sudden, main: 3, increment: 0, byoyomi: 0 },
  { label: PLAY.sudden, main: 10, increment: 0, byoyomi: 0 },
  { label: PLAY.increment, main: 5, increment: 5, byoyomi: 0 },
  { label: PLAY.byoyomi, main: 10, increment: 0, byoyomi: 30 },
];

/** @type {Player[]} */
const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8"];

const habits = stored("new-game", {
  variant: "dobutsu",
  opponent: /** @type {Player} */ ("4"),
  side: /** @type {Side} */ ("sente"),
  clock: 0,
});

/** @typedef {ReturnType<typeof habits.get> & {rules: string[], start: string | null}} Plan */

/** @param {Plan} plan */
function begin({ variant, rules, start, opponent, side, clock }) {
  const { main, increment, byoyomi } = CLOCKS[clock] ?? CLOCKS[0];
  const left = { sente: main * 60_000, gote: main * 60_000 };
  const players = /** @type {SavedGame["players"]} */ ({ [side]: "human", [otherSide(side)]: opponent });
  habits.update((all) => Object.assign(all, { variant, opponent, side, clock }));
  const times = main + byoyomi > 0 ? { left, increment: increment * 1000, byoyomi: byoyomi * 1000 } : null;
  go(newGame({ variant, rules, start, players, clock: times }));
}

/**
 * @param {Plan} plan
 * @param {VariantInfo} variant
 * @param {(change: Partial<Plan>) => unknown} change
 */
function terms(plan, variant, change) {
  /** @type {[Player, string][]} */
  const opponents = [
    ...LEVELS.map((n) => /** @type {[Player, string]} */ ([n, n])),
    ["best", t(PLAY.best)],
    ["human", t(PLAY.friend)],
  ];
  /** @type {[Side, string][]} */
  const sides = [
    ["sente", MARKS.sente + t(SIDES.sente)],
    ["gote", MARKS.gote + t(SIDES.gote)],
  ];
  /** @type {[string, string][]} */
  const handicaps = variant.handicaps.map((odds) => [odds.sfen, nameOf(odds)]);
  /** @type {[number, string][]} */
  const clocks = CLOCKS.map(({ label, main, increment, byoyomi }, index) => [
    index,
    t(label, { main, extra: increment + byoyomi }),
  ]);
  const custom = plan.start !== null && !handicaps.some(([sfen]) => sfen === plan.start);
  return [
    choice(t(PLAY.opponent), opponents, plan.opponent, (opponent) => change({ opponent })),
    plan.opponent !== "human" && choice(t(PLAY.side), sides, plan.side, (side) => change({ side })),
    custom && h("p", { class: "note" }, t(PLAY.fromPosition)),
    h(
      "div",
      { class: "fields" },
      !custom &&
        handicaps.length > 0 &&
        select(t(PLAY.handicap), [["", t(PLAY.even)], ...handicaps], plan.start ?? "", (sfen) =>
          change({ start: sfen || null }),
        ),
      select(t(PLAY.clock), clocks, plan.clock, (clock) => change({ clock })),
    ),
  ];
}

/** @param {ScreenContext} context */
export default async function newGameScreen({ root, params, signal }) {
  const usual = habits.get();
  const opponent =
    params.get("opponent") === "human"
      ? "human"
      : params.has("opponent") && usual.opponent === "human"
        ? "4"
        : usual.opponent;
  /** @type {Plan} */
  let plan = { ...usual, ...ruleSetFrom(params, usual.variant), start: params.get("start"), opponent };
  const [preview, form, switches] = [
    h("div", { class: "preview" }),
    h("div", { class: "stack" }),
    h("div", { class: "fields" }),
  ];
  const nextDraw = latest(signal);

  /** @param {Partial<Plan>} change */
  async function revise(change) {
    const drawing = nextDraw();
    const wanted = { ...plan, ...change };
    const variant = await variantInfo(wanted, drawing);
    const view = await call(
      "view",
      { game: { variant: variant.name, rules: variant.rules, start: wanted.start } },
      drawing,
    );
    plan = { ...wanted, rules: variant.rules };
    const board = adultBoard(variant, { signal: drawing, bottom: plan.opponent === "human" ? "sente" : plan.side });
    board.show(view);
    fill(preview, board.element);
    fill(form, terms(plan, variant, revise));
    fill(
      switches,
      variant.switches.map(({ key }) => ruleControl(variant, key, (rules) => revise({ rules }), select)),
    );
  }

  const games = await variantSelect(plan.variant, (variant) => revise({ variant, rules: [], start: null }), signal);
  await revise({});
  const rules = h("details", { open: plan.rules.length > 0 }, h("summary", {}, t(PLAY.rules)), switches);
  const start = button("play", PLAY.start, () => begin(plan), PRIMARY);
  root.className = "desk form-first";
  fill(root, preview, h("div", { class: "panel" }, card(null, h("h1", {}, t(PLAY.title)), games, form, rules, start)));
}
