import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../crates/kogoma-web/page/js/core/requests.js";
import { parseRoute } from "../../crates/kogoma-web/page/js/core/routes.js";
import { games } from "../../crates/kogoma-web/page/js/game/saved.js";
import { Feed } from "../../crates/kogoma-web/page/js/online/feed.js";
import { farGame, farGames } from "../../crates/kogoma-web/page/js/online/kept.js";
import { LiveGame } from "../../crates/kogoma-web/page/js/online/live-game.js";
import { PostGame, startByPost } from "../../crates/kogoma-web/page/js/online/post-game.js";

const MOVE = { usi: "2c2b", from: "2c", to: "2b", kind: "P", becomes: "P" };
const view = async () => ({
  turn: "sente",
  board: {},
  hands: { sente: {}, gote: {} },
  moves: [MOVE],
  history: [],
  outcome: null,
});
const settle = () => new Promise(setImmediate);

function state(seq, moves = [], more = {}) {
  const turn = moves.length % 2 ? "gote" : "sente";
  return {
    seq,
    moves,
    turn,
    variant: "dobutsu",
    rules: [],
    start: null,
    outcome: null,
    vacant: [],
    take_backs: 0,
    ...more,
  };
}

/** A feed, with the sockets that it has opened, and a clock that the test moves. */
function line(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [sockets, life] = [[], new AbortController()];
  t.after(() => life.abort());
  const connect = () => {
    const sent = [];
    sockets.push({ sent, send: (text) => sent.push(text), close() {} });
    return sockets.at(-1);
  };
  const push = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  const wait = (milliseconds) => t.mock.timers.tick(milliseconds) ?? settle();
  return { feed: new Feed(connect, life.signal), sockets, push, wait, signal: life.signal };
}

/** Sente's game, whose requests get the given answers in turn. */
async function seated({ feed, signal }, answers, record = farGame({ id: "g", sides: ["sente"] })) {
  const posted = [];
  const send = async (_, { body }) => {
    posted.push(body);
    const answer = answers.shift();
    if (typeof answer === "string") throw new Refusal(answer);
    return answer;
  };
  return { game: await new LiveGame(record, { feed, signal, send, ask: view }).open(), posted };
}

test("a line that dies in silence is replaced, and an old state never follows a new one", async (t) => {
  const { feed, sockets, push, wait } = line(t);
  push(state(5));
  await wait(10_000);
  assert.deepEqual(sockets[0].sent, ["ping"]);
  await wait(8000);
  assert.ok(feed.isCut);
  await wait(250);
  push(state(4));
  assert.deepEqual([sockets.length, feed.isCut, feed.state.seq], [2, false, 5]);
  push({ code: "not-found" });
  await wait(60_000);
  assert.deepEqual([sockets.length, feed.failure.code], [2, "gone"]);
});

test("a move is sent until it is answered, and a second tap sends nothing", async (t) => {
  const wire = line(t);
  wire.push(state(0));
  const { game, posted } = await seated(wire, ["no-answer", "full", state(1, ["2c2b"])]);
  game.play(MOVE);
  game.play(MOVE);
  await settle();
  await wire.wait(1000);
  assert.deepEqual([game.trouble.code, game.position.board["2b"].kind], ["full", "P"]);
  await wire.wait(1000);
  await wire.wait(1000);
  assert.deepEqual(posted, Array(3).fill({ ply: 1, usi: "2c2b" }));
  assert.deepEqual([game.trouble, farGames.find("g").pending], [null, null]);
});

for (const [name, now, sends] of [
  ["is sent after a reload", state(0), 1],
  ["is dropped if it had arrived", state(2, ["2c2b", "1a2b"]), 0],
  ["is dropped if it had arrived and was taken back", state(3, [], { take_backs: 1 }), 0],
]) {
  test(`an unanswered move ${name}`, async (t) => {
    const wire = line(t);
    wire.push(now);
    const record = farGame({ id: "g", sides: ["sente"], pending: { ply: 1, usi: "2c2b", takeBacks: 0 } });
    const { posted } = await seated(wire, [state(1, ["2c2b"])], record);
    await settle();
    assert.deepEqual([posted.length, record.pending], [sends, null]);
  });
}

test("a player keeps a finished game once, and a watcher keeps nothing", async (t) => {
  const wire = line(t);
  wire.push(state(0));
  await seated(wire, []);
  await seated(wire, [], farGame({ id: "watched" }));
  const outcome = { winner: "gote", reason: "time" };
  wire.push(state(1, ["2c2b"], { outcome }));
  assert.deepEqual(
    games.all().map((game) => [game.id, game.outcome]),
    [["far-g", outcome]],
  );
  games.remove("far-g");
  wire.push(state(2, ["2c2b"], { outcome }));
  assert.deepEqual(games.all(), []);
});

function byPost(address, look = view) {
  const { params } = parseRoute(address);
  return PostGame.open(params.get("id"), params, false, look);
}

test("a letter opens as the other's turn, and an old or damaged one undoes nothing", async () => {
  const first = await byPost(startByPost({ variant: "shogi", rules: ["repetition=3"], start: null }, "sente", false));
  assert.equal(first.address, null);
  await Promise.all([first.play({ usi: "8h2b+" }), first.play({ usi: "8h2b+" })]);
  farGames.remove(first.record.id);

  const second = await byPost(first.address);
  assert.deepEqual([second.record.moves, second.record.rules, second.takesMove], [["8h2b+"], ["repetition=3"], true]);
  await second.play({ usi: "3a2b" });
  assert.equal((await byPost(first.address)).address, second.address);
  await assert.rejects(byPost(`${second.address}.9z`, () => Promise.reject(new Refusal("bad-move"))));
  assert.deepEqual(farGames.find(second.record.id).moves, ["8h2b+", "3a2b"]);
});

test("a resignation travels by post", async () => {
  const loser = await byPost("#/online/post?id=p&variant=dobutsu&moves=2c2b");
  loser.resign();
  farGames.remove("p");
  const winner = await byPost(loser.address);
  assert.deepEqual([winner.record.outcome, winner.address], [{ winner: "sente", reason: "resignation" }, null]);
});
