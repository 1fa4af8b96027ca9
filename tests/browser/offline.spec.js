// What only the site does: fetching as it goes, working with no network, and replacing itself.

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { SILENCE } from "../../crates/kogoma-web/page/js/site/downloads.js";
import { test as base, expect } from "./support/app.js";
import { siteFile, startHost } from "./support/host.js";
import { CHILD_SCREENS, saveGames, visit } from "./support/screens.js";

const START_VERDICT = "後手勝ち・あと78手";
const isData = (path) => path.startsWith("data/");
const isPart = (path) => /\.\d+\.kgp$/.test(path);

/** Each test has a host of its own, to break. */
const test = base.extend({
  host: async ({ app }, use) => {
    const host = await startHost();
    app.url = host.url;
    await use(host);
    host.stop();
  },
});

test.use({ serviceWorkers: "allow" });

async function damaged(path) {
  const bytes = await siteFile(path);
  bytes[bytes.length >> 1] ^= 1;
  return bytes;
}

async function saveForOffline({ page }) {
  await page.getByRole("button", { name: "オフライン用に保存" }).click();
  await expect(page.getByText("保存済みです。")).toBeVisible({ timeout: 120_000 });
}

async function goOffline({ page }, host) {
  host.stop();
  await page.context().setOffline(true);
  await page.reload();
}

function cachedPaths({ page, url }) {
  return page.evaluate(async (folder) => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map((request) => request.url.slice(folder.length));
  }, url);
}

test("the whole app takes at most 2 MB, and a net is fetched only for its own game", async ({ app, page, host }) => {
  await app.open();
  await page.getByRole("link", { name: "あそぶ", exact: true }).click();
  await page.getByRole("button", { name: /ふくろうさん/ }).click();
  await app.play("1d1c");
  await app.turn();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const files = await Promise.all([...new Set(host.served)].map(siteFile));
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`The first game, with all of the app's code, takes ${files.length} files and ${bytes} bytes.`);
  expect(bytes).toBeLessThan(2_000_000);
  expect(host.served.filter(isData)).toEqual([]);

  await app.open("analyse?variant=greenwood");
  await expect(page.locator(".ranked")).toBeVisible();
  expect(host.served.filter(isData)).toEqual([expect.stringMatching(/-shogi\.best\.net/)]);
});

test("it can be installed", async ({ app, page, context, host }) => {
  await app.open();
  const browser = await context.newCDPSession(page);
  const { url, errors, data } = await browser.send("Page.getAppManifest");
  expect([url, errors]).toEqual([`${host.url}manifest.json`, []]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await siteFile(src);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("once saved it needs no network: it reloads, plays a game and reviews it", async ({ app, page, host }) => {
  await app.open("menu");
  await saveForOffline(app);
  await goOffline(app, host);

  await app.open("kids/new");
  await page.getByRole("radio", { name: "あとで さす" }).click();
  await page.getByRole("button", { name: /かたつむりさん/ }).click();
  while (await app.goesOn(app.button("もういちど"))) await app.followHint("おしえて");
  await app.open("menu");
  await page.getByRole("link", { name: "振り返る" }).click();
  await expect(page.locator(".chart")).toBeVisible();
  await expect(page.locator(".review")).toContainText("解析表による正確な結果");
  await app.open("analyse?variant=heian-9x8-drops");
  await expect(page.getByText("エンジンによる推定")).toBeVisible();
});

test("a low level's move and a position pass 30 long searches", async ({ app, page, host: _ }) => {
  await app.open();
  const searched = await page.evaluate(async () => {
    const { ask } = await import(new URL("core/backend.js", document.querySelector("script[src]").src));
    const [pupils, done] = [new AbortController(), []];
    const search = () => ask("evaluate", { game: { variant: "heian-dai" }, nodes: 2_000_000 }, pupils.signal);
    const searches = Promise.allSettled(Array.from({ length: 30 }, () => search().then(() => done.push(1))));
    await ask("reply", { game: { variant: "dobutsu" }, level: "2", seed: 1 });
    await ask("view", { game: { variant: "dobutsu" } });
    pupils.abort();
    await searches;
    return done.length;
  });
  expect(searched).toBeLessThan(3);
});

test("endings say that they need the program", async ({ app, page }) => {
  await app.open("heian/endings");
  await expect(page.getByText(/インストールした小駒が必要です/)).toBeVisible();
});

test("a new version replaces the old whole, stays offline, and keeps games", async ({ app, page, host }) => {
  await saveGames(app);
  await visit(app, CHILD_SCREENS.pair);
  await app.play("3d2c");
  await app.open("settings");
  await saveForOffline(app);

  // The next version has other code, and one other net.
  const [oldCode] = /(?<=app-)\w+/.exec(await siteFile("index.html"));
  const oldNet = host.served.find((path) => path.includes("-shogi.best.net"));
  const newNet = "data/retrained-shogi.best.net.gzip";
  const catalogue = await siteFile(`app-${oldCode}/js/site/catalogue.json`);
  const renew = (text) => String(text).replaceAll(oldCode, "next").replaceAll(oldNet, newNet);
  const checksum = (text) => createHash("sha256").update(text).digest("hex");
  host.served.length = 0;
  host.read = async (path) => {
    if (path.includes(oldCode) || path === oldNet) return undefined;
    const file = await siteFile(path.replace("app-next", `app-${oldCode}`).replace(newNet, oldNet));
    if (!/index\.html|service-worker\.js|catalogue\.json/.test(path)) return file;
    return renew(file).replace(checksum(catalogue), checksum(renew(catalogue)));
  };

  await page.reload();
  await expect(page.locator("script[src]")).toHaveAttribute("src", new RegExp(oldCode));
  await app.button("更新する").click();
  await expect(page.locator("script[src]")).toHaveAttribute("src", /app-next/);
  expect(host.served.filter(isData)).toEqual([newNet]);
  expect((await cachedPaths(app)).filter((path) => path.includes(oldCode) || path === oldNet)).toEqual([]);

  await goOffline(app, host);
  await expect(page.getByText("保存済みです。")).toBeVisible();
  await app.open(CHILD_SCREENS.pair.route);
  await app.expectPiece("2c", "sente:B");
});

test.describe("on a bad connection", () => {
  test.use({ refusals: true });

  test("a save that is cut off goes on from where it was", async ({ app, page, host }) => {
    host.read = async (path) => (host.served.filter(isData).length < 12 ? siteFile(path) : null);
    await app.open("settings");
    await app.button("オフライン用に保存").click();
    await expect(page.getByText("接続を待っています。")).toBeVisible();
    host.read = siteFile;
    await expect(page.getByText("保存済みです。")).toBeVisible({ timeout: 120_000 });
    const fetched = host.served.filter(isData);
    expect(fetched.length).toBeGreaterThan(12);
    expect(fetched).toEqual([...new Set(fetched)]);
  });

  test("a save names what stops it, and can be cancelled or tried again", async ({ app, page, host }) => {
    const status = page.locator(".offline-status");
    const obstruct = (answer) => (host.read = async (path) => (isData(path) ? answer : siteFile(path)));
    await page.clock.install();
    await app.open("settings");
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    obstruct((response) => response.writeHead(403).end());
    await app.button("オフライン用に保存").click();
    await expect(status).toContainText("拒否されました（HTTP 403）");

    obstruct((response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html>Sign in"));
    await app.button("もう一度試す").click();
    await expect(status).toContainText("Wi-Fiへのログイン");

    const hangs = new Promise((resolve) => obstruct(resolve));
    await app.button("もう一度試す").click();
    await hangs;
    await page.clock.fastForward(SILENCE);
    await expect(status).toContainText("時間切れ");

    await app.button("キャンセル").click();
    await expect(app.button("オフライン用に保存")).toBeVisible();
    expect((await cachedPaths(app)).filter(isData)).toEqual([]);
  });

  test("an answer waits for its part, and the game goes on meanwhile", async ({ app, page, host }) => {
    host.read = async (path) => (isPart(path) ? null : siteFile(path));
    await app.open("analyse");
    await expect(page.getByRole("alert")).toContainText("必要なデータがまだ端末にありません。");
    await app.play("2c2b");
    await expect(page.locator(".verdict")).toHaveText("後手の手番");
    host.read = siteFile;
    await expect(page.locator(".verdict")).toHaveText("後手勝ち・あと75手");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a part that was damaged on the device is fetched again", async ({ app, page, host }) => {
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.open("analyse");
    await expect(page.locator(".verdict")).toHaveText(START_VERDICT);
    const [part] = host.served.filter(isPart);
    await page.evaluate(async (path) => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("data")));
      await cache.put(path, new Response(new Uint8Array(await (await cache.match(path)).arrayBuffer()).reverse()));
    }, part);
    host.served.length = 0;
    await page.reload();
    await expect(page.locator(".verdict")).toHaveText(START_VERDICT);
    expect(host.served.filter(isData)).toEqual([part]);
  });

  for (const serviceWorkers of ["allow", "block"]) {
    test.describe(`where service workers are ${serviceWorkers}ed`, () => {
      test.use({ serviceWorkers });

      test("a damaged file gives no value, and is fetched again", async ({ app, page, host }) => {
        await app.open();
        if (serviceWorkers === "allow") await page.waitForFunction(() => navigator.serviceWorker.controller);
        host.read = (path) => (isPart(path) ? damaged(path) : siteFile(path));
        await app.open("analyse");
        await expect(page.getByRole("alert")).toContainText("サイトのファイルが壊れています。");
        await expect(page.locator(".ranked")).toHaveCount(0);

        host.read = (path) => (isData(path) && !host.served.includes(path) ? damaged(path) : siteFile(path));
        await page.reload();
        await expect(page.locator(".verdict")).toHaveText(START_VERDICT);
        await app.open("analyse?variant=heian-8x8");
        await expect(page.getByText("エンジンによる推定")).toBeVisible();
        expect(host.served.filter((path) => path.includes(".net"))).toHaveLength(2);
      });
    });
  }
});
