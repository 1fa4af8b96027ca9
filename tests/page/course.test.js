import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { addChild, chooseChild } from "../../crates/kogoma-web/page/js/child/children.js";
import { Refusal } from "../../crates/kogoma-web/page/js/core/requests.js";
import { Drill } from "../../crates/kogoma-web/page/js/course/drill.js";
import {
  comingBack,
  examineGames,
  learning,
  misses,
  nextStop,
  problemAt,
  recordHelp,
  recordSolved,
  starsAt,
} from "../../crates/kogoma-web/page/js/course/learning.js";
import { STOPS, stopNamed } from "../../crates/kogoma-web/page/js/course/stops.js";
import { games } from "../../crates/kogoma-web/page/js/game/saved.js";

const { signal } = new AbortController();
const [CATCH, FREE, RUN] = STOPS;
const ids = (stops) => stops.map(({ id }) => id);

function solve(stop, count, { helped = false, now = 1 } = {}) {
  for (let n = 0; n < count; n++) {
    const { number } = problemAt(stop);
    if (helped) recordHelp(stop, number);
    recordSolved(stop, number, now);
  }
}

/** The stand-in back end finds, in a game, the ideas that are written as its moves. */
async function lose(...missed) {
  games.add({
    child: true,
    moves: ["", ...missed],
    players: { sente: "human", gote: "1" },
    outcome: { winner: "gote" },
  });
  const ask = async (_, { game }) => {
    if (game.moves.includes("damaged")) throw new Refusal("bad-move");
    return { mistakes: game.moves.slice(1).map((idea) => ({ idea })) };
  };
  await examineGames("", ask, signal);
}

test("problems get harder as she solves them unaided, and not before", () => {
  solve(CATCH, 3, { helped: true });
  assert.deepEqual([starsAt(learning.get(), CATCH), problemAt(CATCH).level], [1, 1]);
  const seen = [1, 2, 3, 4].map(() => {
    solve(CATCH, 3);
    return [starsAt(learning.get(), CATCH), problemAt(CATCH).level];
  });
  assert.deepEqual(seen.flat(), [1, 2, 2, 3, 3, 3, 3, 3]);
});

test("a reload brings the same problem, forgets no help, and counts nothing twice", () => {
  const problem = problemAt(FREE);
  recordHelp(FREE, problem.number);
  assert.deepEqual(problemAt(FREE), problem);
  recordSolved(FREE, problem.number);
  recordSolved(FREE, problem.number);
  assert.deepEqual([learning.get().solved, learning.get().unaided], [{ free: 1 }, {}]);
  assert.notEqual(problemAt(FREE).seed, problem.seed);
});

test("the next stop is the first without a star, and then the first with fewest", () => {
  for (const stop of STOPS) {
    assert.equal(nextStop(learning.get()), stop);
    solve(stop, 3);
  }
  solve(CATCH, 3);
  assert.equal(nextStop(learning.get()), FREE);
});

test("an idea that she misses in a game comes back, one for each game", async () => {
  for (const stop of [CATCH, FREE]) solve(stop, 3);
  await lose("free", "free", "fork");
  await lose("free", "catch");
  const counts = misses(learning.get()).map(({ stop, count }) => `${stop.id} ${count}`);
  assert.deepEqual(counts, ["free 2", "catch 1", "fork 1"]);
  assert.deepEqual(ids(comingBack(learning.get())), ["free", "catch"]);
  assert.equal(nextStop(learning.get()), FREE);
  solve(FREE, 3, { now: Date.now() + 1 });
  assert.deepEqual(ids(comingBack(learning.get())), ["catch"]);
  assert.equal(nextStop(learning.get()), RUN);
});

test("only her last ten games count, and a damaged one does no harm", async ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: 1000 });
  await lose("hen");
  for (let n = 0; n < 10; n++) {
    mock.timers.tick(1000);
    await lose(n === 0 ? "damaged" : "run");
  }
  assert.deepEqual(misses(learning.get()), [{ stop: RUN, count: 9, latest: 11_000 }]);
});

test("each child has her own stars", () => {
  solve(CATCH, 3);
  chooseChild(addChild("panda").id);
  assert.equal(nextStop(learning.get()), CATCH);
  chooseChild("");
  assert.equal(nextStop(learning.get()), FREE);
});

test("a stop with kanji takes its ideas in turn", () => {
  const stop = stopNamed("gold-silver");
  const first = problemAt(stop).idea;
  solve(stop, 1);
  assert.deepEqual([first, problemAt(stop).idea], ["dog", "cat"]);
});

test("a drill plays out a wrong move, takes it back, and follows a right one to its end", async () => {
  const move = (usi) => ({ usi, from: usi.slice(0, 2), to: usi.slice(2), kind: "K", becomes: "K", gains: null });
  const view = (played) => ({
    played,
    turn: "sente",
    board: { "1d": { kind: "K", side: "sente" } },
    hands: { sente: { P: 1 }, gote: {} },
    moves: ["1d1c", "1d2d"].map(move),
  });
  const answer = (usi, more) => ({ usi, fault: null, points_at: [], reply: null, next: [], ...more });
  const names = (en) => ({ names: { en } });
  const events = [];
  const drill = new Drill({
    game: { variant: "gorogoro" },
    variant: { pieces: { K: names("lion"), P: names("chick"), G: names("dog") } },
    ask: async (_, { game }) => view(game.moves),
    signal,
    pace: () => 0,
    onEvent: (event) => events.push(event),
  });
  const answers = [
    answer("1d1c", { reply: "1a1b", next: [answer("1d2d")] }),
    answer("1d2d", { fault: { flaw: "piece-left", piece: "G", line: ["3c3d"] } }),
    answer("P*1a", { fault: { flaw: "dead-drop", piece: null, line: [] } }),
  ];
  const play = (usi) => drill.play(drill.position.moves.find((offered) => offered.usi === usi));
  await drill.pose({ answers, task: ["", "Task"], praise: () => "Praise" });

  const wrong = drill.position.moves[1];
  await Promise.all([drill.play(wrong), drill.play(wrong)]);
  assert.deepEqual([drill.phase, drill.position.played], ["wrong", ["1d2d", "3c3d"]]);
  assert.equal(drill.speech.text, "After that, your dog gets caught.");
  drill.retry();
  await play("P*1a");
  assert.equal(drill.speech.text, "It could never move from there.");
  drill.retry();
  assert.deepEqual([drill.speech.text, drill.position.played], ["Task", []]);

  await play("1d1c");
  drill.hint();
  assert.deepEqual([drill.position.played, drill.arrows[0].to], [["1d1c", "1a1b"], "2d"]);
  await play("1d2d");
  assert.deepEqual([drill.phase, drill.speech.text], ["done", "Praise"]);
  assert.deepEqual(events, ["mistake", "mistake", "hint", "success"]);
});
