import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/app.js";

const kif = (sente, gote, day, moves) =>
  `開始日時：2025/05/${day}\n手合割：どうぶつしょうぎ\n先手：${sente}\n後手：${gote}\n${moves}\n`;
/** Gote's giraffe leaves the lion to the chick. */
const BLUNDER = "1 ２二ひよこ(23)\n2 ３二きりん(31)\n3 ２一ひよこ成(22)";
const GAMES = [
  kif("<b>Ben</b>", "あき", 1, BLUNDER),
  kif("Cy", "あき", 2, "1 ２二ひよこ(23)\n2 ２四ぞう(11)\n3 ２一ひよこ成(22)"),
  kif("Di", "あき", 3, BLUNDER),
  kif("Ed", "あき", 4, "1 ２二ひよこ(23)\n2 同　ぞう(11)\n3 投了"),
];

const link = (page, name) => page.getByRole("link", { name, exact: true });

test(
  "a folder is imported and reviewed, and its mistakes become problems",
  { tag: "@site" },
  async ({ app, page }, { outputDir }) => {
    const folder = join(outputDir, "games");
    await mkdir(folder, { recursive: true });
    const files = { "many.kifu": GAMES.join(""), "again.kifu": GAMES[0], ".DS_Store": "\0" };
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    await app.open("library");
    await page.locator("[webkitdirectory]").setInputFiles(folder);
    await expect(page.locator(".receipt")).toHaveText(
      "3局を追加しました。 1局は登録済みでした。 1件は読めませんでした。",
    );
    await expect(page.locator(".mishaps")).toContainText("games/many.kifu の2局目");
    await expect(page.getByText("分かれ目は2手目：王手の見落とし")).toHaveCount(2);
    await page.reload();
    await page.getByRole("searchbox").fill("ben");
    await expect(page.locator(".saved strong")).toHaveText(["▲<b>Ben</b> – △あき"]);
    const [download] = await Promise.all([page.waitForEvent("download"), app.button("これらを書き出す").click()]);
    await app.paste(await readFile(await download.path(), "utf8"));
    await expect(page.locator(".receipt")).toHaveText("0局を追加しました。 1局は登録済みでした。");

    await link(page, "課題").click();
    await expect(page.locator(".sides dt").last()).toHaveText("△後手1勝 0分 2敗");
    await app.button("▲B2ひよこ").click();
    await expect(page.locator(".openings tbody tr")).toHaveText([/^△A2きりん20%負け 2手$/, /^△同ぞう1100%勝ち 75手$/]);

    await link(page, "この間違いを練習").click();
    await expect(page.locator(".feedback")).toContainText("実戦ではここで △A2きりん と指しました");
    await expect(page.getByText("この局面で2回間違えています。")).toBeVisible();
    await app.play("1a2b");
    await expect(page.locator(".feedback")).toHaveText("正解です。");
    await expect(page.getByText("復習 0・未学習 0・学習済み 1")).toBeVisible();
    await link(page, "この対局を見る").click();
    await expect(page.locator(".move[aria-current]")).toContainText("A2きりん");
  },
);

test.describe("on a small laptop", () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test("a loss on time is reviewed from her side, and retried against the same opponent and clock", async ({
    app,
    page,
  }) => {
    const clock = { increment: 0, byoyomi: 0, left: { sente: 170_000, gote: 0 }, earlier: [179_000, 175_000, 170_000] };
    const game = { variant: "dobutsu", moves: ["1d1c", "2b2c", "2d2c"], players: { sente: "3", gote: "human" }, clock };
    await app.remember("game.lost", {
      ...game,
      id: "lost",
      outcome: { winner: "sente", reason: "time" },
      updated: 1e12,
    });
    await app.open("menu");
    await page.getByRole("link", { name: "最後の負けを振り返る" }).click();
    await expect(page.locator(".summary")).toContainText("時間");
    await expect(page).toHaveURL(/bottom=gote&at=2$/);
    await page.reload();
    for (const part of [page.locator(".plot"), page.locator(".move[aria-current]"), app.button("ここから指し直す")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await app.button("ここから指し直す").click();
    await expect(page.locator(".player")).toHaveText([/レベル3.*3:00/, /あなた.*[23]:\d\d/]);
  });
});
