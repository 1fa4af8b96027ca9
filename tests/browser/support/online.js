// More people than one, and lines that can be cut. Everything stays on loopback.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { App, test as base, expect } from "./app.js";

/** Sente's chick catches the lion. */
export const SHORT_GAME = ["2c2b", "3a3b", "2b2a"];

/** A line to a server, which can be cut, made deaf to the server's answers, or led to another server. */
export async function startLine(serverUrl) {
  const sockets = new Set();
  const line = { serverUrl, isCut: false, isDeaf: false };
  const listener = createServer((near) => {
    if (line.isCut) return near.destroy();
    const far = connect(Number(new URL(line.serverUrl).port), "127.0.0.1");
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {});
      socket.on("close", () => [near, far].map((end) => sockets.delete(end.destroy())));
    }
    near.pipe(far);
    far.on("data", (bytes) => line.isDeaf || near.write(bytes));
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    line.isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  const mend = () => Object.assign(line, { isCut: false, isDeaf: false });
  const close = () => cut() ?? listener.close();
  return Object.assign(line, { url: `http://127.0.0.1:${listener.address().port}/`, cut, mend, close });
}

export async function sharedLink(app, within = "main") {
  return app.page.locator(`${within} [data-link]`).first().getAttribute("data-link");
}

/** `device(url, options)` gives another person's browser. A lost connection is the only error that it may log. */
export const test = base.extend({
  device: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (url, options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => {
        const expected = /^(Failed to load resource|WebSocket connection)/.test(message.text());
        if (message.type() === "error" && !expected) faults.push(message.text());
      });
      return new App(await context.newPage(), url, options.hasTouch);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
