import "./support/storage.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { needsOwner, readBackup, restore } from "../../crates/kogoma-web/page/js/adult/backup.js";
import * as children from "../../crates/kogoma-web/page/js/child/children.js";
import { ladder, progress } from "../../crates/kogoma-web/page/js/child/progress.js";
import { settings } from "../../crates/kogoma-web/page/js/core/settings.js";
import { exportAll, remove, storedNames } from "../../crates/kogoma-web/page/js/core/store.js";
import { childGames, games, newGame } from "../../crates/kogoma-web/page/js/game/saved.js";

const { addChild, allChildren, changeChild, chooseChild, needsChoice, PICTURES, removeChild } = children;
const RELEASED = readFileSync(new URL("../browser/released/child.json", import.meta.url), "utf8");
const SIX_LESSONS = JSON.parse(RELEASED).entries.progress.data.lessons;
const course = children.childStore("course", { level: 0 });

/** Each child's picture, lessons, level and number of games. */
const everybody = () =>
  allChildren().map(({ id, picture }) => [
    picture,
    progress.of(id).get().lessons,
    course.of(id).get().level,
    childGames(id).length,
  ]);

function play(id, lessons, level) {
  chooseChild(id);
  progress.set({ lessons });
  course.set({ level });
  newGame({ child: true, moves: ["2c2b"] });
}

/** Exports this device, and becomes an empty one. */
function changeDevice() {
  const backup = readBackup(exportAll());
  for (const name of storedNames()) remove(name);
  return backup;
}

test("what the first release saved is the first child's, and a brother starts afresh", () => {
  for (const [name, entry] of Object.entries(JSON.parse(RELEASED).entries))
    localStorage.setItem(`kogoma.${name}`, JSON.stringify(entry));
  assert.equal(needsChoice(), false);
  const brother = addChild("panda");
  assert.equal(needsChoice(), true);
  play(brother.id, ["hen"], 2);
  assert.deepEqual(everybody(), [
    ["rabbit", SIX_LESSONS, 0, 3],
    ["panda", ["hen"], 2, 1],
  ]);
  assert.equal(ladder("dobutsu").suggested, 0);
  chooseChild("");
  assert.equal(ladder("dobutsu").suggested, 1);
});

test("no two children have one picture, and to remove one leaves the other's things", () => {
  play("", ["lion"], 1);
  const brother = addChild("panda");
  play(brother.id, ["hen"], 2);
  changeChild("", { picture: "panda" });
  assert.deepEqual([addChild("panda"), allChildren()[0].picture], [null, "rabbit"]);
  removeChild("");
  assert.deepEqual(everybody(), [["panda", ["hen"], 2, 1]]);
  assert.deepEqual([progress.of("").get().lessons, course.of("").get().level], [[], 0]);
});

test("a merge adds the other tablet's children, once, and finds them again on the way back", async () => {
  play("", ["lion"], 1);
  play(addChild("panda").id, ["hen"], 2);
  settings.set({ undo: false });
  const first = changeDevice();

  play("", ["drop"], 3);
  settings.set({ hints: false });
  for (const _ of [1, 2]) await restore(first, true);
  assert.deepEqual(everybody(), [
    ["rabbit", ["drop"], 3, 1],
    ["cat", ["lion"], 1, 1],
    ["panda", ["hen"], 2, 1],
  ]);
  assert.deepEqual([settings.get().undo, settings.get().hints], [true, false]);
  play(allChildren()[1].id, ["chick"], 5);
  const second = changeDevice();

  await restore(first, false);
  await restore(second, true);
  assert.deepEqual(everybody(), [
    ["rabbit", ["lion", "chick"], 5, 2],
    ["panda", ["hen"], 2, 1],
    ["cat", ["drop"], 3, 1],
  ]);
});

test("a backup of a lone child goes to whom the grown-up says", async () => {
  const backup = readBackup(RELEASED);
  assert.equal(needsOwner(backup, true), false);
  play("", ["hen"], 1);
  assert.deepEqual([needsOwner(backup, true), needsOwner(backup, false)], [true, false]);
  const before = changeDevice();
  const outcomes = [
    [true, "", [["rabbit", ["hen", ...SIX_LESSONS], 1, 4]]],
    [false, undefined, [["rabbit", SIX_LESSONS, 1, 4]]],
    [
      true,
      null,
      [
        ["rabbit", ["hen"], 1, 1],
        ["cat", SIX_LESSONS, 0, 3],
      ],
    ],
  ];
  for (const [merges, owner, expected] of outcomes) {
    await restore(before, false);
    await restore(backup, merges, owner);
    assert.deepEqual(everybody(), expected);
    changeDevice();
  }
});

test("of two copies of a game the later stays", async () => {
  const backup = readBackup(RELEASED);
  await restore(backup, false);
  const game = games.find("my3g27bmu6f5");
  for (const [lead, plies] of [
    [1, 0],
    [-1, 7],
  ]) {
    const data = { ...game, moves: [], updated: game.updated + lead };
    localStorage.setItem(`kogoma.game.${game.id}`, JSON.stringify({ version: 1, data }));
    await restore(backup, false);
    assert.equal(games.find(game.id).moves.length, plies);
  }
});

test("a file that is no backup, or brings too many children, changes nothing", async () => {
  for (const text of ["", "null", "[]", RELEASED.slice(0, 200), RELEASED.replace('"version": 1', '"version": 2')])
    assert.throws(() => readBackup(text), { code: "bad-backup" });
  for (const picture of PICTURES.slice(1)) play(addChild(picture).id, ["hen"], 1);
  const crowd = changeDevice();
  play("", ["lion"], 1);
  const before = exportAll();
  await assert.rejects(restore(crowd, true), { code: "too-many-children" });
  assert.equal(exportAll(), before);
});
