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
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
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

test("thousands of games leave localStorage though the move is interrupted, and more fit than it could hold", async ({
  app,
  page,
}) => {
  const countGames = async () => Object.keys(await app.stored()).filter((name) => name.startsWith("game.")).length;
  await page.goto(`${app.url}icon.svg`);
  await page.evaluate((game) => {
    for (let n = 1; n <= 2000; n++)
      localStorage[`kogoma.game.${n}`] = JSON.stringify({ version: 1, data: { ...game, id: `${n}`, updated: n } });
  }, GAMES[0]);
  // The first page stops in the middle of clearing localStorage.
  await page.addInitScript(() => {
    if (!location.host || sessionStorage.interrupted) return;
    const { removeItem } = Storage.prototype;
    Storage.prototype.removeItem = function (key) {
      if (localStorage.length > 1000) removeItem.call(this, key);
      else sessionStorage.interrupted = true;
    };
  });
  await app.open();
  await page.waitForFunction(() => sessionStorage.interrupted);
  await page.reload();
  await page.waitForFunction(() => localStorage.length < 25);
  expect(await countGames()).toBe(2000);

  const long = { ...GAMES[0], moves: Array(4000).fill("2c2b") };
  const entries = Array.from({ length: 200 }, (_, n) => [`game.b${n}`, { version: 1, data: { ...long, id: `b${n}` } }]);
  const backup = JSON.stringify({ format: "kogoma-backup", version: 1, entries: Object.fromEntries(entries) });
  await app.importBackup({ name: "many.json", mimeType: "application/json", buffer: Buffer.from(backup) }, "置き換え");
  await expect(page.getByText("読み込みました。")).toBeVisible();
  await visit(app, { route: "kids/game?id=1", ready: '[data-place="2b"][data-piece="gote:B"]' });
  expect(await countGames()).toBe(2200);
});

test("an old game that is deleted in one tab is gone from another", async ({ app, page, context }) => {
  for (let n = 1; n <= 22; n++) await app.remember(`game.${n}`, { ...GAMES[0], id: `${n}`, updated: n });
  await app.open();
  await page.waitForFunction(() => document.querySelector(".door") && !localStorage["kogoma.game.1"]);
  const other = new App(await context.newPage(), app.url);
  await other.open("menu");
  await other.button("さらに表示").click();
  await other.button("削除").nth(21).click();
  await other.page.getByRole("dialog").getByRole("button", { name: "削除" }).click();
  await expect.poll(async () => Object.keys(await app.stored()).length).toBe(21);
});

test("the browser is asked to keep the store, and the parent is told if it will not", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => {
      window.asked = true;
      return false;
    };
  });
  await app.open("kids/new");
  await page.getByRole("button", { name: /かたつむりさん/ }).click();
  await page.waitForFunction(() => window.asked);
  await app.open("menu");
  await expect(page.getByText("ブラウザが記録を消すことがあります")).toBeVisible();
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

  test("a screen whose script could not be fetched opens when the connection is back", async ({ app, page }) => {
    await visit(app, CHILD_SCREENS.home);
    await page.route("**/*", (route) => route.abort());
    await page.getByRole("link", { name: "おけいこ" }).click();
    await expect(page.getByRole("alert")).toContainText("つながらなく なったよ");
    await page.unroute("**/*");
    await expect(page.locator(".lessons")).toBeVisible();
  });

  test("a child is told of a queue and of a failure in her own words, for as long as they last", async ({
    app,
    page,
  }) => {
    const notices = page.locator("#notices");
    let code = "busy";
    await saveGames(app);
    await visit(app, CHILD_SCREENS.solo);
    await page.route("**/reply", (route) =>
      code ? route.fulfill({ status: 503, json: { code, error: "/home/tables/dobutsu" } }) : route.fallback(),
    );
    await app.play("3d2c");
    await expect(notices).toHaveText("みんなが つかって いるよ。じゅんばんを まってね。");
    code = "internal";
    await expect(page.locator(".bubble")).toHaveText("とまっちゃった。「もういちど」を おしてね。");
    await expect(notices).toBeEmpty();
    code = null;
    await app.button("もういちど").click();
    await app.turn();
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

test("an error's notice is shown once, and stays on its screen", async ({ app, page }) => {
  await app.open("settings");
  const file = { name: "notes.json", mimeType: "application/json", buffer: Buffer.from("{") };
  for (const _ of [1, 2]) {
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(page.getByRole("alert")).toHaveText("このファイルは小駒のデータとして読めません。");
  }
  await page.getByRole("link", { name: "こどもの画面" }).click();
  await page.locator(".door").first().waitFor();
  await expect(page.locator("#notices")).toBeEmpty();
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
