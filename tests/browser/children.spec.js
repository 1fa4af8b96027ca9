import { expect, TABLET, test } from "./support/app.js";
import { saveGames } from "./support/screens.js";

test.use(TABLET);

async function answerGate(page, error = 0) {
  const [a, b] = (await page.locator(".gate label").textContent()).match(/\d/g);
  await page.getByRole("textbox").fill(String(a * b + error));
  await page.keyboard.press("Enter");
}

test("two children on one tablet each have their own games and stars", async ({ app, page, context }) => {
  const link = (name) => page.getByRole("link", { name });
  await saveGames(app);
  await app.remember("progress", { lessons: ["lion", "lions"] });
  await app.open("kids/game?id=solo");
  await link("はじめに もどる").tap();
  await link("だれ？").tap();
  await link("あたらしい ひと").tap();
  await app.button("ぱんだ").tap();
  await expect(link("ぱんだ")).toBeVisible();
  await expect(link("つづきから")).toHaveCount(0);
  await app.open("kids/game?id=solo");
  await expect(page.getByRole("alert")).toHaveText("その しょうぶは みつからないよ。");
  await app.open("kids/lesson?id=chick&step=2");
  await app.play("2c2b");
  await app.button("つぎへ").tap();
  await page.reload();
  await expect(page.locator(".lessons .medal")).toHaveCount(1);

  const other = await context.newPage();
  await other.goto(`${app.url}#/kids/lessons`);
  await other.getByRole("button", { name: "うさぎ" }).tap();
  await expect(other.locator(".lessons .medal")).toHaveCount(2);
  await other.close();

  await app.open("children");
  const [sister, brother] = [0, 1].map((index) => page.locator(".card.child").nth(index));
  await brother.getByLabel("名前").fill("<b>Ken");
  await expect(brother.getByRole("heading", { level: 2 })).toHaveText("<b>Ken");
  await expect(brother.locator(".badges").first().locator(".done")).toHaveText([/ひよこ/]);
  await expect(sister).toContainText("6局（どうぶつ相手に0勝1敗）");
  await sister.getByRole("button", { name: "削除" }).tap();
  await page.getByRole("dialog").getByRole("button", { name: "削除" }).tap();
  await expect(page.locator(".card.child")).toHaveCount(1);
  expect(
    Object.keys(await app.stored())
      .filter((name) => name.startsWith("game."))
      .sort(),
  ).toEqual(["game.dai", "game.shogi"]);
});

test("the gate stands before the adults' side, and before Back to it", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "おとなの かたへ" }).tap();
  for (const _ of [1, 2, 3]) await answerGate(page, 1);
  await page.getByRole("link", { name: "おとなの かたへ" }).tap();
  await answerGate(page);
  await page.getByRole("navigation").getByRole("link", { name: "設定" }).tap();
  await page.getByRole("link", { name: "こどもの画面" }).tap();
  await page.locator(".door").first().waitFor();
  await page.goBack();
  await answerGate(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("設定");
});

test("another tablet's backup is merged in as another child", async ({ app, page }) => {
  await app.remember("progress", { lessons: ["hen"] });
  await app.importBackup(new URL("released/child.json", import.meta.url).pathname, "合わせる");
  await app.button("別の子").tap();
  await expect(page.getByText("読み込みました。")).toBeVisible();
  await app.open("children");
  await expect(page.getByRole("heading", { name: "ルールのおけいこ" })).toHaveText([/1 \/ 14/, /6 \/ 14/]);
});
