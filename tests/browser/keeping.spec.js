// Nothing is lost: not by a reload, a second tab, a full store or a broken connection.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, expect, test } from "./support/app.js";
import { ADULT_SCREENS, CHILD_SCREENS, GAMES, saveGames, visit } from "./support/screens.js";
import { startServer } from "./support/server.js";

test("a game survives a reload, even while the computer thinks", async ({ app, page }) => {
  await app.open("kids/new");
  await page.getByRole("button", { name: /りゅうさま/ }).click();
  await app.play("1d1c");
  await page.reload();
  await app.turn();
  await app.expectPiece("1c", "sente:R");
  const position = await page.locator(".table").ariaSnapshot();
  await app.open();
  await page.getByRole("link", { name: "つづきから" }).click();
  await app.turn();
  expect(await page.locator(".table").ariaSnapshot()).toBe(position);
});

test("a second tab follows the same game, and says so", async ({ app, context }) => {
  await saveGames(app);
  await visit(app, CHILD_SCREENS.pair);
  const other = new App(await context.newPage(), app.url);
  await visit(other, CHILD_SCREENS.pair);
  await other.play("3d2c");
  await app.expectPiece("2c", "sente:B");
  await expect(app.page.getByRole("status")).toContainText("べつの がめんで すすんだ つづきだよ。");
  await app.play("P*1b");
  await other.expectPiece("1b", "gote:P");
});

test("a full store is announced, and its export restores the game elsewhere", async ({ app, page, browser }) => {
  await saveGames(app);
  await visit(app, ADULT_SCREENS["heian-dai"]);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.play("1k1j", "1c1d", "2k2j");
  await expect(page.getByRole("alert")).toContainText("ブラウザに保存できません");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("データを書き出す").click()]);
  expect(JSON.parse(await readFile(await download.path(), "utf8")).version).toBe(1);

  const elsewhere = new App(await browser.newPage({ locale: "en" }), app.url);
  await elsewhere.open("settings");
  await elsewhere.page.locator("input[type=file]").setInputFiles(await download.path());
  await elsewhere.page.getByRole("dialog").getByRole("button", { name: "Import data" }).click();
  await expect(elsewhere.page.getByText("Imported.")).toBeVisible();
  await elsewhere.open("game?id=dai");
  await expect(elsewhere.page.locator(".history li")).toHaveCount(3);
  await elsewhere.page.close();
});

test("data from a newer version is left alone, and damaged data is set aside", async ({ app, page }) => {
  await app.remember("progress", { future: true }, 2);
  await app.open("kids/lesson?id=chick&step=2");
  await app.play("2c2b");
  await expect(page.getByRole("alert")).toContainText("あたらしい こごまの きろく");
  expect(await page.evaluate(() => localStorage["kogoma.progress"])).toBe('{"version":2,"data":{"future":true}}');

  await page.evaluate(() => localStorage.setItem("kogoma.game.torn", '{"version":1,"da'));
  await app.open();
  await expect(page.getByRole("alert").last()).toContainText("よめない きろく");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toMatch(/damaged\.\d+\.game\.torn/);
});

test.describe("without its server", () => {
  test.use({ refusals: true });

  test("the page shows the move, says what is wrong, and goes on when it can", async ({ app, page }) => {
    await saveGames(app);
    await visit(app, ADULT_SCREENS.shogi);
    await page.route("**/api/**", (route) => route.abort());
    await app.play("2g2f");
    await app.expectPiece("2f", "sente:P");
    await expect(page.getByRole("alert")).toContainText("接続が切れました");
    await page.unroute("**/api/**");
    await expect(page.locator(".history li")).toHaveCount(6);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("on a first start the page is played while the table is solved behind it", async ({ app, page }) => {
  const home = await mkdtemp(join(tmpdir(), "kogoma-"));
  // The shared server's pages are loaded first, so that the browser is ready before the solve is.
  await app.open();
  await page.waitForLoadState("networkidle");
  const server = await startServer(home);
  try {
    app.url = server.url;
    await app.remember("game.solo", GAMES[0]);
    await Promise.all([visit(app, CHILD_SCREENS.solo), page.getByRole("progressbar").waitFor()]);
    await app.open("analyse");
    await expect(page.locator(".verdict")).toHaveText("後手勝ち・あと78手", { timeout: 120_000 });
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  } finally {
    await page.goto("about:blank");
    server.stop();
    await rm(home, { recursive: true });
  }
});

test("a screen that saves its address as the user leaves does not hold them back", async ({ app, page }) => {
  await app.open("analyse");
  await app.turn();
  await page.evaluate(async () => {
    const { remember } = await import(new URL("core/routes.js", document.querySelector("script[src]").src));
    location.hash = "#/play";
    remember("#/analyse");
  });
  await expect(app.button("対局開始")).toBeVisible();
});
