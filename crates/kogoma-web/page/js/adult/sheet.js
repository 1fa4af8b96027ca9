// A printable sheet of puzzles, with the answers on a page of their own.

import { call } from "../core/backend.js";
import { button, choice, PRIMARY, tool } from "../core/controls.js";
import { download, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { href, remember } from "../core/routes.js";
import { latest, randomSeed } from "../core/tasks.js";
import { SETTINGS } from "../text/adult.js";
import { SHEET } from "../text/practice.js";
import { card } from "./parts.js";
import { drawPuzzles, kindControls, kindFrom } from "./quiz.js";

/** How many moves after the first an answer gives. */
const LONGEST_KEY = 14;

/**
 * @param {Puzzle} puzzle
 * @param {number} n
 * @param {AbortSignal} signal
 */
async function figure({ sfen, plies }, n, signal) {
  const { svg } = await call("diagram", { game: { variant: "dobutsu", start: sfen } }, signal);
  const save = tool("download", SHEET.save, () => download(`puzzle-${n}.svg`, svg, "image/svg+xml"));
  for (const name of ["aria-label", "title"]) save.setAttribute(name, t(SHEET.save, { n }));
  return h(
    "figure",
    {},
    h("figcaption", {}, h("b", {}, n), t(SHEET.length, { n: plies }), save),
    h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: `${t(SHEET.figure, { n })}: ${sfen}` }),
  );
}

/**
 * @param {Puzzle[]} puzzles
 * @param {AbortSignal} signal
 */
async function pages(puzzles, signal) {
  const figures = await Promise.all(puzzles.map((puzzle, index) => figure(puzzle, index + 1, signal)));
  const answers = puzzles.map(({ solution: [first, ...rest] }) =>
    h(
      "li",
      {},
      h("strong", {}, first.notation),
      rest.slice(0, LONGEST_KEY).map((move) => [" ", h("span", {}, move.notation)]),
      rest.length > LONGEST_KEY && " …",
    ),
  );
  const across = Math.ceil(Math.sqrt(puzzles.length));
  return [
    h(
      "section",
      { class: "paper" },
      h("div", { class: "paper-head" }, h("h2", {}, t(SHEET.heading)), h("span", {}, t(SHEET.name))),
      h("p", {}, t(SHEET.task)),
      h("div", { class: "figures", "--across": across, "--down": Math.ceil(puzzles.length / across) }, figures),
      h("small", {}, t(SETTINGS.pictures)),
    ),
    h("section", { class: "paper" }, h("h2", {}, t(SHEET.key)), h("ol", { class: "answer-key" }, answers)),
  ];
}

/** @param {ScreenContext} context */
export default async function sheet({ root, params, signal }) {
  const plan = {
    ...kindFrom(params, { plies: 3, theme: "any" }),
    count: Number(params.get("count") ?? 6),
    seed: Number(params.get("seed") ?? randomSeed()),
  };
  const papers = h("div", { class: "papers" });
  const nextDraw = latest(signal);

  /** @param {Partial<typeof plan>} change */
  async function draw(change) {
    const drawing = nextDraw();
    Object.assign(plan, change);
    fill(papers, await pages(await drawPuzzles(plan, plan.seed, plan.count, drawing), drawing));
    remember(href("sheet", plan));
  }

  const controls = card(
    null,
    h("h1", {}, t(SHEET.title)),
    kindControls(plan, draw),
    choice(
      t(SHEET.count),
      [4, 6, 9, 12].map((n) => [n, n]),
      plan.count,
      (count) => draw({ count }),
    ),
    h(
      "div",
      { class: "row" },
      button("print", SHEET.print, () => print(), PRIMARY),
      button("again", SHEET.shuffle, () => draw({ seed: randomSeed() })),
    ),
  );
  root.className = "page with-aside worksheet";
  fill(root, papers, h("div", { class: "aside first" }, controls));
  await draw({});
}
