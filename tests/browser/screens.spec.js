// What must hold on every screen.

import { readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { LESSONS } from "../../crates/kogoma-web/page/js/child/curriculum.js";
import { expect, test } from "./support/app.js";
import { ADULT_SCREENS, CHILD_SCREENS, saveGames, visit } from "./support/screens.js";

const KANJI_OR_KATAKANA = /[\p{Script=Han}\u30a0-\u30ff\uff66-\uff9f]/u;
const NOT_FOR_CHILDREN = /[\p{Script=Han}\p{Script=Latin}\u30a0-\u30ff\uff66-\uff9f]/u;
const JAPANESE = /[\p{Script=Han}\u3040-\u30ff]/u;
/** The pieces' own faces, the source text and the languages' own names are in no language of the page. */
const QUOTED = '.piece, q, input[value="ja"] + span, input[value="kana"] + span';

/** All that a screen shows or speaks. */
function wordsOf(page, except) {
  return page.evaluate((selector) => {
    const copy = document.body.cloneNode(true);
    for (const element of copy.querySelectorAll(`noscript, ${selector}`)) element.remove();
    const attributes = [...copy.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "aria-valuetext", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)),
    );
    return [document.title, copy.textContent, ...attributes].join(" ");
  }, except);
}

async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(" ")}`);
}

const SETTINGS = [
  { language: null, locale: "ja-JP", colorScheme: "light", viewport: { width: 1280, height: 800 }, audit: true },
  { language: null, locale: "en-US", colorScheme: "dark", viewport: { width: 360, height: 640 }, audit: true },
  { language: "kana", locale: "en-US", colorScheme: "light", viewport: { width: 360, height: 640 }, audit: false },
];

for (const { language, audit, ...browser } of SETTINGS) {
  const english = !language && browser.locale === "en-US";
  test.describe(`${language ?? browser.locale}, ${browser.colorScheme}, ${browser.viewport.width} px`, () => {
    test.use(browser);
    for (const [side, screens] of Object.entries({ child: CHILD_SCREENS, adult: ADULT_SCREENS })) {
      // A child's Japanese is always hiragana, so one of those two passes is enough for her screens.
      if (side === "child" && !english && !language) continue;
      test(`the ${side}'s screens are translated, fit, and are accessible`, async ({ app, page }) => {
        test.slow();
        await saveGames(app);
        await app.remember("settings", { language });
        for (const [name, screen] of Object.entries(screens)) {
          await visit(app, screen);
          const words = await wordsOf(page, side === "child" ? "noscript" : QUOTED);
          const foreign = english ? JAPANESE : side === "child" ? NOT_FOR_CHILDREN : language && KANJI_OR_KATAKANA;
          if (foreign) expect.soft(words, name).not.toMatch(foreign);
          expect.soft(words, name).not.toMatch(/undefined|null|NaN|\[object|[{}]/);
          expect
            .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name)
            .toBeLessThanOrEqual(0);
          if (audit || side === "child") expect.soft(await seriousFindings(page), name).toEqual([]);
        }
      });
    }
  });
}

const READ_BY_CHILDREN = ["child.js", "common.js", "course.js", "far.js", "ideas.js", "tablet.js"];
const phrasesIn = (words) => (typeof words[0] === "string" ? [words] : Object.values(words).flatMap(phrasesIn));

test("every phrase exists in each language, with the same blanks", async () => {
  const folder = new URL("../../crates/kogoma-web/page/js/text/", import.meta.url);
  const phrases = LESSONS.flatMap(({ title, steps }) => [
    title,
    ...steps.flatMap(({ say, done }) => (done ? [say, done] : [say])),
  ]);
  for (const file of await readdir(folder)) {
    const own = phrasesIn(await import(new URL(file, folder)));
    if (!READ_BY_CHILDREN.includes(file)) for (const phrase of own) expect(phrase).toHaveLength(3);
    phrases.push(...own);
  }
  const blanks = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  for (const phrase of phrases) {
    expect(phrase[0].replace(/\{\w+\}/g, "")).not.toMatch(phrase.length === 2 ? NOT_FOR_CHILDREN : KANJI_OR_KATAKANA);
    expect(phrase.at(-1)).not.toMatch(JAPANESE);
    for (const text of phrase) expect([text.length > 0, blanks(text)], text).toEqual([true, blanks(phrase[0])]);
  }
  expect(phrases.length).toBeGreaterThan(400);
});

test("the first screen is under 300 KB, compressed", async ({ app, page }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await app.open();
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The first screen takes ${bodies.length} requests and ${bytes} bytes.`);
  expect(bodies.length).toBeGreaterThan(10);
  expect(bytes).toBeLessThan(300_000);
});
