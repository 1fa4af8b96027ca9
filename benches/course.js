// Times what a child waits for in the course, through the page in Chromium: each idea's problems, and the look back at a
// game. It needs `cargo xtask site`, which also makes the release build. `--server` leaves the offline site out.

import { chromium } from "@playwright/test";
import { STOPS } from "../crates/kogoma-web/page/js/course/stops.js";
import config from "../playwright.config.js";
import { App } from "../tests/browser/support/app.js";
import { startHost } from "../tests/browser/support/host.js";
import { startServer } from "../tests/browser/support/server.js";

const LIMIT = 200;
const SEEDS = Number(process.env.SEEDS ?? 20);
const IDEAS = [...new Set(STOPS.flatMap(({ ideas }) => ideas))];
const LONGEST_GAME = 300;

const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];

function problems(firstSeed) {
  const seeds = Array.from({ length: SEEDS }, (_, n) => firstSeed + n);
  const one = (idea, level, seed) => ["course-problems", { idea, level, seed, count: 1 }];
  return IDEAS.flatMap((idea) => [1, 2, 3].flatMap((level) => seeds.map((seed) => one(idea, level, seed))));
}

/** Games of the weakest level against a stronger one, as a beginner's are, each asked about for both sides. */
async function lookBacks(app, variant, firstSeed, count) {
  const questions = [];
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const game = { variant, moves: [] };
    while (game.moves.length < LONGEST_GAME && !(await app.call("view", { game })).answer.outcome) {
      const level = game.moves.length % 2 ? "3" : "1";
      game.moves.push((await app.call("reply", { game, level, seed: seed * 1000 + game.moves.length })).answer.usi);
    }
    for (const operation of ["course-moment", "course-mistakes"])
      questions.push(...["sente", "gote"].map((side) => [operation, { game, side }]));
  }
  return questions;
}

const starters = { server: startServer, ...(!process.argv.includes("--server") && { site: startHost }) };
const backEnds = await Promise.all(Object.values(starters).map((start) => start()));
const browser = await chromium.launch(config.use.launchOptions);
try {
  const apps = {};
  for (const [n, name] of Object.keys(starters).entries()) {
    apps[name] = new App(await browser.newPage(), backEnds[n].url);
    await apps[name].open();
  }
  const sets = { problems: problems(1000) };
  for (const variant of ["dobutsu", "gorogoro", "greenwood"])
    sets[`${variant} games`] = await lookBacks(
      apps.server,
      variant,
      1000,
      variant === "dobutsu" ? 2 * SEEDS : SEEDS / 4,
    );
  // Other seeds bring the table's parts, so that the timed positions are not decoded already.
  const warmUp = [...problems(0), ...(await lookBacks(apps.server, "dobutsu", 0, 2 * SEEDS))];
  const [rows, answers] = [{}, new Map()];
  for (const [name, app] of Object.entries(apps)) {
    for (const question of warmUp) await app.call(...question);
    for (const [set, questions] of Object.entries(sets)) {
      const times = [];
      for (const question of questions) {
        const { answer, milliseconds } = await app.call(...question);
        const [asked, text] = [JSON.stringify(question), JSON.stringify(answer)];
        if ((answers.get(asked) ?? text) !== text) throw new Error(`The back ends differ on ${asked}`);
        if (milliseconds > LIMIT) console.log(`${name}: ${Math.round(milliseconds)} ms for ${asked.slice(0, 120)}`);
        answers.set(asked, text);
        times.push(milliseconds);
      }
      const [median, slow, slowest] = [0.5, 0.99, 1].map((share) => Number(quantile(times, share).toFixed(1)));
      rows[`${name}, ${set}`] = { asked: times.length, "median ms": median, "99% ms": slow, "slowest ms": slowest };
      if (slowest > LIMIT) process.exitCode = 1;
    }
  }
  console.table(rows);
} finally {
  await browser.close();
  for (const backEnd of backEnds) backEnd.stop();
}
