import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { ECHO } from "../../../crates/kogoma-web/page/js/ui/gestures.js";
import { startHost } from "./host.js";
import { startServer } from "./server.js";

/** Drives the page as its user does. */
export class App {
  constructor(page, url, touch) {
    this.page = page;
    this.url = url;
    this.touch = touch;
  }

  async open(route = "") {
    await this.page.goto(`${this.url}#/${route}`);
  }

  /** Stores an entry before the page first loads, as an earlier visit would have. */
  async remember(name, data, version = 1) {
    const keep = ([key, text]) => location.host && (localStorage.getItem(key) ?? localStorage.setItem(key, text));
    await this.page.addInitScript(keep, [`kogoma.${name}`, JSON.stringify({ version, data })]);
  }

  /** All that the page has stored, by name. */
  stored() {
    return this.page.evaluate(async () => {
      const { exportAll } = await import(new URL("core/store.js", document.querySelector("script[src]").src));
      return Object.fromEntries(
        Object.entries(JSON.parse(exportAll()).entries).map(([name, { data }]) => [name, data]),
      );
    });
  }

  /** From now on each answer of the server comes this many milliseconds late. */
  async delay(milliseconds) {
    await this.page.route("**/api/**", async (route) => {
      await sleep(milliseconds);
      await route.fallback();
    });
  }

  /** Taps the middle of something twice, whatever is there the second time. */
  async tapTwice(locator, gap = 170) {
    await expect(locator).not.toHaveAttribute("data-settling");
    const { x, y, width, height } = await locator.boundingBox();
    await this.tapAt({ x: x + width / 2, y: y + height / 2 }, gap);
  }

  /** The touches carry their own times, so the gap is the same on a loaded machine. */
  async tapAt(point, gap) {
    this.glass ??= await this.page.context().newCDPSession(this.page);
    const began = Date.now();
    for (const wait of gap ? [0, gap] : [0]) {
      await sleep(Math.max(0, began + wait - Date.now()));
      const timestamp = (began + wait) / 1000;
      await this.glass.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await this.glass.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
  }

  /** Imports a backup, in Japanese. */
  async importBackup(file, way) {
    await this.open("settings");
    await this.page.locator("input[type=file]").setInputFiles(file);
    await this.page.getByRole("dialog").getByRole("button", { name: way }).click();
  }

  place(name) {
    return this.page.locator(`[data-place="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Nobody means a second press on the same thing so soon, and the page would take it for an echo. */
  async press(locator) {
    if (String(locator) === this.pressed) await sleep(ECHO + 50);
    this.pressed = String(locator);
    await (this.touch ? locator.tap() : locator.click());
  }

  /** Waits until the board takes a move, and says whose. */
  async turn() {
    const stage = this.page.locator(".stage");
    await expect(stage).toHaveAttribute("data-turn", /sente|gote/);
    return stage.getAttribute("data-turn");
  }

  /** Plays moves given in USI, leaving any question about promotion open. */
  async play(...moves) {
    for (const usi of moves) {
      const [, kind, from, to] = /^(?:(\w)\*|(\d+[a-m]))(\d+[a-m])/.exec(usi);
      const side = await this.turn();
      await this.press(this.place(from ?? `${side}:${kind}`));
      await this.press(this.place(to));
    }
  }

  /** The two places that the hint's arrow joins. */
  async arrow() {
    const arrow = this.page.locator(".arrow.hint");
    return [await arrow.getAttribute("data-from"), await arrow.getAttribute("data-to")];
  }

  async followHint(name) {
    await this.press(this.button(name));
    for (const place of await this.arrow()) await this.press(this.place(place));
  }

  /** Waits for the user's turn or for `end` to appear, and says whether play goes on. */
  async goesOn(end) {
    await expect(this.page.locator('.stage[data-turn$="te"]').or(end)).toBeVisible();
    return !(await end.isVisible());
  }

  async expectPiece(place, piece) {
    await expect(this.place(place)).toHaveAttribute("data-piece", piece);
  }

  /** Asks the back end as the page does, and times it there. */
  call(operation, request) {
    return this.page.evaluate(
      async (question) => {
        const { ask } = await import(new URL("core/backend.js", document.querySelector("script[src]").src));
        const started = performance.now();
        return { answer: await ask(...question), milliseconds: performance.now() - started };
      },
      [operation, request],
    );
  }

  async paste(text) {
    await this.page.evaluate((content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", content);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }
}

/** Every test fails on a console error, an uncaught exception, or a request to another host. */
export const test = base.extend({
  /** Chromium logs each refused request, which a test of bad input must allow. */
  refusals: [false, { option: true }],
  backEnd: [
    async ({ browserName: _ }, use, { project }) => {
      const backEnd = await (project.name === "server" ? startServer() : startHost());
      // This waits for the table.
      if (project.name === "server") await fetch(`${backEnd.url}api/v1/probe`);
      await use(backEnd);
      backEnd.stop();
    },
    { scope: "worker" },
  ],
  app: async ({ page, context, hasTouch, refusals, backEnd }, use) => {
    const app = new App(page, backEnd.url, hasTouch);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      const expected = refusals && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !expected) faults.push(`${message.text()} at ${message.location().url}`);
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(app.url) && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });
    await use(app);
    expect(faults).toEqual([]);
  },
});

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

export { expect };
