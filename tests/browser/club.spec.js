import { readFileSync } from "node:fs";
import { TABLET } from "./support/app.js";
import { expect, SHORT_GAME, sharedLink, test } from "./support/online.js";

/** The tablet at which a child has a side of an unfinished game. */
async function tabletOf(tablets, name, side) {
  const seat = `.far-arena:not(:has(.big.primary)):is(.pair, :has(.near .${side})) .far-player.${side}`;
  const seated = () => Promise.all(tablets.map(({ page }) => page.locator(seat, { hasText: name }).count()));
  await expect.poll(seated).toContain(1);
  return tablets[(await seated()).indexOf(1)];
}

test("a club plays a whole tournament and a problem, and is exported and removed", async ({ device, backEnd }) => {
  const teacher = await device(backEnd.url);
  const { page } = teacher;
  const tab = (name) => teacher.press(page.locator(".club-head").getByRole("link", { name }));
  await teacher.open("club");
  await page.getByLabel("クラブの名前").fill("<b>2くみ</b>");
  await teacher.press(teacher.button("クラブを開く"));
  await expect(page.locator("h1")).toHaveText("<b>2くみ</b>");
  const invitation = await sharedLink(teacher);

  const tablets = [];
  for (const animals of [["うさぎ", "ねこ"], ["いぬ"], ["ぱんだ"]]) {
    const tablet = await device(backEnd.url, TABLET);
    tablets.push(tablet);
    await tablet.page.goto(invitation);
    for (const animal of animals) {
      if (animal !== animals[0]) await tablet.press(tablet.button("もうひとり"));
      await tablet.press(tablet.page.locator(".animals").getByRole("button", { name: animal, exact: true }));
    }
  }
  await expect(page.getByText("出席 4／4人・端末 3台")).toBeVisible();

  await tab("大会");
  await teacher.press(teacher.button("大会を始める"));
  for (const round of [1, 2, 3]) {
    await expect(page.locator(".round-bar")).toContainText(`総当たり ${round}回戦残り2局`);
    for (const board of await page.locator(".wall-board").all()) {
      const players = [];
      for (const side of ["sente", "gote"])
        players.push(await tabletOf(tablets, await board.locator(`.${side} bdi`).textContent(), side));
      for (const [ply, usi] of SHORT_GAME.entries()) await players[ply % 2].play(usi);
      await expect(board.locator('[data-place="2a"]')).toHaveAttribute("data-piece", "sente:+P");
    }
    await expect(page.locator(".round-bar")).toContainText("全局終了");
    if (round < 3) await teacher.press(teacher.button("次の回戦へ"));
  }
  await teacher.press(teacher.button("大会を終える"));
  await teacher.press(page.getByRole("dialog").getByRole("button", { name: "大会を終える" }));
  // Sente won every game, and the sides were shared out as evenly as three games allow.
  const points = page.locator(".standings td:nth-child(3)");
  await expect(points).toHaveText(["2", "2", "1", "1"]);

  await tab("結果と振り返り");
  await expect(page.locator(".turning")).toHaveText([/2手目/, /2手目/]);
  await page.locator(".game-card select").first().selectOption("draw");
  await expect(points.filter({ hasText: "½" })).toHaveCount(2);

  await tab("みんなに問題");
  await page.getByLabel("自分の局面").check();
  await page.locator("textarea").fill("▲B2ひよこ △A2きりん");
  await page.locator("textarea").blur();
  await teacher.play("2b2a");
  await teacher.press(teacher.button("みんなに出題する"));
  await expect(tablets[1].page.locator(".club-problem-table")).toBeVisible();
  await tablets[1].play("1d1c");
  await expect(page.getByText("1回挑戦")).toBeVisible();
  await tablets[1].play("2b2a");
  await expect(page.getByText("4人中1人が正解")).toBeVisible();

  await tab("書き出しと管理");
  await page.reload();
  const [file] = await Promise.all([page.waitForEvent("download"), teacher.press(teacher.button("対局一覧（CSV）"))]);
  expect(readFileSync(await file.path(), "utf8").match(/2c2b 3a3b 2b2a\+/g)).toHaveLength(6);
  await teacher.press(teacher.button("クラブを削除"));
  await teacher.press(page.getByRole("dialog").getByRole("button", { name: "クラブを削除" }));
  await expect(tablets[0].page.locator("h1")).toHaveText("この くらぶは おしまい");
});
