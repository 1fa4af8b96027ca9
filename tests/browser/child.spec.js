import { LESSONS } from "../../crates/kogoma-web/page/js/child/curriculum.js";
import { expect, TABLET, test } from "./support/app.js";
import { CHILD_SCREENS, GAMES, saveGames, visit } from "./support/screens.js";

const HINT = "おしえて";

/** The child takes gote, for whom the perfect hints always win. */
async function startAgainstSnail(app, press) {
  await app.open();
  await press(app.page.getByRole("link", { name: "あそぶ" }));
  await press(app.page.getByRole("radio", { name: "あとで さす" }));
  await press(app.page.getByRole("button", { name: /かたつむりさん/ }));
}

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("a whole game is won by touch, and the next opponent is suggested", { tag: "@site" }, async ({ app, page }) => {
    await startAgainstSnail(app, (locator) => locator.tap());
    while (await app.goesOn(app.button("もういちど"))) await app.followHint(HINT);
    await expect(page.locator(".bubble")).toContainText("きみの かち！ つぎは かめさんと あそぼう。");
    await app.open("kids/new");
    await expect(page.locator(".suggested")).toContainText("かめさん");
    await expect(page.locator(".medal")).toHaveCount(1);
  });

  test("a piece is dragged by a finger, and footprints show where it may go", async ({ app, page, context }) => {
    await saveGames(app);
    await visit(app, CHILD_SCREENS.pair);
    const centre = async (place) => {
      const { x, y, width, height } = await app.place(place).boundingBox();
      return [{ x: x + width / 2, y: y + height / 2 }];
    };
    const finger = await context.newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: await centre("sente:P") });
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: await centre("3c") });
    await expect(page.locator(".target")).toHaveCount(6);
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await app.expectPiece("3c", "sente:P");
    await app.expectPiece("sente:P", "");
  });

  test("a move that loses the lion is questioned first, unless a teacher says not", async ({ app, page }) => {
    await saveGames(app);
    await visit(app, CHILD_SCREENS.pair);
    await app.play("2d1c");
    await expect(page.locator(".near .bubble")).toHaveText("ぞうに らいおんが つかまるよ。いいの？");
    await expect(page.locator(".arrow.danger")).toHaveAttribute("data-from", "2b");
    await app.button("やめる").tap();
    await app.expectPiece("2d", "sente:K");

    await app.open("settings");
    await page.getByLabel("「もどす」を使える").uncheck();
    await page.getByLabel("「おしえて」を使える").uncheck();
    await page.getByLabel("ライオンを取られる手の前に確認する").uncheck();
    await visit(app, CHILD_SCREENS.pair);
    await expect(app.button("もどす").or(app.button(HINT))).toHaveCount(0);
    await app.play("2d1c", "2b1c");
    await expect(page.locator(".far .bubble")).toContainText("きみの かち");
    await expect(page.locator(".seat.far")).toHaveCSS("rotate", "180deg");
  });

  test("a lion in its goal must be caught, and any other move is questioned", async ({ app, page }) => {
    await app.remember("game.try", { ...GAMES[1], id: "try", moves: ["1d1c", "2a3b", "1c1b", "3b3c", "1b1c", "3c3d"] });
    await app.open("kids/game?id=try");
    await expect(page.locator(".near .bubble")).toHaveText("その らいおんを いますぐ つかまえて！");
    await app.play("2d1d");
    await expect(page.locator(".near .bubble")).toHaveText("ごおるの らいおんを つかまえないと まけだよ。いいの？");
    await app.button("やめる").tap();
    await app.play("2d3d");
    await expect(page.locator(".near .bubble")).toContainText("きみの かち");
  });

  test("undo takes back the character's reply too, and a handicap rests its pieces", async ({ app, page }) => {
    await app.open("kids/new");
    await page.getByRole("radio", { name: "きりん ぞう", exact: true }).tap();
    await page.getByRole("button", { name: /りゅうさま/ }).tap();
    await app.turn();
    await expect(page.locator('[data-piece="gote:R"], [data-piece="gote:B"]')).toHaveCount(0);
    const before = await page.locator(".table").ariaSnapshot();
    await app.followHint(HINT);
    await app.turn();
    await app.button("もどす").tap();
    await expect.poll(() => page.locator(".table").ariaSnapshot()).toBe(before);
  });

  test("every lesson can be finished, and stays finished", async ({ app, page }) => {
    test.slow();
    await app.open("kids/lessons");
    for (const lesson of LESSONS) {
      await page.locator(".suggested").tap();
      for (const [index, step] of lesson.steps.entries()) {
        await expect(page.locator(".steps .reached")).toHaveCount(index + 1);
        await expect(page.locator(".bubble")).toHaveText(step.say[0]);
        while (await app.goesOn(app.button("つぎへ"))) {
          await app.followHint(HINT);
          if (step.accept && step.line.at(-1).endsWith("+")) await app.button("なる").tap();
        }
        await app.button("つぎへ").tap();
      }
    }
    await page.reload();
    await expect(page.locator(".medal")).toHaveCount(LESSONS.length);
  });

  test("a lesson shows why a wrong move is wrong, and takes it back", { tag: "@site" }, async ({ app, page }) => {
    await app.open("kids/lesson?id=try&step=2");
    await app.play("1b2a");
    await expect(page.locator(".bubble")).toHaveText("きりんに らいおんが つかまるよ。");
    await app.turn();
    await app.expectPiece("1b", "sente:K");
  });

  test("a lesson keeps to the rules, a hint keeps the stars, and a step is remembered", async ({ app, page }) => {
    const bubble = page.locator(".bubble");
    await app.open("kids/lesson?id=chick&step=2");
    await app.play("1c2b");
    await expect(bubble).toHaveText("その てでも かちだよ。すごい！");

    await app.open("kids/lesson?id=lions");
    await expect(bubble).toContainText("らいおんだけで しょうぶ！");
    await page.route("**/reply", (route) => route.fulfill({ json: { usi: "2a2b" } }));
    await app.play("2d1d", "1d1c");
    await expect(bubble).toHaveText("らいおんに らいおんが つかまるよ。");

    await app.open("kids/lesson?id=lion");
    await expect(page.locator(".cell .star")).toHaveCount(4);
    await app.play("2d3c", "3c2c", "2c2b");
    await app.turn();
    await app.button(HINT).tap();
    expect(await app.arrow()).toEqual(["2b", "1b"]);
    await expect(page.locator(".cell .star")).toHaveCount(1);
    await app.play("2b1b");
    await app.button("つぎへ").waitFor();
    await app.open("kids/lessons");
    await page.locator(".suggested").tap();
    await expect(bubble).toHaveText(LESSONS[0].steps[1].say[0]);
  });
});

test("a whole game is won by keyboard alone", async ({ app, page }) => {
  const focused = (locator) => locator.evaluate((element) => element === document.activeElement);
  const tabTo = async (locator, key = "Tab") => {
    await locator.waitFor();
    for (let presses = 0; !(await focused(locator)); presses++) {
      expect(presses).toBeLessThan(40);
      await page.keyboard.press(key);
    }
  };
  const pressPlace = async (name, key) => {
    const target = await app.place(name).evaluate(({ dataset }) => ({ ...dataset }));
    await tabTo(target.row ? page.locator('.cell[tabindex="0"]') : app.place(name), key);
    const here = await page.evaluate(() => ({ ...document.activeElement.dataset }));
    for (const [gap, keys] of [
      [target.row - here.row, ["ArrowUp", "ArrowDown"]],
      [target.column - here.column, ["ArrowLeft", "ArrowRight"]],
    ]) {
      for (let step = 0; step < Math.abs(gap); step++) await page.keyboard.press(keys[Number(gap > 0)]);
    }
    await page.keyboard.press("Enter");
  };

  await startAgainstSnail(app, async (locator) => {
    const radio = (await locator.getAttribute("type")) === "radio";
    await tabTo(radio ? page.getByRole("radio", { name: "さきに さす" }) : locator, radio ? "Tab" : "Shift+Tab");
    await page.keyboard.press(radio ? "ArrowRight" : "Enter");
  });
  while (await app.goesOn(app.button("もういちど"))) {
    await tabTo(app.button(HINT));
    await page.keyboard.press("Enter");
    for (const place of await app.arrow()) await pressPlace(place, "Shift+Tab");
  }
  await expect(page.locator(".bubble")).toContainText("きみの かち");
});

test("a captured hen travels to the hand, and arrives as a chick", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("kids/lesson?id=hen&step=3");
  await app.turn();
  await page.evaluate(() => {
    const faces = (ghost) => [...ghost.querySelectorAll("image")].map((image) => image.getAttribute("href"));
    new MutationObserver(() => {
      const ghost = document.querySelector(".ghost");
      window.journey ??= ghost && { faces: faces(ghost), time: ghost.getAnimations()[0].effect.getTiming().duration };
    }).observe(document.body, { childList: true, subtree: true });
  });
  await app.play("2d2c");
  await expect(app.button("つぎへ")).toBeVisible();
  expect(await page.evaluate(() => window.journey)).toEqual({ faces: ["art/hen.svg", "art/chick.svg"], time: 1100 });
  await expect(app.place("sente:P").locator(".piece")).toBeVisible();
});

test("the words are read aloud, until the sound is switched off", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text, lang }) => window.spoken.push(`${lang} ${text}`);
  });
  await app.open();
  await page.getByRole("link", { name: "おけいこ" }).click();
  await app.button("おと").waitFor();
  await expect.poll(() => page.evaluate(() => window.spoken)).toEqual(["ja おけいこ"]);
  await app.button("おと").click();
  await page.locator(".suggested").click();
  await app.turn();
  expect(await page.evaluate(() => window.spoken)).toHaveLength(1);
  await page.locator(".bubble").click();
  expect(await page.evaluate(() => window.spoken[1])).toBe(`ja ${LESSONS[0].steps[0].say[0]}`);
});

test("the board, hands and buttons fit every screen, with targets of 64 px", async ({ app, page }) => {
  await saveGames(app);
  await page.setViewportSize({ width: 640, height: 360 });
  await visit(app, CHILD_SCREENS.together);
  await page.getByRole("radio", { name: "おおきな もり" }).check();
  await expect(page.getByRole("radio", { name: "いのしし", exact: true })).toHaveCount(1);
  await expect(app.button("はじめる")).toBeInViewport({ ratio: 1 });
  for (const screen of [CHILD_SCREENS.solo, CHILD_SCREENS.pair]) {
    await visit(app, screen);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [768, 1024],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const misfits = () =>
        page.evaluate(() =>
          [...document.querySelectorAll(".cell, .slot, .big")]
            .map((target) => target.getBoundingClientRect())
            .filter(
              (box) =>
                Math.min(box.width, box.height) < 63.9 ||
                Math.min(box.x, box.y, innerWidth - box.right, innerHeight - box.bottom) < 0,
            )
            .map(({ x, y, width, height }) => `${width}×${height} at ${x}, ${y}`),
        );
      await expect.poll(misfits, { message: `${screen.route} at ${width}×${height}`, timeout: 5000 }).toEqual([]);
    }
  }
});
