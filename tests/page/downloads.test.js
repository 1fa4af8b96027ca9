import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { download, SILENCE } from "../../crates/kogoma-web/page/js/site/downloads.js";
import { obtain } from "../../crates/kogoma-web/page/js/site/files.js";

const SIGN_IN = "\ufeff\n<!DOCTYPE html><title>Welcome</title>";
const aborted = (signal) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
const unreachable = () => Promise.reject(new TypeError("Failed to fetch"));

for (const [what, answer, code, status] of [
  ["no connection", unreachable, "unreachable", 0],
  ["a 403", () => new Response(SIGN_IN, { status: 403 }), "forbidden", 403],
  ["a 404", () => new Response("", { status: 404 }), "outdated", 404],
  ["a 503", () => new Response("", { status: 503 }), "host-fault", 503],
  ["a 511", () => new Response("", { status: 511 }), "sign-in", 511],
  ["a sign-in page", () => new Response(SIGN_IN), "sign-in", 0],
  [
    "a redirect to another host",
    (_, { redirect }) => (redirect ? { type: "opaqueredirect" } : unreachable()),
    "sign-in",
    0,
  ],
]) {
  test(`${what} is named as ${code}`, async ({ mock }) => {
    mock.method(globalThis, "fetch", answer);
    await assert.rejects(download("file"), { code, status });
  });
}

test("a picture, and a part that begins with a bracket, are no sign-in page", async ({ mock }) => {
  for (const content of ["<svg></svg>", "<\0\u0001"]) {
    mock.method(globalThis, "fetch", () => new Response(content));
    assert.equal(await (await download("file")).text(), content);
  }
});

test("a request that hangs times out, and can be cancelled", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(globalThis, "fetch", (_, { signal }) => aborted(signal));
  const user = new AbortController();
  const [hanging, cancelled] = [download("file"), download("file", { signal: user.signal })];
  user.abort();
  await assert.rejects(cancelled, { name: "AbortError" });
  mock.timers.tick(SILENCE);
  await assert.rejects(hanging, { code: "silent" });
});

test("a slow file goes on for as long as anything comes", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [progress, body] = [[], {}];
  mock.method(globalThis, "fetch", (_, { signal }) => {
    aborted(signal).catch((reason) => body.stream.error(reason));
    return new Response(new ReadableStream({ start: (stream) => Object.assign(body, { stream }) }));
  });
  const file = download("file", { onProgress: (bytes) => progress.push(bytes) });
  for (let chunks = 0; chunks < 3; chunks++) {
    await settle();
    mock.timers.tick(SILENCE - 1);
    body.stream.enqueue(new Uint8Array(10));
  }
  await settle();
  mock.timers.tick(SILENCE);
  await assert.rejects(file, { code: "silent" });
  assert.deepEqual(progress, [0, 10, 20, 30]);
});

test("only a sound copy is kept or used, and a bad one is fetched past the browser's cache", async ({ mock }) => {
  const entry = { path: "part", checksum: createHash("sha256").update("sound").digest("hex") };
  const kept = new Map([["part", new Response("rotten")]]);
  const cache = {
    match: async (path) => kept.get(path)?.clone(),
    put: async (path, response) => kept.set(path, response),
    delete: async (path) => kept.delete(path),
  };
  const copies = ["bad", "bad", "bad", "bad", "sound"];
  const fetch = mock.method(globalThis, "fetch", () => new Response(copies.shift()));
  await assert.rejects(obtain(entry, cache, {}), { code: "damaged" });
  assert.equal(kept.size, 0);
  for (let times = 0; times < 2; times++) assert.equal(await (await obtain(entry, cache, {})).text(), "sound");
  const modes = fetch.mock.calls.map((call) => call.arguments[1].cache);
  assert.deepEqual(modes, ["default", "reload", "reload", "reload", "reload"]);
});
