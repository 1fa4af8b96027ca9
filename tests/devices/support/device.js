// Drives the page as its user does, through WebDriver. Playwright can't drive the system's WebKit or Firefox.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ECHO } from "../../../crates/kogoma-web/page/js/ui/gestures.js";
import { startServer } from "../../browser/support/server.js";
import { ENGINES, startBrowser, until } from "./driver.js";

const PICTURES = "target/device-tests";
const MOVABLE = '.stage[data-turn$="te"]';
const place = (name) => `[data-place="${name}"]`;

/** Runs in the page: what is known of the first visible match. `aim` scrolls to it, and wants nothing in its way. */
function look(selector, text, aim) {
  const says = (element) => `${element.ariaLabel ?? ""} ${element.textContent}`.includes(text);
  const element = [...document.querySelectorAll(selector)].find((it) => it.getClientRects().length > 0 && says(it));
  if (!element) return null;
  if (aim) element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const ready = element.contains(document.elementFromPoint(x, y)) && !element.matches('[aria-busy="true"]');
  return !aim || ready ? { x, y, text: element.textContent, data: { ...element.dataset } } : null;
}

/** Runs in the page. The list outlives a reload. */
function collectFaults() {
  if (window.collectsFaults) return;
  window.collectsFaults = true;
  const note = (fault) => sessionStorage.setItem("faults", `${sessionStorage.getItem("faults") ?? ""}${fault}\n`);
  console.error = note;
  // A scroll bar that comes or goes puts off an observer's call until the next frame, and the browser says so.
  const isHarmless = (message) => message.startsWith("ResizeObserver loop");
  addEventListener("error", ({ message }) => isHarmless(message) || note(`${message} at ${location.hash}`));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} ${event.blockedURI}`));
}

class Device {
  #last = { x: 0, y: 0, time: 0 };

  constructor(engine, send, url) {
    Object.assign(this, { engine, send, url });
    // WebKit's driver for Linux has no finger.
    this.pointerType = engine === "webkit" ? "mouse" : "touch";
  }

  run(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async load(url) {
    await this.send("url", { url });
    await this.run(collectFaults);
  }

  open(route = "") {
    return this.load(`${this.url}#/${route}`);
  }

  /** Leaves the app for a file that runs no script, so that the next `open` loads it afresh. */
  leave() {
    return this.send("url", { url: `${this.url}icon.svg` });
  }

  /** As the reload button does. Firefox's driver has only the forced reload, which skips a service worker. */
  async reload() {
    await this.run(() => {
      window.isLeaving = true;
      setTimeout(() => location.reload());
    });
    const isBack = () => !window.isLeaving && document.readyState === "complete";
    await until("the page to load again", () => this.run(isBack).catch(() => false));
    await this.run(collectFaults);
  }

  /** Stores an entry, as an earlier visit would have. */
  remember(name, data) {
    const text = JSON.stringify({ version: 1, data });
    return this.run((key, value) => localStorage.setItem(key, value), `kogoma.${name}`, text);
  }

  /** Sets the size of the page itself, without the browser's bars. */
  async resize(width, height) {
    const inner = () => this.run(() => [innerWidth, innerHeight]);
    const [outer, [across, down]] = [await this.send("window/rect"), await inner()];
    // WebKit would wait for ever for a change.
    if (across === width && down === height) return;
    await this.send("window/rect", { width: width + outer.width - across, height: height + outer.height - down });
    await until(`a page of ${width} by ${height}`, async () => String(await inner()) === `${width},${height}`, 10_000);
  }

  has(selector, text = "") {
    return this.run(look, selector, text, false);
  }

  see(selector, text = "", milliseconds = undefined) {
    return until(`${selector} ${text}`, () => this.has(selector, text), milliseconds);
  }

  count(selector) {
    return this.run((all) => document.querySelectorAll(all).length, selector);
  }

  async #aim(selector, text = "") {
    const { x, y } = await until(`${selector} ${text} to take a tap`, () => this.run(look, selector, text, true));
    return { type: "pointerMove", x, y };
  }

  /** Puts the pointer down at the first point, and lifts it at the last. */
  async #stroke(first, ...others) {
    // The page would take a quick tap near the last one for its echo.
    const { x, y, time } = this.#last;
    if (Math.hypot(first.x - x, first.y - y) < 64) await sleep(Math.max(0, time + ECHO + 50 - Date.now()));
    const actions = [first, { type: "pointerDown", button: 0 }, ...others, { type: "pointerUp", button: 0 }];
    const pointer = { type: "pointer", id: "pointer", parameters: { pointerType: this.pointerType }, actions };
    await this.send("actions", { actions: [pointer] });
    this.#last = { ...first, time: Date.now() };
  }

  async tap(selector, text) {
    await this.#stroke(await this.#aim(selector, text));
  }

  /** Taps the button, link or option that has these words. */
  press(text) {
    return this.tap("button, a, label", text);
  }

  async drag(from, to) {
    await this.see(MOVABLE);
    const [start, end] = [await this.#aim(place(from)), await this.#aim(place(to))];
    await this.#stroke(start, { ...end, x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 }, end);
  }

  async play(from, to) {
    await this.see(MOVABLE);
    await this.tap(place(from));
    await this.tap(place(to));
  }

  seePiece(name, piece) {
    return this.see(`${place(name)}[data-piece="${piece}"]`);
  }

  /** Plays what the hints say, until a button with these words appears. */
  async followHintsUntil(words) {
    for (let moves = 0; moves < 100; moves++) {
      await until(`a turn or ${words}`, async () => (await this.has(MOVABLE)) ?? this.has("button", words));
      if (await this.has("button", words)) return;
      await this.press("おしえて");
      const { from, to } = (await this.see(".arrow.hint")).data;
      await this.play(from, to);
      await until("the hint to be used up", async () => !(await this.has(".arrow.hint")));
    }
    assert.fail(`The hints never led to ${words}.`);
  }

  async photograph(name) {
    // Pictures may still be on their way, and WebKit shows a new size late.
    await sleep(400);
    await mkdir(PICTURES, { recursive: true });
    await writeFile(`${PICTURES}/${this.engine}-${name}.png`, await this.send("screenshot"), "base64");
  }
}

/** A server whose table is ready. */
async function startProgram() {
  const server = await startServer();
  await fetch(`${server.url}api/v1/probe`);
  return server;
}

/**
 * A test for each engine. `newDevice` opens one more person's browser, in Japanese and as large as an iPad.
 * The test fails on an uncaught or logged error, and then leaves a picture of each browser.
 */
export function journey(name, body, startBackEnd = startProgram) {
  for (const engine of ENGINES) {
    test(`${engine}: ${name}`, { timeout: 900_000 }, async (t) => {
      const [backEnd, browsers, devices] = [await startBackEnd(), [], []];
      t.after(() => Promise.all([backEnd, ...browsers].map(({ stop }) => stop())));
      const newDevice = async () => {
        browsers.push(await startBrowser(engine));
        const device = new Device(engine, browsers.at(-1).send, backEnd.url);
        devices.push(device);
        await device.leave();
        await device.resize(1024, 768);
        await device.remember("settings", { language: "ja" });
        return device;
      };
      try {
        await body(await newDevice(), { newDevice, backEnd });
        for (const device of devices) assert.equal(await device.run(() => sessionStorage.getItem("faults")), null);
      } catch (error) {
        await Promise.allSettled(devices.map((device, index) => device.photograph(`failed-${index + 1}`)));
        throw error;
      }
    });
  }
}
