import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Crew } from "../../crates/kogoma-web/page/js/site/crew.js";
import { Crash, Runner } from "../../crates/kogoma-web/page/js/site/runner.js";

const VERBS = { quick: ["ask_quick", "ask_short", "ask"], short: ["ask_short", "ask"], long: ["ask"] };

/**
 * Workers that do one thing at a time, as real ones do. An operation is named by its effort and by what else it
 * does: `holds` its worker until it is released, needs a `file`, or `crashes`.
 */
function hired(fetch = async () => new Blob()) {
  const [workers, held] = [[], []];
  const hire = async () => {
    let [turn, hasFile] = [Promise.resolve(), false];
    const work = async ({ verb, name }) => {
      const [effort, deed] = name.split(" ");
      hasFile ||= verb === "supply";
      if (verb === "supply") return {};
      if (deed === "file" && !hasFile) return { wanted: "part" };
      if (!VERBS[effort].includes(verb)) return { effort };
      if (deed === "holds") await new Promise((release) => held.push(release));
      return deed === "crashes" ? { crash: "unreachable" } : { answer: name };
    };
    const worker = {
      postMessage: (message) => (turn = turn.then(async () => worker.onmessage({ data: await work(message) }))),
      terminate: () => (worker.isEnded = true),
    };
    workers.push(worker);
    return new Runner(worker, fetch);
  };
  const crew = new Crew(hire, 2);
  return { workers, held, ask: async (name, signal) => (await crew.ask(name, null, signal)).answer };
}

test("cheap work passes 30 long searches, which take their turns", async () => {
  const { workers, held, ask } = hired();
  const searches = Array.from({ length: 30 }, () => ask("long holds"));
  await settle();
  assert.deepEqual([await ask("short"), await ask("short file"), held.length], ["short", "short file", 2]);
  for (; held.length > 0; await settle()) held.shift()();
  await Promise.all(searches);
  assert.equal(workers.length, 4);
});

test("a position is shown during a short search", async () => {
  const { ask } = hired();
  ask("short holds");
  await settle();
  assert.equal(await ask("quick"), "quick");
});

test("a download holds up only those who need it, and is made once", async () => {
  const downloads = [];
  const { ask } = hired(() => new Promise((resolve) => downloads.push(resolve)));
  const screen = new AbortController();
  const [left, stayed] = [ask("short file", screen.signal), ask("quick file")];
  await settle();
  assert.deepEqual([await ask("quick"), await ask("short")], ["quick", "short"]);
  screen.abort();
  await assert.rejects(left, { name: "AbortError" });
  assert.equal(downloads.length, 1);
  downloads[0](new Blob());
  assert.equal(await stayed, "quick file");
});

test("a search that nobody wants is ended, and makes room", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { workers, ask } = hired();
  const screen = new AbortController();
  const left = Promise.allSettled([1, 2, 3].map(() => ask("long holds", screen.signal)));
  await settle();
  const next = ask("long");
  screen.abort();
  mock.timers.tick(400);
  assert.equal(await next, "long");
  assert.ok((await left).every(({ status }) => status === "rejected"));
  assert.equal(workers.filter(({ isEnded }) => isEnded).length, 2);
});

test("a worker that crashes is replaced, and those behind it are told to ask again", async () => {
  const { ask } = hired();
  const [crashed, behind] = await Promise.allSettled([ask("quick crashes"), ask("quick")]);
  assert.ok(crashed.reason instanceof Crash);
  assert.equal(behind.reason.code, "unreachable");
  assert.equal(await ask("quick"), "quick");
});
