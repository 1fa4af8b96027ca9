// Small charts. Each bar has its number beside it, so nothing rests on colour or length alone.

import { h } from "../core/dom.js";

/** @typedef {{label: string, share: number, tone: string, interval?: [number, number], text?: string}} Bar */

/** @param {number} share */
function percent(share) {
  const coarse = share === 0 || share === 1 || (share > 0.001 && share < 0.999);
  return `${Number((share * 100).toFixed(coarse ? 1 : 4))}%`;
}

/** @param {Bar[]} bars */
export function barChart(bars) {
  const rows = bars.map(({ label, share, tone, interval, text }) => [
    h("dt", {}, label),
    h(
      "dd",
      { title: interval?.map(percent).join(" – ") },
      h(
        "span",
        { class: "track" },
        h("i", { class: `bar ${tone}`, "--share": share }),
        interval && h("i", { class: "whisker", "--from": interval[0], "--to": interval[1] }),
      ),
      h("span", {}, text ?? percent(share)),
    ),
  ]);
  return h("dl", { class: "bars" }, rows);
}

/**
 * @param {number[]} counts
 * @param {number} width Of a bin; the first starts at 0.
 */
export function histogram(counts, width) {
  const tallest = Math.max(...counts, 1);
  const words = counts.map((count, bin) => `${bin * width}–${(bin + 1) * width - 1}: ${count}`);
  const columns = counts.map((count, bin) => h("i", { "--share": count / tallest, title: words[bin] }));
  const ticks = [0, 0.5, 1].map((part) => h("span", {}, Math.round(part * counts.length * width)));
  const label = words.filter((_, bin) => counts[bin] > 0).join(", ");
  return h("div", { class: "histogram", role: "img", "aria-label": label }, h("div", {}, columns), h("div", {}, ticks));
}
