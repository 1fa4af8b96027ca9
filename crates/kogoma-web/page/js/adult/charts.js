// Small charts. Each has a scale and its figures in words, so nothing rests on colour, length or hovering.

import { h } from "../ui/html.js";

/** @import { Child, Tree } from "../ui/html.js" */
/** @typedef {{label: Child, share: number, tone: string, interval?: [number, number], text?: string}} Bar */

/** @param {number} share One that is nearly nothing or nearly all is never rounded to that. */
export function percent(share) {
  const coarse = share === 0 || share === 1 || (share > 0.001 && share < 0.999);
  return `${Number((share * 100).toFixed(coarse ? 1 : 4))}%`;
}

/**
 * The least of 1, 2, 5, 10, 20 and so on that covers a range in so many steps.
 * @param {number} range
 * @param {number} steps
 */
function roundStep(range, steps) {
  const least = Math.max(1, range / steps);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * Round whole numbers for an axis, from 0.
 * @param {number} most
 */
export function ticksUpTo(most) {
  const step = roundStep(most, 5);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

/** @param {Bar[]} bars */
export function barChart(bars) {
  const rows = bars.map(({ label, share, tone, interval, text }) => [
    h("dt", {}, label),
    h(
      "dd",
      {},
      h(
        "span",
        { class: "track" },
        h("i", { class: `bar ${tone}`, "--share": share }),
        interval && h("i", { class: "whisker", "--from": interval[0], "--to": interval[1] }),
      ),
      h("span", { class: "figure" }, text ?? percent(share)),
      interval && h("span", { class: "note" }, interval.map((bound) => Math.round(bound * 100)).join("–"), "%"),
    ),
  ]);
  return h("dl", { class: "bars" }, rows);
}

/**
 * A drawing between its two scales.
 * @param {Tree} drawing
 * @param {Child[]} levels Evenly spaced, from the top.
 * @param {string} unit Of the ticks.
 * @param {[label: Child, share: number][]} ticks From the left.
 */
export function plot(drawing, levels, unit, ticks) {
  const scale = (/** @type {string} */ name, /** @type {Child} */ marks) =>
    h("div", { class: name, "aria-hidden": true }, marks);
  const [up, across] = [
    levels.map((level) => h("span", {}, level)),
    ticks.map(([label, share]) => h("span", { "--x": `${share * 100}%` }, label)),
  ];
  return h("div", { class: "plot" }, scale("levels", up), drawing, scale("unit", unit), scale("ticks", across));
}

/**
 * @param {Child[]} head
 * @param {Child[][]} rows
 */
export function table(head, rows) {
  /** @type {(tag: "th" | "td", cells: Child[]) => Tree} */
  const row = (tag, cells) => h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  return h("table", {}, h("thead", {}, row("th", head)), h("tbody", {}, ...rows.map((cells) => row("td", cells))));
}

/**
 * @param {number[]} counts
 * @param {number} width Of a bin; the first starts at 0.
 * @param {{across: string, up: string, figures: string}} words
 */
export function histogram(counts, width, words) {
  const half = roundStep(Math.max(...counts, 1), 2);
  const columns = counts.map((count) => h("i", { "--share": count / (2 * half) }));
  const range = Math.max(1, counts.length * width);
  const rows = counts.flatMap((count, bin) => (count > 0 ? [[`${bin * width}–${(bin + 1) * width - 1}`, count]] : []));
  return [
    plot(
      h("div", { class: "histogram" }, columns),
      [`${words.up} ${2 * half}`, half, 0],
      words.across,
      ticksUpTo(range).map((tick) => [tick, tick / range]),
    ),
    h("details", { class: "note" }, h("summary", {}, words.figures), table([words.across, words.up], rows)),
  ];
}
