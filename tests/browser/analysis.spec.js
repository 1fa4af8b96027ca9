import { readFile } from "node:fs/promises";
import { expect, test } from "./support/app.js";

/** The giraffe leaves gote's lion to the chick. */
const LOST_GAME = "▲B2ひよこ △A2きりん ▲B1ひよこ成";

const moves = (page) => page.locator(".move");

test("the verdict, the ranked moves and each destination's result are exact, and can be hidden", {
  tag: "@site",
}, async ({ app, page }) => {
  await app.open("analyse");
  await expect(page.locator(".verdict")).toHaveText("後手勝ち・あと78手");
  await expect(page.locator(".ranked .badge")).toHaveText(["負け 78手", "負け 78手", "負け 78手", "負け 76手"]);
  await app.place("2c").click();
  await expect(app.place("2b").locator(".tag")).toHaveText("負け 76手");
  await app.place("2b").click();
  await expect(page.locator(".verdict")).toHaveText("後手勝ち・あと75手");
  await expect(page.locator(".answers summary")).toHaveText(/^すぐ負ける手 \d+手$/);
  await page.getByLabel("答えを表示").uncheck();
  await expect(page.locator(".verdict")).toHaveText("後手の手番");
  await expect(page.locator(".ranked")).toHaveCount(0);
});

test("a tree is built, walked by keyboard, and shared whole as a URL", async ({ app, page, browser }) => {
  await app.open("analyse");
  await app.play("2c2b", "1a2b", "3d2c");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await app.expectPiece("2b", "sente:P");
  await app.play("2a2b");
  await page.getByRole("textbox", { name: "コメント" }).fill("王で取る & 100% +1");
  await expect(page).toHaveURL(/notes=.*100/);

  const friend = await browser.newPage({ locale: "en-GB" });
  await friend.goto(page.url());
  await expect(moves(friend)).toHaveText(["Start", /Chick B3xB2/, /Lion B1xB2/]);
  await expect(friend.getByRole("textbox", { name: "Comment" })).toHaveValue("王で取る & 100% +1");
  await friend.keyboard.press("ArrowUp");
  await friend.keyboard.press("End");
  await expect(friend.locator(".move[aria-current]")).toHaveText(/Elephant A4-B3/);
  await friend.close();

  await app.button("本譜にする").click();
  await app.button("この手以降を削除").click();
  await expect(page).toHaveURL(/moves=2c2b\.1a2b\.3d2c&at=1$/);
  await page.reload();
  await app.button("元に戻す").click();
  await expect(page.getByRole("textbox", { name: "コメント" })).toHaveValue("王で取る & 100% +1");
});

test("after a move by mouse the keys step through the game, and stay out of the comment", async ({ app, page }) => {
  const comment = page.getByRole("textbox", { name: "コメント" });
  await app.open("analyse?variant=dobutsu&moves=2c2b");
  await comment.fill("note");
  await app.play("1a2b");
  await page.keyboard.press("f");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/bottom=gote&at=1$/);
  await expect(comment).toHaveValue("note");
});

test("the analysis that the first release kept opens, and outlives a visit from a puzzle", async ({ app, page }) => {
  const first = { parent: null, usi: "2c2b", comment: "mine" };
  const record = { variant: "dobutsu", rules: [], start: null, headers: [], outcome: null, moves: [first] };
  await app.open("menu");
  await page.evaluate((data) => localStorage.setItem("kogoma.analysis", JSON.stringify({ version: 1, data })), {
    record,
    at: 1,
  });
  await app.open("analyse");
  await expect(moves(page)).toHaveCount(2);
  await app.open("puzzles?plies=1&seed=1");
  await app.button("検討").click();
  await expect(moves(page)).toHaveCount(1);
  await app.button("元に戻す").click();
  await expect(page.getByRole("textbox", { name: "コメント" })).toHaveValue("mine");
});

test("a resignation stays when one plays on, and a finished game can't be played from", async ({ app, page }) => {
  const result = page.locator(".result");
  await app.open("analyse");
  await app.turn();
  await app.paste("手合割：どうぶつしょうぎ\n1 ２二ひよこ(23)\n2 ３二きりん(31)\n3 投了\n");
  await expect(result).toHaveText("後手の勝ち（投了）");
  await app.play("2b2a");
  await expect(result).toHaveText("先手の勝ち（キャッチ）");
  await expect(app.button("ここから対局")).toBeDisabled();
  await page.getByText("読み込みと書き出し").click();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("保存").click()]);
  expect(new TextDecoder("shift_jis").decode(await readFile(await download.path()))).toMatch(/投了.*変化：3手/s);
  await page.locator(".move").first().click();
  await expect(result).toHaveText("後手の勝ち（投了）");
});

test("a pasted game is reviewed, and retried from its losing move", { tag: "@site" }, async ({ app, page }) => {
  await app.open("analyse");
  await app.turn();
  await app.paste(LOST_GAME);
  await app.button("敗着：2手目 △A2きりん").click();
  await expect(page.locator(".detail")).toContainText("悪手");
  await expect(page.locator(".detail")).toContainText("ライオン");
  await expect(page.locator(".arrow.danger")).toHaveAttribute("data-to", "2a");
  await page.locator(".chart").click({ position: { x: 5, y: 60 } });
  await expect(page.locator(".move[aria-current]")).toHaveText("開始局面");
  await page.locator(".losing").click();
  await app.button("ここから指し直す").click();
  await expect(page.locator(".history li")).toHaveText(["▲B2ひよこ"]);
  expect(await app.turn()).toBe("gote");
});

test("a bigger game is reviewed by the engine, which says so", async ({ app, page }) => {
  await app.open("analyse?variant=shogi&moves=7g7f.3c3d.7i6h.2b8h%2B&review=1");
  await expect(page.locator(".review")).toContainText("エンジンによる推定");
  await expect(moves(page).nth(3).locator(".grade")).toHaveText("??");
});

test("a record is dropped as a Shift_JIS file, and exported with all that it held", { tag: "@site" }, async ({
  app,
  page,
}) => {
  const kif = "先手：山\n手合割：平手\n1 ７六歩(77) ( 0:07/00:00:07)\n*序盤\n2 ３四歩(33) ( 0:02/00:00:02)\n3 投了\n";
  await app.open("analyse");
  await app.turn();
  await app.paste(kif);
  await expect(page.getByText("後手の勝ち（投了）")).toBeVisible();
  await page.getByText("読み込みと書き出し").click();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("保存").click()]);
  const bytes = await readFile(await download.path());
  const written = new TextDecoder("shift_jis").decode(bytes);
  for (const part of ["先手：山", "0:07", "*序盤", "投了"]) expect(written).toContain(part);

  await app.open("analyse?variant=dobutsu");
  await expect(moves(page)).toHaveCount(1);
  await page.evaluate(
    (content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], "game.kif"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...bytes],
  );
  await expect(moves(page)).toHaveText(["開始局面", /７六歩/, /３四歩/]);
});

test("a game goes out as PGN and as a link, and each comes back in", async ({ app, page }) => {
  await app.open("analyse?variant=minishogi&moves=5d5c.1b1c");
  await expect(page).toHaveURL(/at=2$/);
  const link = page.url();
  await page.getByText("読み込みと書き出し").click();
  await page.getByLabel("形式").selectOption("pgn");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("保存").click()]);
  for (const text of [await readFile(await download.path(), "utf8"), link]) {
    await app.open("analyse?variant=dobutsu");
    await expect(moves(page)).toHaveCount(1);
    await app.paste(text);
    await expect(page).toHaveURL(/variant=minishogi&moves=5d5c\.1b1c&/);
  }
});

test("a mate is looked for, and joins the tree", async ({ app, page }) => {
  await app.open("analyse?variant=minishogi&start=2k2/5/2P2/5/4K b G 1");
  await app.button("詰みを探す").click();
  await expect(page.locator(".mate")).toHaveText(/^1手詰：▲３二金/);
  await expect(page.locator(".result")).toHaveText("先手の勝ち（詰み）");
});

test("names and comments in a record stay text", async ({ app, page }) => {
  await app.open("analyse");
  await app.turn();
  await app.paste("先手：<b>Aki</b> & co\n手合割：平手\n1 ７六歩(77)\n*</textarea><i>hm</i>\n");
  await expect(page.locator(".headers dd").first()).toHaveText("<b>Aki</b> & co");
  await expect(page.getByRole("textbox", { name: "コメント" })).toHaveValue("</textarea><i>hm</i>");
  await expect(page.locator(".headers b, .card > .stack i:not(.grade)")).toHaveCount(0);
});

test("a position is set up in the editor, which names what is impossible", async ({ app, page }) => {
  await app.open("edit?variant=dobutsu");
  await app.place("2b").click();
  await app.place("sente:P").click();
  await expect(page.locator("code")).toHaveText("rkb/3/1P1/BKR b P 1");
  await page.getByRole("radio", { name: "先手のライオン" }).check();
  await app.place("3c").click();
  await expect(page.getByRole("alert")).toHaveText("玉（ライオン）が多すぎます。");
  await app.button("元に戻す").click();
  await app.button("盤を空にする").click();
  await expect(page.getByRole("alert")).toContainText("盤が空です");
  await expect(app.button("この局面を検討")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await app.button("この局面を検討").click();
  await expect(page.locator(".verdict")).toHaveText(/^先手勝ち/);
});

test.describe("bad input", () => {
  test.use({ refusals: true });

  test("gets a message in the user's language, and leaves the board as it was", async ({ app, page }) => {
    await app.open("analyse?variant=dobutsu&moves=2c2b.1a2b");
    await expect(page).toHaveURL(/at=2$/);
    const upload = (buffer) =>
      page.locator("input[type=file]").setInputFiles({ name: "x.kif", mimeType: "text/plain", buffer });
    const mishaps = [
      [() => app.paste("こんにちは"), "棋譜を読み取れませんでした。"],
      [() => app.paste("▲B2ひよこ\n△A4きりん\n▲C3きりん"), "（2行目）"],
      [() => upload(Buffer.from([0, 1, 2, 255])), "棋譜を読み取れませんでした。"],
      [() => upload(Buffer.alloc(3 << 20, 32)), "大きすぎます"],
      [() => app.open("analyse?variant=chess"), "そのゲームやルールはありません。"],
      [() => app.open("analyse?moves=2c2a"), "指せない手が含まれています。"],
      [() => app.open("analyse?start=9/9"), "この局面は成り立ちません。"],
      [() => app.open("analyse?moves=2c2b&notes=%7B"), "このURLは開けません。"],
      [() => app.open("game?id=unknown"), "保存されていません"],
      [() => app.open("nowhere"), "このURLは開けません。"],
    ];
    for (const [mishap, message] of mishaps) {
      await mishap();
      await expect(page.getByRole("alert")).toContainText(message);
      await expect(moves(page)).toHaveText(["開始局面", /B2ひよこ/, /同ぞう/]);
      await app.turn();
      await page.getByRole("alert").getByRole("button", { name: "閉じる" }).click();
    }
  });
});
