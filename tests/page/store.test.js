import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { collection, stored, storedNames, storeTrouble } from "../../crates/kogoma-web/page/js/core/store.js";

const counter = stored("counter", { n: 0, list: [] });

test("an entry that is damaged, or of the wrong shape, is set aside whole", () => {
  for (const text of [
    '{"version":1,"da',
    "7",
    '{"version":1,"data":{"list":3}}',
    '{"version":1,"data":{"list":null}}',
  ]) {
    localStorage.setItem("kogoma.counter", text);
    assert.deepEqual(counter.get(), { n: 0, list: [] });
    const aside = storedNames().map((name) => stored(name, {}).get().text);
    assert.ok(aside.includes(text), text);
  }
});

test("what does not fit is kept in memory, and saved once there is room", () => {
  const notes = collection("note", { id: "", updated: 0, text: "" });
  const large = notes.add({ text: "x".repeat(200) });
  localStorage.limit(300);
  counter.set({ n: 7 });
  assert.deepEqual([storeTrouble(), counter.get().n, localStorage.getItem("kogoma.counter")], ["full", 7, null]);
  notes.remove(large.id);
  assert.deepEqual([storeTrouble(), JSON.parse(localStorage.getItem("kogoma.counter")).data.n], [null, 7]);
});

test("an entry from a newer version is never overwritten", () => {
  const text = '{"version":2,"data":{"n":"many"}}';
  localStorage.setItem("kogoma.future", text);
  stored("future", { n: 0 }).set({ n: 1 });
  assert.deepEqual([storeTrouble(), localStorage.getItem("kogoma.future")], ["newer", text]);
});
