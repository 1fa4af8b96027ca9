// Children tap twice, and rest a hand on the glass. One gesture has one effect, at any latency.

import { expect, TABLET, test } from "./support/app.js";
import { CHILD_SCREENS, GAMES, saveGames, visit } from "./support/screens.js";

test.use(TABLET);

const movesOf = async (app, id) => (await app.stored())[`game.${id}`].moves;

for (const latency of [100, 600]) {
  test(`a second tap does nothing, with ${latency} ms of latency`, async ({ app, page }) => {
    const playTwice = async (...places) => {
      await app.turn();
      for (const place of places) await app.tapTwice(app.place(place));
    };
    await app.remember("game.pair", { ...GAMES[1], moves: ["2c2b", "2a2b"] });
    await app.remember("game.cats", { ...GAMES[1], id: "cats", variant: "gorogoro", moves: ["3d3c", "2a2b"] });
    await app.delay(latency);
    await visit(app, CHILD_SCREENS.pair);
    await playTwice("2d", "2c");
    await app.tapTwice(app.button("やめる"));
    await playTwice("2d", "2c");
    expect(await movesOf(app, "pair")).toEqual(["2c2b", "2a2b"]);
    await app.tapTwice(app.button("すすむ"));
    expect(await app.turn()).toBe("gote");
    expect(await movesOf(app, "pair")).toEqual(["2c2b", "2a2b", "2d2c"]);
    await app.tapTwice(app.button("もどす").last());
    await app.turn();
    expect(await movesOf(app, "pair")).toEqual(["2c2b", "2a2b"]);

    await visit(app, CHILD_SCREENS.gorogoro);
    await playTwice("3c", "3b");
    await app.tapTwice(app.button("なる"));
    await app.expectPiece("3b", "sente:+P");

    await visit(app, { route: "kids/lesson?id=lion&step=2", ready: ".stage" });
    await playTwice("2c", "3b");
    await app.tapTwice(app.button("つぎへ"));
    await expect(page.locator(".steps .reached")).toHaveCount(3);
    await expect(app.button("おと")).toHaveAttribute("aria-pressed", "true");
  });
}

test("a hint shows that it is working, searches once, and says when it is kept waiting", async ({ app, page }) => {
  const held = [];
  await saveGames(app);
  await visit(app, CHILD_SCREENS.solo);
  await page.route("**/reply", (route) => held.push(route));
  const { x, y } = await app.button("おしえて").boundingBox();
  for (const _ of [1, 2]) await app.tapAt({ x: x + 30, y: y + 30 }, 400);
  await expect(app.button("おしえて")).toHaveAttribute("aria-busy", "true");
  await expect(page.locator(".bubble")).toHaveText("いい てを さがして いるよ…");
  await expect.poll(() => held.length).toBe(1);
  await expect(page.locator("#notices")).toHaveText("へんじを まって いるよ。もう すこし まってね。");
  await held[0].fallback();
  await expect(page.locator(".arrow.hint")).toHaveCount(1);
  await expect(page.locator("#notices")).toBeEmpty();
});

test("a finger that rests on the glass blocks neither the board nor the buttons", async ({ app, page, context }) => {
  await saveGames(app);
  await visit(app, CHILD_SCREENS.pair);
  const glass = await context.newCDPSession(page);
  const resting = { x: 10, y: 600, id: 0 };
  await glass.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [resting] });
  for (const target of [app.place("3d"), app.place("2c"), app.button("もどす").last()]) {
    await app.turn();
    const { x, y, width, height } = await target.boundingBox();
    const [finger, timestamp] = [{ x: x + width / 2, y: y + height / 2, id: 1 }, Date.now() / 1000];
    await glass.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [resting, finger], timestamp });
    await glass.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger], timestamp });
    if ((await target.getAttribute("data-place")) === "2c") await app.expectPiece("2c", "sente:B");
  }
  await app.expectPiece("3d", "sente:B");
  expect(await movesOf(app, "pair")).toEqual(GAMES[1].moves);
});
