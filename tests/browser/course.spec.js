import { STOPS } from "../../crates/kogoma-web/page/js/course/stops.js";
import { expect, TABLET, test } from "./support/app.js";
import { saveGames } from "./support/screens.js";

test.use(TABLET);

const phase = (page, name) => expect(page.locator(".arena")).toHaveAttribute("data-phase", name);
const nextStop = (page) => page.locator(".next-stop");

/** The problem that the child who is playing has come to, as the back end gives it. */
async function problemOf(app, id) {
  const request = await app.page.evaluate(async (stop) => {
    const load = (path) => import(new URL(path, document.querySelector("script[src]").src));
    const [{ problemAt }, { stopNamed }] = await Promise.all([load("course/learning.js"), load("course/stops.js")]);
    return problemAt(stopNamed(stop));
  }, id);
  return (await app.call("course-problems", { ...request, count: 1 })).answer.problems[0];
}

async function play(app, usi) {
  await app.play(usi);
  const question = app.page.getByRole("dialog");
  if (await question.isVisible()) await app.press(question.getByRole("button").nth(usi.endsWith("+") ? 0 : 1));
}

async function solve(app, id) {
  await phase(app.page, "turn");
  for (let [answer] = (await problemOf(app, id)).answers; answer; [answer] = answer.next) await play(app, answer.usi);
  await phase(app.page, "done");
}

async function watchExample(app) {
  await app.button("みる").tap();
  await app.button("やってみる").tap();
}

test("two children go along the map on one tablet", { tag: "@site" }, async ({ app, page }) => {
  const link = (name) => page.getByRole("link", { name });
  await app.remember("progress", { lessons: ["try"] });
  await app.open();
  await link("ぼうけん").tap();
  await nextStop(page).tap();
  await watchExample(app);

  await phase(page, "turn");
  await play(app, (await problemOf(app, "catch")).answers.at(-1).usi);
  await phase(page, "wrong");
  await page.reload();
  for (const _ of [1, 2, 3]) {
    await solve(app, "catch");
    await app.button("つぎへ").tap();
  }
  await expect(nextStop(page)).toHaveText("ただどり");
  await expect(page.getByRole("img", { name: "ほし 1こ" })).toHaveCount(1);

  await link("はじめに もどる").tap();
  await link("だれ？").tap();
  await link("あたらしい ひと").tap();
  await app.button("ぱんだ").tap();
  await link("ぼうけん").tap();
  await expect(nextStop(page)).toHaveText("おけいこ");
  await expect(page.getByRole("img", { name: "ほし 1こ" })).toHaveCount(0);
  await link("ふたつ ねらう").tap();
  await watchExample(app);
  await solve(app, "fork");

  await app.open("children");
  const [sister, brother] = [0, 1].map((index) => page.locator(".card.child .learning").nth(index));
  await expect(sister.locator("tbody tr")).toHaveText([/ライオンを取る2 \/ 3/]);
  await expect(brother.locator("tbody tr")).toHaveText([/両取り1 \/ 1/]);
});

test("a lost game is explained, and its idea comes back", { tag: "@site" }, async ({ app, page }) => {
  await saveGames(app);
  await app.remember("course@", { shown: ["catch"], solved: { careful: 3 }, practised: { careful: 1 } });
  await app.open("kids/game?id=lost");
  await app.button("どうして？").tap();
  await phase(page, "wrong");
  await expect(page.locator(".bubble")).toHaveText("そこだと きりんに らいおんが つかまっちゃうね。");
  await app.button("やってみる").tap();
  await phase(page, "turn");
  await app.followHint("おしえて");
  await expect(page.locator(".bubble")).toHaveText("そう！ そのほうが いいね。");

  await app.open("kids/course");
  await expect(page.locator("[aria-current]").getByRole("img", { name: "もういちど やろう" })).toBeVisible();
  await expect(nextStop(page)).toHaveText("よく みる");

  await app.open("kids/game?id=won");
  await app.button("いい て").tap();
  await expect(page.locator(".bubble")).toHaveText(/^いい てだったね！/);
});

test("a banned drop can be tried and is explained, and a class may have no hints", async ({ app, page }) => {
  await app.remember("settings", { hints: false });
  await app.open("kids/idea?id=two-chicks");
  await app.button("みる").tap();
  await phase(page, "wrong");
  await watchExample(app);
  await phase(page, "turn");
  await expect(app.button("おしえて")).toHaveCount(0);
  await play(app, (await problemOf(app, "two-chicks")).answers[1].usi);
  await expect(page.locator(".bubble")).toHaveText("その れつには、もう きみの ひよこが いるよ。");
  await app.button("もういちど").tap();
  await solve(app, "two-chicks");
});

test("every stop has problems", async ({ app }) => {
  await app.open();
  for (const idea of new Set(STOPS.flatMap(({ ideas }) => ideas))) {
    const { answer } = await app.call("course-problems", { idea, level: 1, seed: 0, count: 1 });
    expect(answer.problems[0].answers[0].fault, idea).toBeNull();
  }
});

const PRINTED = [
  ["what=kit&game=gorogoro", 2],
  ["what=rules&game=gorogoro", 1],
  ["what=sheet&id=mate-three&seed=1", 2],
  ["what=certificate&land=village", 1],
];

for (const [language, format] of [
  ["kana", "A4"],
  ["en", "Letter"],
]) {
  test(`each printed page is one page of ${format}, in ${language}`, async ({ app, page }) => {
    await app.remember("settings", { language });
    for (const [order, pages] of PRINTED) {
      await page.goto("about:blank");
      await app.open(`paper?${order}`);
      await expect(page.locator(".leaf")).toHaveCount(pages);
      const spill = (leaves) => leaves.map((leaf) => leaf.scrollHeight - leaf.clientHeight);
      expect(Math.max(...(await page.locator(".sheet-of").evaluateAll(spill))), order).toBeLessThanOrEqual(1);
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type\s*\/Page\b/g), order).toHaveLength(pages);
    }
  });
}
