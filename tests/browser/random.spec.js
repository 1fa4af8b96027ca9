// Taps at random, twice at times, with latency, reloads, Back and a lost connection. SEEDS=3,4,5 tries others.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, TABLET, test } from "./support/app.js";
import { GAMES } from "./support/screens.js";

const SEEDS = (process.env.SEEDS ?? "1").split(",").map(Number);
const STEPS = 40;
const SETTINGS = { language: "ja", sound: true, speech: false, undo: true, hints: true, warning: true, answers: true };

/** Each has the addresses to start from, and those at which the tapping may go on. */
const PLACES = {
  "a child's game": {
    starts: ["kids/game?id=solo", "kids/game?id=pair", "kids/game?id=cats"],
    within: /^#\/(kids\/(game|new).*)?$/,
  },
  "the lessons": {
    starts: ["lions", "drop", "hen", "gorogoro"].map((id) => `kids/lesson?id=${id}`),
    within: /^#\/kids\/lesson/,
  },
  "the analysis board": {
    starts: ["analyse?variant=dobutsu&moves=2c2b.1a2b.3d2c.~1.2a2b&at=2"],
    within: /^#\/(analyse|edit)/,
  },
};

/** The board's places come first, so that games get somewhere. No switch is aimed at, so none may change. */
const TARGETS = [
  [0.45, ".target"],
  [0.7, ".movable"],
  [0.95, "main button, main a[href^='#'], main summary, #notices button"],
  [1, "[data-place]"],
];

/** Numbers from 0 to 1, by Park and Miller's generator. */
function generator(seed) {
  let state = (seed * 2_654_435_761) % 2_147_483_647 || 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The middle of something on the screen. */
function pointAt(page, selectors, share) {
  return page.evaluate(
    ([selectors, share]) => {
      for (const selector of ["dialog[open] button", ...selectors]) {
        const all = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
        const target = all[Math.floor(share * all.length)];
        if (!target) continue;
        target.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = target.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }
    },
    [selectors, share],
  );
}

test.use({ ...TABLET, refusals: true, permissions: ["clipboard-write"] });

for (const [name, { starts, within }] of Object.entries(PLACES)) {
  for (const seed of SEEDS) {
    test(`random taps on ${name} spoil nothing, with seed ${seed}`, async ({ app, page }) => {
      const random = generator(seed);
      const pick = (list) => list[Math.floor(random() * list.length)];
      const line = { latency: 0, cutUntil: 0 };
      let step = 0;
      await app.remember("settings", SETTINGS);
      for (const game of GAMES.slice(0, 4)) await app.remember(`game.${game.id}`, game);
      await page.route("**/api/**", async (route) => {
        await sleep(line.latency);
        await (step < line.cutUntil ? route.abort() : route.fallback());
      });

      for (; step < STEPS; step++) {
        const [mishap, kind, share, gap, start] = [
          random(),
          random(),
          random(),
          pick([0, 0, 0, 150, 200, 450]),
          pick(starts),
        ];
        if (step % 20 === 0 || !within.test(new URL(page.url()).hash)) await app.open(start);
        if (step % 10 === 0) line.latency = pick([0, 100, 300]);
        if (mishap < 0.04) await page.reload();
        else if (mishap < 0.08) await page.goBack();
        else if (mishap < 0.12) line.cutUntil = step + 3;
        // It waits for a board that takes a move, but not for long, so that some taps fall in between.
        await page
          .locator('.stage[data-turn$="te"], dialog[open]')
          .first()
          .waitFor({ timeout: 500 })
          .catch(() => {});
        const selectors = TARGETS.filter(([upTo]) => kind < upTo).map(([, selector]) => selector);
        const point = within.test(new URL(page.url()).hash) && (await pointAt(page, selectors, share));
        if (point) await app.tapAt(point, gap);
      }

      await page.unrouteAll({ behavior: "ignoreErrors" });
      await app.open();
      await page.reload();
      await page.locator(".door").first().waitFor();
      const stored = await app.stored();
      expect(stored.settings).toEqual(SETTINGS);
      expect(Object.keys(stored).filter((entry) => entry.startsWith("damaged."))).toEqual([]);
      for (const [entry, saved] of Object.entries(stored)) {
        if (entry.startsWith("analysis")) await app.call("replay", { record: saved.record });
        if (!entry.startsWith("game.")) continue;
        // The page would open a damaged game too, so the back end is asked for all of its moves.
        await app.call("view", { game: saved });
        await page.goto("about:blank");
        await app.open(`${saved.child ? "kids/game" : "game"}?id=${saved.id}`);
        await expect(page.locator(".stage")).toBeVisible();
        await expect(page.locator("#notices")).toBeEmpty();
      }
    });
  }
}
