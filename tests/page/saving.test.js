import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { FailedDownload } from "../../crates/kogoma-web/page/js/site/downloads.js";
import { Saving } from "../../crates/kogoma-web/page/js/site/saving.js";

/** A device that lacks three files of ten bytes. `obstacle` meets each download, and the installing. */
function fresh(obstacle = () => {}) {
  const device = { kept: [], fetched: [], isInstalled: false, hasRoom: true, obstacle };
  const file = (name) => ({
    bytes: 10,
    async fetch(_, onProgress) {
      device.fetched.push(name);
      await device.obstacle(name);
      onProgress(10);
      if (device.hasRoom) device.kept.push(name);
    },
  });
  device.survey = async () => {
    const missing = ["a", "b", "c"].filter((name) => !device.kept.includes(name)).map(file);
    return { missing, total: 30, isInstalled: device.isInstalled };
  };
  device.install = async () => {
    await device.obstacle("install");
    device.isInstalled = true;
  };
  const saving = new Saving(device);
  return { device, saving, shown: () => [saving.state.phase, saving.state.saved, saving.state.failure?.code] };
}

const failAt = (place, code) => (name) => name === place && Promise.reject(new FailedDownload(code, name));

test("a save fetches each file once, however often it is asked for", async () => {
  const { device, saving, shown } = fresh();
  await saving.look();
  assert.deepEqual(shown(), ["unsaved", 0, undefined]);
  await Promise.all([saving.start(), saving.start(), saving.look()]);
  assert.deepEqual(
    [shown(), device.fetched],
    [
      ["saved", 30, undefined],
      ["a", "b", "c"],
    ],
  );
});

for (const code of ["silent", "forbidden", "sign-in", "host-fault", "damaged", "outdated"]) {
  test(`${code} stops a save and stays in view, and another try goes on from there`, async () => {
    const { device, saving, shown } = fresh(failAt("b", code));
    await saving.start();
    await saving.look();
    assert.deepEqual(shown(), ["failed", 10, code]);
    device.obstacle = () => {};
    await saving.start();
    assert.deepEqual(
      [shown(), device.fetched],
      [
        ["saved", 30, undefined],
        ["a", "b", "b", "c"],
      ],
    );
  });
}

test("a lost connection is waited out", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { device, saving, shown } = fresh(failAt("c", "unreachable"));
  const save = saving.start();
  await settle();
  assert.deepEqual(shown(), ["waiting", 20, undefined]);
  device.obstacle = () => {};
  mock.timers.tick(2000);
  await save;
  assert.deepEqual(shown(), ["saved", 30, undefined]);
});

test("a cancelled save keeps what has come, and changes nothing more", async () => {
  let release;
  const { device, saving, shown } = fresh((name) => name === "b" && new Promise((resolve) => (release = resolve)));
  const save = saving.start();
  await settle();
  saving.cancel();
  release();
  await save;
  assert.deepEqual(
    [shown(), device.fetched],
    [
      ["unsaved", 10, undefined],
      ["a", "b"],
    ],
  );
});

test("it is not called saved on a full device, or without its service worker", async () => {
  const full = fresh();
  full.device.hasRoom = false;
  await full.saving.start();
  assert.deepEqual(full.shown(), ["failed", 0, "no-room"]);

  const { saving, shown } = fresh(failAt("install", "forbidden"));
  await saving.start();
  saving.cancel();
  await saving.look();
  assert.deepEqual(shown(), ["unsaved", 30, undefined]);
});

test("a browser without caches says that it cannot save", async () => {
  const saving = new Saving({ survey: () => Promise.reject(new ReferenceError("caches is not defined")) });
  await saving.look();
  assert.equal(saving.state.phase, "impossible");
});
