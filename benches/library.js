// Times the library in Chromium: 1,000 Dobutsu games imported and reviewed, and then a library of 10,000.
// It needs `cargo xtask site`, which also makes the release build. The arguments `server` and a number of
// games change the back end and the 1,000.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { startHost } from "../tests/browser/support/host.js";
import { startServer } from "../tests/browser/support/server.js";

const GAMES = Number(process.argv.find((word) => /^\d+$/.test(word)) ?? 1000);

/** Games of two middling levels, each as KIF without its header lines. */
function play() {
  const [program, folder] = [process.env.KOGOMA ?? "target/release/kogoma", mkdtempSync(join(tmpdir(), "kogoma-"))];
  execFileSync(program, ["match", "level:5", "level:4", "--games", String(GAMES), "--seed", "1", "--output", folder]);
  const decode = (bytes) => new TextDecoder(bytes.includes("UTF-8") ? "utf-8" : "shift_jis").decode(bytes);
  const texts = readdirSync(folder).map((name) => decode(readFileSync(join(folder, name))));
  rmSync(folder, { recursive: true });
  return texts.map((text) => text.slice(text.indexOf("手数--")));
}

/** One file of the games, against opponents whom no other round has. */
function fileOf(games, round) {
  const headed = games.map((moves, n) => {
    const [sente, gote] = n % 2 ? ["Aki", `Rival ${round}-${n}`] : [`Rival ${round}-${n}`, "Aki"];
    const date = `2025/${(n % 12) + 1}/${round + 1}`;
    return `#KIF version=2.0 encoding=UTF-8\n開始日時：${date}\n手合割：どうぶつしょうぎ\n先手：${sente}\n後手：${gote}\n${moves}`;
  });
  return { name: `${round}.kifu`, mimeType: "text/plain", buffer: Buffer.from(headed.join("\n")) };
}

async function time(what, work) {
  const started = performance.now();
  await work();
  console.log(`${((performance.now() - started) / 1000).toFixed(2).padStart(8)} s  ${what}`);
}

const games = play();
const backEnd = await (process.argv.includes("server") ? startServer() : startHost());
const browser = await chromium.launch(config.use.launchOptions);
try {
  const page = await browser.newPage({ locale: "en-GB" });
  page.setDefaultTimeout(900_000);
  const listed = (n) => page.locator(".count", { hasText: new RegExp(`^${n} games?$`) }).waitFor();
  const add = async (rounds, total) => {
    await page.locator("[type=file][multiple]").setInputFiles(rounds.map((round) => fileOf(games, round)));
    await listed(total);
    await page.locator(".reviewing").waitFor({ state: "detached" });
  };
  await page.goto(`${backEnd.url}#/library`);
  await time(`import and review ${GAMES} games`, () => add([0], GAMES));
  await time(`import and review ${9 * GAMES} more`, () => add([1, 2, 3, 4, 5, 6, 7, 8, 9], 10 * GAMES));
  await time("reload the library", () => page.reload().then(() => listed(10 * GAMES)));
  await time("search it", () =>
    page
      .getByRole("searchbox")
      .fill(`9-${GAMES - 1}`)
      .then(() => listed(1)),
  );
  for (const [path, ready] of [
    ["library/progress", ".openings td"],
    ["library/mistakes", ".stage[data-turn$=te]"],
    ["menu", ".next"],
  ])
    await time(`open ${path}`, () =>
      page.goto(`${backEnd.url}#/${path}`).then(() => page.locator(ready).first().waitFor()),
    );
} finally {
  await browser.close();
  backEnd.stop();
}
