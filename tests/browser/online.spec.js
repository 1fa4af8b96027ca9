import { TABLET } from "./support/app.js";
import { expect, SHORT_GAME, sharedLink, startLine, test } from "./support/online.js";
import { startServer } from "./support/server.js";

test("two browsers play through a cut connection and a restart", async ({ device }) => {
  let server = await startServer();
  const lines = [await startLine(server.url), await startLine(server.url)];
  try {
    const [host, guest] = [await device(lines[0].url), await device(lines[1].url)];
    await host.open("online");
    await host.page.getByLabel("持ち時間").selectOption({ label: "10分切れ負け" });
    await host.press(host.button("対局開始"));
    await expect(host.page.getByRole("img", { name: "QRコード" })).toBeVisible();
    const invitation = new URL(await sharedLink(host)).hash;
    await guest.page.goto(guest.url + invitation);
    await expect(host.page.getByText("相手を招待する")).toBeHidden();
    await expect(guest.page).not.toHaveURL(/seat/);

    const watcher = await device(lines[0].url);
    await watcher.page.goto(watcher.url + invitation);
    await expect(watcher.page.getByText("この席はすでに埋まっています。")).toBeVisible();
    await host.play("1d1c");
    await watcher.expectPiece("1c", "sente:R");
    await expect(watcher.page.locator(".stage")).toHaveAttribute("data-turn", "");
    await expect(host.page.locator('main a[href*="analyse"]')).toHaveCount(0);

    // The guest's move arrives, but she never hears so, and reloads.
    await guest.turn();
    lines[1].isDeaf = true;
    await guest.play("3a3b");
    await host.play("1c1d");
    lines[1].cut();
    await expect(guest.page.locator('[data-topic="line"]')).toBeVisible();
    lines[1].mend();
    await guest.page.reload();
    await guest.turn();

    // Her next move is made while the server is dead.
    await server.stop("SIGKILL");
    await guest.play("3b3a");
    await expect(guest.page.getByText("送信中…")).toBeVisible();
    server = await startServer();
    for (const line of lines) line.serverUrl = server.url;
    await host.play(SHORT_GAME[0]);
    await guest.play(SHORT_GAME[1]);
    await host.play(SHORT_GAME[2]);

    for (const { page } of [host, guest, watcher]) {
      await expect(page.locator(".verdict")).toHaveText("先手の勝ち（キャッチ）");
      await expect(page.locator(".history li")).toHaveCount(7);
      await expect(page.getByRole("link", { name: "振り返る" })).toBeVisible();
    }
    await guest.press(guest.button("先後を替えてもう一局"));
    await host.press(host.button("受ける"));
    await expect(guest.page.locator(".history li")).toHaveCount(0);
    await guest.play("2c2b");
    await watcher.expectPiece("2b", "sente:P");
    await guest.open("menu");
    await expect(guest.page.locator(".saved li")).toHaveCount(1);
  } finally {
    server.stop();
    for (const line of lines) line.close();
  }
});

test("a child plays by link, with a sticker, a move taken back and no hint", async ({ device, backEnd }) => {
  const [child, grandfather] = [await device(backEnd.url, TABLET), await device(backEnd.url)];
  await child.open("kids/new?players=2");
  await child.press(child.page.getByRole("link", { name: "とおくの ひとと" }));
  await child.press(child.button("つないで あそぶ"));
  await grandfather.page.goto(await sharedLink(child));
  await expect(grandfather.page.locator(".far-arena")).toBeVisible();
  await grandfather.press(grandfather.button("きもち"));
  await grandfather.press(grandfather.button("よろしく"));
  await expect(child.page.locator(".sticker")).toHaveText("よろしく");

  await child.play("2d3c");
  await child.press(child.button("おねがい"));
  await child.press(child.button("もどしたい"));
  await grandfather.press(grandfather.button("いいよ"));
  await child.expectPiece("2d", "sente:K");
  await expect(child.page.locator("main")).not.toContainText(/おしえて|[A-Za-z\p{sc=Han}\p{sc=Katakana}]/u);
  await grandfather.press(grandfather.button("おねがい"));
  await grandfather.press(grandfather.button("まいった"));
  await expect(grandfather.page.getByText("まけに なるよ。いいの？")).toBeVisible();
  await grandfather.press(grandfather.button("まいった"));
  await expect(child.page.locator(".bubble")).toContainText("きみの かち！");
});

test("two people play by post", { tag: "@site" }, async ({ app, device }) => {
  const players = [app, await device(app.url)];
  await app.open("online");
  await app.page.getByLabel("郵便将棋").check();
  await app.press(app.button("対局開始"));
  const links = [];
  for (const [ply, usi] of SHORT_GAME.entries()) {
    const [mover, other] = [players[ply % 2], players[1 - (ply % 2)]];
    await expect(mover.page.locator('main a[href*="analyse"]')).toHaveCount(0);
    await mover.play(usi);
    links.push(await sharedLink(mover));
    await other.page.goto(links[ply]);
    await expect(other.page.locator(".history li")).toHaveCount(ply + 1);
  }
  await players[1].page.goto(links[0]);
  for (const { page } of players) await expect(page.locator(".verdict")).toHaveText("先手の勝ち（キャッチ）");
});
