import "./support/storage.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Refusal } from "../../crates/kogoma-web/page/js/core/requests.js";
import { Match } from "../../crates/kogoma-web/page/js/game/match.js";
import { games, unfinishedChildGames } from "../../crates/kogoma-web/page/js/game/saved.js";

const FRIENDS = { sente: "human", gote: "human" };
const COMPUTER = { sente: "human", gote: "3" };
const clockOf = (main, increment, byoyomi) => ({ left: { sente: main, gote: main }, increment, byoyomi });

/** A game in which the only legal move is the ply's number. */
function viewOf(attempts) {
  const plies = [...attempts, null].findIndex((usi, ply) => usi !== String(ply));
  const moves = [{ usi: String(plies), from: "1a", to: "1b", kind: "K", becomes: "K" }];
  return { plies, moves, turn: plies % 2 ? "gote" : "sente", board: {}, hands: {}, history: [], outcome: null };
}

/** Games on a clock that the test moves, over a line that it can slow, cut or have refuse. */
function table({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const line = { latency: 0, isCut: false, refuses: false, searches: 0 };
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const ask = async (operation, { game, attempts }, signal, onWait) => {
    if (operation === "reply") line.searches += 1;
    if (line.latency) await sleep(line.latency);
    for (let tries = 0; line.isCut && operation === "reply" && tries < 1000; tries++) {
      onWait?.("connection");
      await sleep(1000);
    }
    signal.throwIfAborted();
    if (line.refuses) throw new Refusal("internal");
    return operation === "view" ? viewOf(attempts) : { usi: String(game.moves.length) };
  };
  const pass = async (milliseconds) => {
    for (let left = milliseconds; left > 0; left -= 100) {
      await settle();
      mock.timers.tick(100);
    }
    await settle();
  };
  const open = async (game) => {
    const screen = new AbortController();
    const match = new Match(game.id ? games.find(game.id) : games.add(game), {
      ask,
      signal: screen.signal,
      pace: () => 0,
    });
    await match.open();
    await settle();
    return { match, leave: () => screen.abort(), move: () => match.play(match.view.moves[0]) };
  };
  return { line, pass, open };
}

test("a move is saved once, however often it is played before the answer comes", async (context) => {
  const { line, pass, open } = table(context);
  const { match } = await open({ players: FRIENDS });
  const [move] = match.view.moves;
  line.latency = 300;
  for (const wait of [100, 100, 500, 0]) {
    match.play(move);
    await pass(wait);
  }
  assert.deepEqual(games.find(match.game.id).moves, ["0"]);
});

test("a damaged game opens at its last legal move, and goes on", async (context) => {
  const { open } = table(context);
  for (const rest of [["1"], ["1", "2"], [null], [{}]]) {
    const { match, move } = await open({ players: FRIENDS, moves: ["0", "1", ...rest] });
    await move();
    assert.deepEqual(games.find(match.game.id).moves, ["0", "1", "2"]);
  }
});

test("the computer does not lose on time while the line is cut or slow", async (context) => {
  const { line, pass, open } = table(context);
  for (const fault of [{ isCut: true }, { latency: 20_000 }]) {
    const { match, move } = await open({ players: COMPUTER, clock: clockOf(0, 0, 10_000) });
    Object.assign(line, fault);
    move();
    await pass(39_000);
    Object.assign(line, { isCut: false, latency: 0 });
    await pass(2000);
    assert.deepEqual([match.game.moves, match.game.outcome], [["0", "1"], null]);
  }
});

test("byoyomi that is spent stays spent when the game is opened again", async (context) => {
  const { pass, open } = table(context);
  const first = await open({ players: FRIENDS, clock: clockOf(0, 0, 10_000) });
  await pass(7000);
  first.leave();
  await pass(60_000);
  const { match } = await open(first.match.game);
  assert.equal(match.clock.shown("sente"), 3000);
  await pass(3000);
  assert.deepEqual(match.game.outcome, { winner: "gote", reason: "time" });
});

test("an undo takes the increment back", async (context) => {
  const { pass, open } = table(context);
  const { match, move } = await open({ players: COMPUTER, clock: clockOf(60_000, 5000, 0) });
  for (const round of [1, 2, 3]) {
    await pass(1000);
    await move();
    assert.equal(match.game.clock.left.sente, 65_000 - round * 1000);
    await match.undo();
    assert.deepEqual(match.game.clock.left, { sente: 60_000 - round * 1000, gote: 60_000 });
  }
});

test("resigning after the flag has fallen leaves it a loss on time, even if the timer is late", async (context) => {
  const { pass, open } = table(context);
  for (const late of [false, true]) {
    const { match } = await open({ players: COMPUTER, clock: clockOf(0, 0, 10_000) });
    if (late) match.clock.stop();
    if (late) match.game.clock.spent = 10_000;
    else await pass(10_000);
    match.resign();
    assert.deepEqual(games.find(match.game.id).outcome, { winner: "gote", reason: "time" });
    assert.equal(match.canUndo, false);
  }
});

test("a position's hint is searched once, and lapses with the position", async (context) => {
  const { line, pass, open } = table(context);
  const { match, move } = await open({ players: FRIENDS });
  line.latency = 500;
  for (const wait of [200, 200, 500, 0]) {
    match.hint();
    await pass(wait);
  }
  assert.deepEqual([line.searches, match.hinted], [1, "0"]);
  move();
  await pass(600);
  match.hint();
  move();
  await pass(1000);
  assert.deepEqual([match.game.moves.length, match.hinted], [2, null]);
});

test("a refused reply stops the game until it is tried again", async (context) => {
  const { line, open } = table(context);
  const { match, move } = await open({ players: COMPUTER });
  line.refuses = true;
  await move();
  assert.equal(match.failure.code, "internal");
  line.refuses = false;
  await match.resume();
  assert.deepEqual([match.failure, match.game.moves], [null, ["0", "1"]]);
});

test("a second tab leaves the computer's move to the tab that plays", async (context) => {
  const { line, pass, open } = table(context);
  const playing = await open({ players: COMPUTER });
  const { match } = await open(playing.match.game);
  line.latency = 500;
  playing.move();
  for (let tick = 0; tick < 50; tick++) {
    match.follow();
    await pass(100);
  }
  assert.deepEqual([line.searches, match.game.moves], [1, ["0", "1"]]);
});

test("every unfinished game in which a child has moved is hers to carry on", () => {
  const add = (fields) => games.add({ child: true, players: COMPUTER, moves: ["0"], ...fields }).id;
  const handicap = "1k1/1p1/1P1/BKR w - 1";
  const kept = [add({}), add({ players: FRIENDS }), add({ start: handicap, moves: ["0", "1"] })];
  for (const other of [{ outcome: { winner: "sente" } }, { start: handicap }, { moves: [] }, { child: false }])
    add(other);
  assert.deepEqual(new Set(unfinishedChildGames().map(({ id }) => id)), new Set(kept));
});
