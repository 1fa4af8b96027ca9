import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Entries } from "../../crates/kogoma-web/page/js/core/entries.js";

const game = (updated) => JSON.stringify({ version: 1, data: { updated } });
const contents = (entries) => Object.fromEntries(entries.names().map((name) => [name, entries.get(name)]));
const localEntries = () => new Entries().names().length;
const never = () => new Promise(() => {});

/** A page that opens on a disk. `commit` is given the writing, to do or not. */
async function open(disk, commit = (write) => write()) {
  const entries = new Entries();
  const write = (changes) => {
    for (const [name, text] of changes) text === null ? disk.delete(name) : disk.set(name, text);
  };
  await entries.attach({
    load: async () => [...disk],
    commit: async (changes) => commit(() => write(changes)),
    listen() {},
  });
  await settle();
  return entries;
}

/** What the first release left in localStorage. */
function released() {
  const all = { settings: '{"version":1,"data":{}}', "game.torn": '{"vers' };
  for (let n = 1; n <= 100; n++) all[`game.${n}`] = game(n);
  for (const [name, text] of Object.entries(all)) localStorage.setItem(`kogoma.${name}`, text);
  return all;
}

test("all but the latest games move to the archive, and read as before", async () => {
  const [before, disk] = [released(), new Map()];
  assert.deepEqual(contents(await open(disk)), before);
  assert.deepEqual([disk.size, localEntries()], [80, 22]);
  assert.deepEqual([disk.has("game.80"), disk.has("game.81")], [true, false]);
  assert.deepEqual(contents(await open(disk)), before);
});

const INTERRUPTIONS = {
  "before the archive has it": never,
  "once the archive has it": (write) => never(write()),
  "by a refusal": () => Promise.reject(new Error("no room")),
};

for (const [moment, commit] of Object.entries(INTERRUPTIONS)) {
  test(`a move that is interrupted ${moment} loses nothing, and is finished later`, async () => {
    const [before, disk] = [released(), new Map()];
    const interrupted = await open(disk, commit);
    interrupted.set("game.1", game(200));
    const expected = { ...before, "game.1": game(200) };
    assert.deepEqual(contents(interrupted), expected);
    assert.deepEqual(contents(await open(disk)), expected);
    assert.equal(localEntries(), 22);
    assert.deepEqual(contents(await open(disk)), expected);
  });
}

test("what is changed or removed while it moves stays so", async () => {
  const [{ "game.2": _, ...before }, disk] = [released(), new Map()];
  let finish;
  const held = new Promise((resolve) => {
    finish = resolve;
  });
  const entries = await open(disk, (write) => held.then(write));
  entries.set("game.1", game(200));
  entries.remove("game.2");
  finish();
  await entries.tidy();
  for (const page of [entries, await open(disk)]) assert.deepEqual(contents(page), { ...before, "game.1": game(200) });
});

test("what localStorage refuses goes to the archive, and the store is full only if that refuses too", async () => {
  const disk = new Map();
  let refuses = false;
  const entries = await open(disk, (write) => (refuses ? Promise.reject(new Error("no room")) : write()));
  entries.set("progress", "old");
  localStorage.limit(0);
  entries.set("progress", "new");
  await entries.tidy();
  assert.deepEqual([entries.isFull, (await open(disk)).get("progress")], [false, "new"]);
  refuses = true;
  entries.set("progress", "newer");
  await entries.tidy();
  assert.deepEqual([entries.isFull, entries.get("progress")], [true, "newer"]);
});

test("an archive that holds things and does not open is known to be missing", async () => {
  const broken = async () => {
    const entries = new Entries();
    await entries.attach({ load: () => Promise.reject(new Error("lost")), commit: never, listen() {} });
    return entries;
  };
  localStorage.removeItem("kogoma.#archive");
  assert.equal((await broken()).isPartial, false);
  released();
  assert.equal((await open(new Map())).isPartial, false);
  assert.equal((await broken()).isPartial, true);
});
