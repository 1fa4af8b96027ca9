import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { addressOf, recordFrom } from "../../crates/kogoma-web/page/js/analysis/address.js";
import { Draft } from "../../crates/kogoma-web/page/js/analysis/draft.js";
import { analyses, keptAnalyses } from "../../crates/kogoma-web/page/js/analysis/kept.js";
import { Tree } from "../../crates/kogoma-web/page/js/analysis/tree.js";
import { Work } from "../../crates/kogoma-web/page/js/analysis/work.js";
import { Workbench } from "../../crates/kogoma-web/page/js/analysis/workbench.js";
import { parseRoute } from "../../crates/kogoma-web/page/js/core/routes.js";
import { write } from "../../crates/kogoma-web/page/js/core/store.js";

const recordAt = (address) => recordFrom(parseRoute(address).params);
const workOn = (moves, noted = []) => new Work(recordAt(`#/analyse?moves=${moves}&notes=${JSON.stringify({ noted })}`));
const movesOf = (work) => parseRoute(addressOf(work.snapshot)).params.get("moves");
const steps = (...moves) => moves.map((usi) => ({ usi }));
const RESIGNED = [[2, "", { ending: "resignation", winner: "gote" }]];

test("a link of the first release gives its tree, and the tree gives the same link", () => {
  const notes = encodeURIComponent('{"headers":[["先手","山"]],"noted":[[2,"a & b",{"millis":7000}]]}');
  const link = `#/analyse?variant=shogi&rules=impasse=off&moves=7g7f.3c3d.8h2b%2B.~1.8c8d&notes=${notes}&at=2`;
  const work = new Work(recordAt(link), { at: 2 });
  assert.deepEqual([work.node.usi, work.node.comment], ["3c3d", "a & b"]);
  assert.equal(decodeURIComponent(addressOf(work.snapshot)), decodeURIComponent(link));
  for (const bad of ["moves=a.~2.b", "moves=a.~x", "notes=%7B", 'moves=a&notes={"noted":[[5,"x"]]}'])
    assert.throws(() => recordAt(`#/analyse?${bad}`), { code: "bad-address" });
});

test("a line of many thousand moves needs no deep stack", () => {
  const moves = Array.from({ length: 20_000 }, (_, index) => ({ parent: index ? index - 1 : null, usi: "a" }));
  assert.equal(new Tree({ variant: "shogi", moves }).flatten().moves.length, moves.length);
});

test("moves played after a resignation are a variation, and can become the main line", () => {
  const work = workOn("a.b", RESIGNED);
  work.play(steps("c"));
  const { extra } = work.tree.flatten().moves[1];
  assert.deepEqual([extra.ending, extra.winner, extra.ending_place], ["resignation", "gote", undefined]);
  work.promote();
  assert.equal(new Tree(work.tree.flatten()).flatten().moves[1].extra.ending_place, 1);
});

test("undo puts back a branch with its comments and its place, and keeps what was added since", () => {
  const work = workOn("a.b.c.~1.d", [[3, "deep"]]);
  work.step(-1);
  work.cut();
  work.play(steps("e"));
  work.promote();
  assert.equal(movesOf(work), "a.e.~1.d");
  work.save();
  const [kept] = keptAnalyses();
  const reopened = new Work(kept.record, { ...kept, kept });
  reopened.undo();
  reopened.undo();
  assert.equal(movesOf(reopened), "a.b.c.~1.d.~1.e");
  assert.equal(reopened.tree.flatten().moves[2].comment, "deep");
  assert.equal(reopened.canUndo, false);
});

test("opening other positions never costs an analysis that was worked on", () => {
  const mine = workOn("a");
  mine.annotate("mine");
  mine.save();
  const next = workOn("b");
  assert.equal(next.replaced, mine.id);
  for (let n = 0; n < 20; n++) workOn(`m${n}`).save();
  assert.equal(analyses.find(mine.id).record.moves[0].comment, "mine");
  assert.equal(keptAnalyses().length, 6);
});

test("two tabs on one analysis keep the changes of both", () => {
  workOn("a").save();
  const tabs = [workOn("a"), workOn("a")];
  for (const [index, tab] of tabs.entries()) {
    tab.annotate(`tab ${index}`);
    tab.save();
  }
  const comments = keptAnalyses().map(({ record }) => record.moves[0].comment);
  assert.deepEqual(comments.sort(), ["tab 0", "tab 1"]);
});

test("the one analysis that the first release kept joins the others, once", () => {
  const moves = [{ parent: null, usi: "2c2b", comment: "old" }];
  write("analysis", {
    record: { variant: "dobutsu", rules: [], start: null, headers: [], outcome: null, moves },
    at: 1,
  });
  keptAnalyses();
  const found = keptAnalyses().map(({ record, at, own }) => [record.moves, at, own]);
  assert.deepEqual(found, [[moves, 1, true]]);
});

test("the result shown is that of the line in view", async () => {
  const mated = { winner: "sente", reason: "capture" };
  const ask = async (_, { game }) => ({ moves: [], outcome: game.moves.at(-1) === "wins" ? mated : null });
  const work = workOn("a.b.~1.wins", RESIGNED);
  const bench = new Workbench(work, {}, { ask, signal: new AbortController().signal, changed() {} });
  const resultAfter = async (act) => {
    bench.change(act);
    bench.result;
    await settle();
    return bench.result;
  };
  assert.deepEqual(await resultAfter(() => work.step(-1)), { winner: "gote", reason: "resignation" });
  assert.deepEqual(await resultAfter(() => work.play(steps("wins"))), mated);
  assert.equal(await resultAfter(() => work.play(steps("other"), work.node.parent)), null);
  assert.equal(await resultAfter(() => work.play(steps("b", "on"), work.node.parent)), null);
});

test("the editor carries a piece to a hand unpromoted, keeps a king out of it, and undoes each step", () => {
  const board = { "1a": { side: "gote", kind: "+P" }, "2a": { side: "gote", kind: "K" } };
  const draft = new Draft({ turn: "sente", board, hands: { sente: {}, gote: {} } }, ["P"]);
  const first = draft.layout;
  for (const place of ["1a", "sente:P", "2a", "sente:P"]) draft.press(place);
  assert.deepEqual([Object.keys(draft.layout.board), draft.layout.hands.sente], [["2a"], { P: 1 }]);
  draft.undo();
  assert.deepEqual([draft.layout, draft.canUndo], [first, false]);
});
