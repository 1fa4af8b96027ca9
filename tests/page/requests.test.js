import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Requests } from "../../crates/kogoma-web/page/js/core/requests.js";

const refusal = (code) => ({ ok: false, json: { code, error: "why", line: 3 } });
const never = () => new Promise(() => {});

/** Requests on a clock that the test moves, with every change of what they wait for. */
function watched({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [requests, changes] = [new Requests(), []];
  requests.addEventListener("change", () => changes.push(requests.waitingFor()));
  const pass = async (milliseconds) => {
    for (let left = milliseconds; left > 0; left -= 50) {
      await settle();
      mock.timers.tick(50);
    }
    await settle();
  };
  return { requests, changes, pass };
}

test("a request is sent until it is answered, and says what it waits for", async (context) => {
  const { requests, changes, pass } = watched(context);
  const answers = [null, refusal("too-slow"), refusal("pending"), refusal("busy"), { ok: true, json: 7 }];
  const own = [];
  const answer = requests.persist(async () => answers.shift(), undefined, own.push.bind(own));
  await pass(2000);
  assert.equal(await answer, 7);
  assert.deepEqual(changes, ["connection", "table", "queue", null]);
  assert.deepEqual(own, changes);
});

test("a refusal is final, and is no wait", async (context) => {
  const { requests, changes } = watched(context);
  const answer = requests.persist(async () => refusal("bad-record"));
  await assert.rejects(answer, { code: "bad-record", message: "why", line: 3 });
  assert.deepEqual(changes, []);
});

test("the gravest reason is shown, for as long as its request is open", async (context) => {
  const { requests, changes, pass } = watched(context);
  requests.persist(never);
  await pass(900);
  assert.deepEqual(changes, []);
  await pass(200);
  const screen = new AbortController();
  const lost = requests.persist(async () => null, screen.signal);
  await pass(500);
  screen.abort();
  await assert.rejects(lost, { name: "AbortError" });
  assert.deepEqual(changes, ["answer", "connection", "answer"]);
});
