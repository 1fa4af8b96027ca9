// Times the offline site in Chromium: its search beside the native one, and its ranking of Dobutsu's moves.
// It needs `cargo xtask site`, which also makes the release build.

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { App } from "../tests/browser/support/app.js";
import { startHost } from "../tests/browser/support/host.js";
import { startServer } from "../tests/browser/support/server.js";

const NODES = 500_000;
const RUNS = 3;
const GAMES = [
  { variant: "shogi", moves: ["7g7f", "3c3d", "2g2f", "8c8d", "2f2e", "8d8e"] },
  { variant: "heian-9x9", moves: ["5g5f", "5c5d"] },
  { variant: "heian-8x8-drops", moves: ["5f5e", "4c4d"] },
  { variant: "minishogi", moves: [] },
  { variant: "heian-dai", moves: [] },
];
const POSITIONS = 500;

const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];

/** Both back ends do the same search, through the page's own module, on one thread. */
async function compareSearches(native, site) {
  const rows = {};
  for (const game of GAMES) {
    const speeds = new Map([native, site].map((app) => [app, []]));
    const answers = new Set();
    // The first run fetches the net, and lets the browser optimise.
    for (let run = 0; run <= RUNS; run++) {
      for (const [app, runs] of speeds) {
        const { answer, milliseconds } = await app.call("evaluate", { game, nodes: NODES });
        answers.add(JSON.stringify(answer));
        if (run > 0) runs.push(Math.round((1000 * NODES) / milliseconds));
      }
    }
    if (answers.size > 1) throw new Error(`The two searches of ${game.variant} differ, so their times do not compare.`);
    const [ours, theirs] = [site, native].map((app) => quantile(speeds.get(app), 0.5));
    rows[game.variant] = { "native nodes/s": theirs, "site nodes/s": ours, ratio: Number((ours / theirs).toFixed(2)) };
  }
  console.table(rows);
}

/** The positions of seeded random games in which nobody gives up the lion while there is a choice. */
async function randomPositions(app, count, seed) {
  const positions = [];
  for (let moves = [], state = seed; positions.length < count; ) {
    const { answer: view } = await app.call("view", { game: { variant: "dobutsu", moves } });
    const safe = view.moves.filter(({ dangers }) => dangers.length === 0);
    state = (state * 48_271) % 2_147_483_647;
    moves = safe.length > 0 ? [...moves, safe[state % safe.length].usi] : [];
    if (!view.outcome && moves.length !== 1) positions.push(view.sfen);
  }
  return positions;
}

async function timeRanking(native, site) {
  const rank = (app, start) => app.call("evaluate", { game: { variant: "dobutsu", start }, exact: true });
  // Other games bring the parts, so that the timed positions are not decoded already.
  for (const start of await randomPositions(native, POSITIONS, 1)) await rank(site, start);
  const times = [];
  for (const start of await randomPositions(native, POSITIONS, 2)) {
    const [packed, full] = [await rank(site, start), await rank(native, start)];
    if (JSON.stringify(packed.answer) !== JSON.stringify(full.answer)) throw new Error(`The tables differ at ${start}`);
    times.push(packed.milliseconds);
  }
  const [median, slow, slowest] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1));
  console.log(`Ranking ${POSITIONS} positions: median ${median} ms, 99th percentile ${slow} ms, slowest ${slowest} ms`);
}

const backEnds = [await startServer(), await startHost()];
const browser = await chromium.launch(config.use.launchOptions);
try {
  const apps = [];
  for (const { url } of backEnds) apps.push(new App(await browser.newPage(), url));
  for (const app of apps) await app.open();
  await fetch(`${backEnds[0].url}api/v1/probe`);
  await compareSearches(...apps);
  await timeRanking(...apps);
} finally {
  await browser.close();
  for (const backEnd of backEnds) backEnd.stop();
}
