// What earlier releases saved, and their links.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { GAMES, visit } from "./support/screens.js";

const path = (name) => new URL(`released/${name}.json`, import.meta.url).pathname;
const entriesOf = (name) => Object.entries(JSON.parse(readFileSync(path(name), "utf8")).entries);

const WAYS = {
  "left in the browser": async (app, name) => {
    await app.page.goto(`${app.url}icon.svg`);
    await app.page.evaluate((entries) => {
      for (const [name, entry] of entries) localStorage[`kogoma.${name}`] = JSON.stringify(entry);
    }, entriesOf(name));
  },
  imported: async (app, name) => {
    await app.importBackup(path(name), "置き換え");
    await expect(app.page.getByText("読み込みました。")).toBeVisible();
  },
};

for (const [way, bring] of Object.entries(WAYS)) {
  test(`a child's data opens whole when it is ${way}`, async ({ app, page }) => {
    await bring(app, "child");
    await app.open();
    await page.getByRole("link", { name: "つづきから" }).click();
    await expect(page.locator(".unfinished a")).toHaveCount(2);
    await page.locator(".unfinished a").last().click();
    await app.turn();
    await app.expectPiece("3b", "sente:+P");
    await expect(app.button("もどす")).toHaveCount(0);
    await app.open("kids/lessons");
    await expect(page.locator(".lessons .medal")).toHaveCount(6);
    await app.open("kids/new");
    await expect(page.getByRole("radio", { name: "おおきな もり" })).toBeChecked();
    expect(await app.stored()).toMatchObject(
      Object.fromEntries(entriesOf("child").map(([name, { data }]) => [name, data])),
    );
  });

  test(`an adult's data opens whole when it is ${way}`, async ({ app }) => {
    await bring(app, "adult");
    await app.open("analyse");
    await app.expectPiece("2b", "sente:P");
    const { trainer, puzzles } = Object.fromEntries(entriesOf("adult"));
    expect(await app.stored()).toMatchObject({ trainer: trainer.data, puzzles: puzzles.data });
  });
}

test("each kind of thing in the second release's backup opens whole", async ({ app, page }) => {
  const shows = async (route, selector, text) => {
    await app.open(route);
    await expect(page.locator(selector)).toContainText(text);
  };
  // Just after the backup was made, since its cards fall due a day later.
  await page.clock.setSystemTime("2026-12-31T13:15:00Z");
  await WAYS.imported(app, "second");
  // An import gives the second child a new id, so what bears hers is checked only on screen.
  const { id } = Object.fromEntries(entriesOf("second")).children.data.list[1];
  const others = entriesOf("second").filter((entry) => !JSON.stringify(entry).includes(id));
  expect(await app.stored()).toMatchObject(Object.fromEntries(others.map(([name, { data }]) => [name, data])));

  await shows("children", ".card.child .learning tbody tr", ["ライオンを取る3 / 3"]);
  await expect(page.locator(".card.child").first().locator(".badges .done")).toHaveText([/ひよこ/]);
  await shows("library", ".saved li", [/くま.*勝ち$/, /りす.*負け$/, /きつね.*分かれ目は2手目：王手の見落とし/]);
  await shows("library/mistakes", "main", "未学習 0");
  await shows("puzzles", ".standing div:first-child dd", "1590");
  await shows("trainer", "main", "学習済み 1");
  await shows("heian/study", ".reports", "20 / 20局");
  await expect(page.locator(".histogram")).toBeVisible();
  await app.open("analyse");
  await expect(page.getByPlaceholder("コメント")).toHaveValue("ぞうで取り返す");
  // The games and clubs themselves are a server's. A backup holds only the keys to them.
  await shows("online", ".saved li", "リンクで対局 ▲先手");
  await shows("club", ".topic", "しょうぎクラブ");

  await app.open("design");
  await page.getByRole("link", { name: "ながい もり" }).click();
  await app.expectPiece("2e", "sente:K");
  await app.open("menu");
  await page.getByRole("link", { name: /^5五将棋/ }).click();
  await app.expectPiece("5c", "gote:R");
  await expect(page.locator(".player")).toHaveText([/あなた(10:00|9:\d\d)/, /レベル4.*10:00/]);

  await app.open();
  await app.button("ぱんだ").click();
  await page.getByRole("link", { name: "つづきから" }).click();
  await app.turn();
  await app.expectPiece("3b", "gote:K");
  await expect(app.button("もどす")).toHaveCount(0);
});

test("a game that was saved with a move twice opens at its last legal move", async ({ app }) => {
  await app.remember("game.pair", { ...GAMES[1], moves: ["2c2b", "2a2b", "2d2c", "2d2c"] });
  await visit(app, { route: "kids/game?id=pair", ready: '.stage[data-turn="gote"]' });
  await app.expectPiece("2c", "sente:K");
  expect((await app.stored())["game.pair"].moves).toEqual(["2c2b", "2a2b", "2d2c"]);
});

test("a link to a new game keeps its rules, its position and its opponent", async ({ app, page }) => {
  await app.open(
    "play?variant=heian-9x9&rules=bare-king=off&start=4k4/9/9/9/4p4/4G4/9/9/4K4%20b%20-%201&opponent=computer",
  );
  await app.button("対局開始").click();
  await app.turn();
  const game = (await app.stored())[`game.${page.url().split("id=")[1]}`];
  expect(game).toMatchObject({
    variant: "heian-9x9",
    rules: ["bare-king=off"],
    start: "4k4/9/9/9/4p4/4G4/9/9/4K4 b - 1",
    players: { sente: "human", gote: "4" },
  });
});
