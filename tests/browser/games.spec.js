import { expect, test } from "./support/app.js";

const VARIANTS = [
  "dobutsu",
  "heian-8x8",
  "heian-9x8",
  "heian-9x9",
  "heian-8x8-drops",
  "heian-9x8-drops",
  "heian-9x9-drops",
  "shogi",
  "greenwood",
  "gorogoro",
  "minishogi",
  "sho",
  "heian-dai",
];

async function startWithFriend(app, query) {
  await app.open(`play?opponent=human&${query}`);
  await app.button("対局開始").click();
}

test("every game is played against the computer, and analysed", { tag: "@site" }, async ({ app, page }) => {
  test.slow();
  for (const variant of VARIANTS) {
    await app.open(`play?variant=${variant}`);
    await expect(page.getByLabel("ゲーム").locator("option")).toHaveCount(VARIANTS.length);
    await app.button("対局開始").click();
    for (const plies of [2, 4]) {
      await app.turn();
      for (const cells of [".cell.movable", ".target"])
        await app.press(app.place(await page.locator(cells).first().getAttribute("data-place")));
      if (await page.getByRole("dialog").isVisible()) await app.button("成る").click();
      await expect(page.locator(".history li")).toHaveCount(plies);
      if (variant === "dobutsu") break;
    }
    await page.getByRole("main").getByRole("link", { name: "検討" }).click();
    await expect(page.locator(".ranked").first()).toBeVisible();
    await expect(page.getByText(variant === "dobutsu" ? "解析表による正確な結果" : "エンジンによる推定")).toBeVisible();
  }
});

test("promotion is asked where there is a choice, and a piece is dropped", async ({ app, page }) => {
  await startWithFriend(app, "variant=shogi");
  await app.play("7g7f", "3c3d", "8h2b");
  await page.keyboard.press("Escape");
  await app.expectPiece("8h", "sente:B");
  await app.play("8h2b");
  await app.button("成る").click();
  await app.expectPiece("2b", "sente:+B");
  await app.play("3a2b", "B*4e", "B*6e", "4e6c");
  await app.button("成らない").click();
  await expect(page.locator(".history li").last()).toHaveText("▲６三角不成");
});

test("a piece is dragged by the mouse", async ({ app }) => {
  await startWithFriend(app, "variant=minishogi");
  await app.turn();
  await app.place("5d").dragTo(app.place("5c"));
  await app.expectPiece("5c", "sente:P");
});

test("Heian is won by baring the king, and not once the historian switches that off", async ({ app, page }) => {
  const start = "start=4k4/9/9/9/4p4/4G4/9/9/4K4 b - 1";
  await startWithFriend(app, `variant=heian-9x9&${start}`);
  await app.play("5f5e");
  await expect(page.locator(".verdict")).toHaveText("先手の勝ち（裸玉）");

  await app.open("heian");
  const phrase = page.getByRole("listitem").filter({ hasText: "敵玉一将則為勝" });
  await phrase.getByRole("radio", { name: "なし" }).check();
  await expect(page).toHaveURL(/bare-king=off/);
  await page.getByRole("link", { name: "友だちと指す" }).click();
  await expect(page).toHaveURL(/play.*bare-king=off/);
  await page.goto(`${page.url()}&${start}`);
  await expect(page.getByText("指定された局面から始めます。")).toBeVisible();
  await app.button("対局開始").click();
  await app.play("5f5e");
  await expect(page.locator(".verdict")).toHaveText("後手の手番");
});

test("an impasse is declared", async ({ app, page }) => {
  await startWithFriend(app, "variant=shogi&start=RBGGKGGBR/SSSS5/9/9/9/9/9/9/4k4 b - 1");
  await app.button("入玉宣言").click();
  await expect(page.locator(".verdict")).toHaveText("先手の勝ち（入玉）");
});

test("no game starts from a position that is over", async ({ app, page }) => {
  await app.open("play?variant=gorogoro&start=2k2/2G2/2P2/5/5/2K2 w - 1");
  await expect(page.getByRole("alert")).toContainText("すでに終局しています：先手の勝ち（詰み）");
  await expect(app.button("対局開始")).toBeDisabled();
});

test("a clock runs through its byoyomi and loses the game", async ({ app, page }) => {
  await page.clock.install();
  await app.open("play?opponent=human&variant=gorogoro");
  await page.getByLabel("持ち時間").selectOption({ label: "10分＋秒読み30秒" });
  await app.button("対局開始").click();
  await app.play("3d3c");
  await app.turn();
  await page.clock.fastForward("10:05");
  await expect(page.getByRole("timer").last()).toHaveText(/^0:[0-2]\d$/);
  await page.reload();
  await app.turn();
  await expect(page.getByRole("timer").last()).toHaveText(/^0:[0-2]\d$/);
  await page.clock.fastForward("00:30");
  await expect(page.locator(".verdict")).toHaveText("先手の勝ち（時間切れ）");
});
