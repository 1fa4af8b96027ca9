import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Play } from "../../crates/kogoma-web/page/js/child/play.js";
import { countGame, ladder, nextStep, progress, recordStep } from "../../crates/kogoma-web/page/js/child/progress.js";
import { handicapsOf, wishes } from "../../crates/kogoma-web/page/js/child/wishes.js";
import { games } from "../../crates/kogoma-web/page/js/game/saved.js";

const against = (level) => games.add({ child: true, players: { sente: "human", gote: level } });
const end = (game, winner) => countGame(Object.assign(game, { outcome: { winner, reason: "capture" } }));

test("a win suggests the next opponent, and three lost games the one before", () => {
  end(against("2"), "sente");
  assert.deepEqual(ladder("dobutsu"), { beaten: ["2"], suggested: 2, losses: 0 });
  for (const _ of [1, 2, 3]) end(against("3"), "gote");
  assert.deepEqual(ladder("dobutsu"), { beaten: ["2"], suggested: 1, losses: 0 });
});

test("a game that is undone and lost again counts once, and a win takes the loss's place", () => {
  end(against("1"), "sente");
  const game = against("2");
  for (const _ of [1, 2, 3]) end(game, "gote");
  assert.deepEqual(ladder("dobutsu"), { beaten: ["1"], suggested: 1, losses: 1 });
  end(game, "sente");
  end(game, "gote");
  assert.deepEqual(ladder("dobutsu"), { beaten: ["1", "2"], suggested: 2, losses: 0 });
});

test("a loss that the first release counted is not counted again after an undo", () => {
  const game = Object.assign(against("1"), { outcome: { winner: "gote", reason: "capture" } });
  new Play({ game }, {});
  end(game, "gote");
  assert.equal(ladder("dobutsu").losses, 0);
});

test("a lesson is taken up at its next step, and starts afresh once it is finished", () => {
  const lesson = { id: "lion", steps: [{}, {}, {}] };
  for (const step of [0, 1, 0]) recordStep(lesson, step);
  assert.equal(nextStep(lesson), 2);
  recordStep(lesson, 2);
  assert.deepEqual([nextStep(lesson), progress.get().lessons], [0, ["lion"]]);
});

test("handicaps that rest the same animals are offered as one", () => {
  const [left, right, rook] = ["L", "L", "R"].map((kind, name) => ({ name: String(name), removed: [kind] }));
  wishes.set({ handicap: right.name });
  assert.deepEqual(handicapsOf({ handicaps: [left, right, rook] }), { offered: [left, rook], chosen: left });
});
