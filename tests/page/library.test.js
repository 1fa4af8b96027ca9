import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { unpack } from "../../crates/kogoma-web/page/js/analysis/address.js";
import { termsOfRetry } from "../../crates/kogoma-web/page/js/analysis/retry.js";
import { games } from "../../crates/kogoma-web/page/js/game/saved.js";
import * as insight from "../../crates/kogoma-web/page/js/library/insight.js";
import { Library } from "../../crates/kogoma-web/page/js/library/library.js";
import { PARCEL, piecesOf } from "../../crates/kogoma-web/page/js/library/parcels.js";

/** A back end whose files have a game to a line: sente, gote, moves, winner and date. Every third move is a fault. */
function backEnd() {
  const read = (line, index) => {
    const [sente, gote, moves, winner, date = ""] = line.split(",");
    if (!moves) return { error: { code: "bad-record", error: "no moves", line: index + 1 } };
    const headers = Object.entries({ 先手: sente, 後手: gote, 開始日時: date });
    const record = unpack({ variant: "dobutsu", rules: [], start: null, moves, headers, noted: [] });
    return { game: { identity: line, record, outcome: { winner: winner || null, reason: "capture" } } };
  };
  const digest = ({ moves }) => {
    const faults =
      moves[2]?.parent === 1 ? [{ ply: 3, side: "sente", kind: moves[2].usi, sfen: moves[0].usi, best: "z" }] : [];
    return { identity: "", turning_ply: null, faults };
  };
  const reviewed = [];
  const ask = async (operation, { files, records }, signal) => {
    signal.throwIfAborted();
    const lines = (file) => Buffer.from(file, "base64").toString().split("\n");
    if (operation === "import-all") return { files: files.map((file) => lines(file).map(read)) };
    if (operation === "export-all") return { texts: records.map(({ moves }) => (moves[1] ? "game\n" : null)) };
    reviewed.push(records[0]);
    ask.onReview?.();
    return { digests: [digest(records[0])] };
  };
  return { ask, reviewed, open: (signal = new AbortController().signal) => new Library(ask, signal) };
}

const file = (name, ...lines) => new File([lines.join("\n")], name);

async function libraryOf(...lines) {
  const library = backEnd().open();
  await library.add([file("a", ...lines)]);
  return library;
}

test("a game met twice is one, and what can't be read is named without stopping the rest", async () => {
  const library = await libraryOf("Aki,Ben,a.b");
  const huge = { name: "huge", size: 2 ** 30 };
  const adding = [library.add([file("b", "Aki,Ben,a.b", "oops", "Aki,Cy,a"), huge]), library.add([file("c", "oops")])];
  await Promise.all(adding);
  const { added, duplicates, mishaps } = library.receipt;
  assert.deepEqual([added, duplicates, library.entries.length, library.waiting], [1, 1, 2, 0]);
  const named = mishaps.map(({ file, game, refusal }) => [file, game, refusal.code].join());
  assert.deepEqual(named.sort(), ["b,2,bad-record", "c,,bad-record", "huge,,too-large"]);
  assert.deepEqual(await library.write(library.entries, "kif", new AbortController().signal), {
    text: "game\n",
    leftOut: 1,
  });
});

test("reviews go on from where they were stopped, and a game deleted meanwhile stays deleted", async () => {
  const [{ ask, reviewed, open }, leaving] = [backEnd(), new AbortController()];
  ask.onReview = () => reviewed.length === 2 && leaving.abort();
  await open(leaving.signal).add([file("a", "A,B,a", "A,B,b", "A,B,c", "A,B,d")]);
  const library = open();
  assert.equal(library.waiting, 2);
  ask.onReview = () => library.remove(library.entries.slice(3));
  await library.review();
  assert.deepEqual([reviewed.length, library.entries.length, library.waiting], [4, 3, 0]);
});

test("a large file is cut between its games, and its lines are counted", () => {
  const game = `[Event "x"]\n\n${"1. a b ".repeat(100)}*\n\n`;
  const pieces = piecesOf(Buffer.from(game.repeat(3000)));
  assert.ok(
    pieces.length > 1 && pieces.every(({ bytes }) => bytes.length <= PARCEL && bytes.length % game.length === 0),
  );
  assert.equal(Buffer.concat(pieces.map(({ bytes }) => bytes)).toString(), game.repeat(3000));
  assert.equal(pieces[1].linesAbove, (4 * pieces[0].bytes.length) / game.length);
});

test("a game played here is in the library while it is saved and finished", () => {
  const [players, outcome] = [
    { sente: "4", gote: "human" },
    { winner: "sente", reason: "time" },
  ];
  const game = games.add({ moves: ["a"], players, outcome });
  games.add({ moves: ["a"], players, outcome, child: true });
  const { open } = backEnd();
  const found = open().games.map(({ side, result, entry }) => [side, result, entry.record.noted[0][2].ending]);
  assert.deepEqual(found, [["gote", "loss", "time"]]);
  games.save({ ...game, outcome: null });
  assert.deepEqual(open().games, []);
});

test("she is the commonest name until she says otherwise, and her games are searched", async () => {
  const library = await libraryOf(
    "Aki,Ben,a,sente,2025/1/2",
    "Cy,ＡＫＩ,a,sente,2025年3月4日 9:05",
    "aki2,Di,a,,????.??.??",
  );
  const results = () => library.games.map(({ result, entry }) => [entry.date, result]);
  assert.deepEqual(results(), [
    ["2025-03-04 09:05", "loss"],
    ["2025-01-02", "win"],
    ["", null],
  ]);
  library.callHer(["aki", "aki2"]);
  assert.deepEqual(insight.scoreOf(library.games), { win: 1, draw: 1, loss: 1, games: 3, share: 0.5 });
  const found = (wanted) => insight.search(library.games, { words: "", ...wanted }).length;
  assert.deepEqual(
    [{ words: "ben 2025-01" }, { words: "aki" }, { result: "loss" }, { variant: "shogi" }].map(found),
    [1, 3, 1, 0],
  );
});

test("her results are told by day, month or year, whichever fits", async () => {
  const library = await libraryOf(
    ...Array.from({ length: 36 }, (_, n) => `A,B${n},a,sente,${2020 + Math.floor(n / 12)}/${(n % 12) + 1}/1`),
  );
  const periods = (n) => insight.overTime(library.games.slice(0, n)).map(({ period }) => period);
  assert.deepEqual(periods(2), ["2022-11-01", "2022-12-01"]);
  assert.deepEqual([periods(20).length, periods(20)[0]], [12, "2022-01"]);
  assert.deepEqual(periods(36), ["2020", "2021", "2022"]);
});

test("her openings and her mistakes are counted, and a position is one problem", async () => {
  const { games } = await libraryOf(
    "A,B,a.b.x,sente",
    "A,C,a.b.x,gote",
    "A,D,a.c.~1.b",
    "A,E,e.b.y,sente",
    "F,A,f.b.y",
  );
  const branches = insight.branchesOf(games, ["a"]).map(({ usi, played, share }) => [usi, played, share]);
  assert.deepEqual(branches, [
    ["b", 2, 0.5],
    ["c", 1, 0.5],
  ]);
  assert.deepEqual(insight.kindsOf(games), [
    { kind: "x", count: 2 },
    { kind: "y", count: 1 },
  ]);
  assert.deepEqual(
    insight.problemsOf(games).map(({ played, times }) => [played, times]),
    [
      ["x", 2],
      ["y", 1],
    ],
  );
});

test("a retry keeps the opponent, and the clock with its time restored", () => {
  const clock = { increment: 5000, byoyomi: 0, left: { sente: 0, gote: 900_000 }, earlier: [230_000, 299_000, 1] };
  assert.deepEqual(termsOfRetry({ players: { sente: "human", gote: "3" }, clock }, "sente"), {
    players: { sente: "human", gote: "3" },
    clock: { increment: 5000, byoyomi: 0, left: { sente: 300_000, gote: 300_000 } },
  });
  assert.deepEqual(termsOfRetry(null, "gote"), { players: { gote: "human", sente: "best" }, clock: null });
});
