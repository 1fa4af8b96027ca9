import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { write } from "../../crates/kogoma-web/page/js/core/store.js";
import { Quiz } from "../../crates/kogoma-web/page/js/practice/quiz.js";
import { answer, miss, sortCards } from "../../crates/kogoma-web/page/js/practice/schedule.js";
import { count, tally } from "../../crates/kogoma-web/page/js/practice/tally.js";

const [MINUTE, DAY] = [60_000, 86_400_000];
const card = { sfen: "a" };

test("a known card rests ever longer, and knowing it early proves nothing", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: DAY });
  for (const days of [1, 3, 7, 16, 35, 90, 90]) {
    answer(card);
    answer(card);
    assert.equal(sortCards([card]).nextDue, Date.now() + days * DAY);
    mock.timers.tick(days * DAY);
    assert.deepEqual(sortCards([card]).due, [card]);
  }
});

test("a missed card stays missed until it is answered, and then returns in a minute", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: DAY });
  write("trainer", { plies: 60, boxes: { a: { box: 3, due: 5 }, b: { box: 1, due: 2 } } });
  miss(card);
  assert.equal(sortCards([{ sfen: "b" }, card]).due[0], card);
  answer(card);
  const { known, nextDue } = sortCards([card]);
  assert.deepEqual([known, nextDue], [0, DAY + MINUTE]);
});

test("a puzzle counts once, and a miss ends the streak even if the puzzle is then skipped", () => {
  write("puzzles", { plies: 3, theme: "far-rank-chick", solved: 5, streak: 5 });
  const after = (sfen, event) => {
    count(sfen, event);
    return [tally.get().solved, tally.get().streak];
  };
  assert.deepEqual(after("a", "solved"), [6, 6]);
  assert.deepEqual(after("a", "solved"), [6, 6]);
  assert.deepEqual(after("a", "missed"), [6, 6]);
  assert.deepEqual(after("b", "missed"), [6, 0]);
  assert.deepEqual(after("c", "solved"), [7, 1]);
  assert.deepEqual(after("b", "solved"), [8, 1]);
});

/** A quiz on a position with a quick win, a slow win and a loss. */
async function posed() {
  const ranked = [
    { usi: "quick", notation: "quick", result: "win", plies: 3 },
    { usi: "slow", notation: "slow", result: "win", plies: 7 },
    { usi: "bad", notation: "bad", result: "loss", plies: 2 },
  ];
  const moves = ranked.map(({ usi }) => ({ usi, from: "1a", to: usi }));
  const view = { turn: "gote", board: {}, hands: {}, moves, history: [], outcome: null };
  const heard = [];
  const quiz = new Quiz({
    ask: async (operation) => (operation === "view" ? view : { moves: ranked }),
    signal: new AbortController().signal,
    wait: async () => {},
    onMiss: () => heard.push("miss"),
    onRight: (slower) => heard.push(slower?.values ?? "right"),
  });
  await quiz.begin(async () => ({ game: { variant: "dobutsu" }, remark: null }));
  return { quiz, heard, view, play: (usi) => quiz.play(moves.find((move) => move.usi === usi)) };
}

test("a wrong move is a miss at once and is taken back, and a move made twice counts once", async () => {
  const { quiz, heard, view, play } = await posed();
  const judged = [play("bad"), play("bad")];
  assert.deepEqual([heard, quiz.takesMove], [["miss"], false]);
  await Promise.all(judged);
  assert.deepEqual([quiz.position, quiz.game.moves, quiz.takesMove], [view, [], true]);
  assert.match(quiz.remark.phrase.at(-1), /your opponent replies/);
  await play("slow");
  await play("slow");
  assert.deepEqual(heard, ["miss", { move: "quick", n: 4 }]);
});

test("a hint is a miss, and there is none once the question is answered", async () => {
  const { quiz, heard, play } = await posed();
  quiz.reveal();
  assert.equal(quiz.arrows[0].to, "quick");
  await play("quick");
  quiz.reveal();
  assert.deepEqual([heard, quiz.arrows], [["miss", "right"], []]);
});
