// Starts and opens games by link, and ties them to the browser.

import { opponent } from "../board/geometry.js";
import { chime } from "../core/audio.js";
import { ask, Refusal, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { redirect, remember } from "../core/routes.js";
import { ONLINE } from "../text/online.js";
import { farAddress, farGame, farGames, keep } from "./kept.js";
import { LiveGame } from "./live-game.js";
import { claim, follow, idFrom, send } from "./server.js";

/** @import { GameKeys, GameState, NewGame, SeatKey, Side } from "#api" */
/** @import { Feed } from "./feed.js" */
/** @import { FarGame } from "./kept.js" */

/** How often a running clock is drawn, and how long a sticker is shown, in milliseconds. */
const [TICK, STICKER_TIME] = [200, 4000];

/**
 * Gives the new game's address.
 * @param {NewGame} terms
 * @param {Side} side
 * @param {boolean} child
 */
export async function startByLink(terms, side, child) {
  const keys = /** @type {GameKeys} */ (await send("games", { body: terms }));
  const { key } = /** @type {SeatKey} */ (await claim(`games/${keys.id}/seat`, keys[side]));
  const record = farGame({ id: keys.id, child, sides: [side], key, invitation: keys[opponent(side)] });
  keep(record);
  return farAddress(record);
}

/**
 * Opens the game that an address names. Its `seat` is taken if it is still free, and otherwise we watch.
 * @param {import("../ui/shell.js").Visit} visit
 * @param {boolean} child
 */
export async function openByLink({ params, signal }, child) {
  const [id, invitation] = [idFrom(params), params.get("seat")];
  const record = farGames.find(id) ?? farGame({ id, child });
  let wasTaken = false;
  if (invitation && record.sides.length === 0) {
    try {
      const { side, key } = /** @type {SeatKey} */ (await claim(`games/${id}/seat`, invitation));
      keep(Object.assign(record, { sides: [side], key }));
    } catch (error) {
      wasTaken = error instanceof Refusal && error.code === "wrong-key";
      if (!wasTaken) throw error;
    }
  }
  signal.throwIfAborted();
  const session = await openLive(record, signal);
  remember(farAddress({ ...record, child }));
  return { session, remark: () => (wasTaken ? t(ONLINE.seatTaken) : ""), goOn: followRematch(session, child, signal) };
}

/**
 * Whoever is here when a rematch is agreed goes to it. Gives the way there for whoever comes later.
 * @param {Session} session
 * @param {boolean} child
 * @param {AbortSignal} signal
 */
function followRematch({ game, feed }, child, signal) {
  const goOn = () => {
    const { sides, key, owner } = game.record;
    const next = farGame({ id: game.state.rematch ?? "", child, owner, key, sides: sides.map(opponent) });
    if (sides.length > 0 && !farGames.find(next.id)) keep(next);
    redirect(farAddress(next));
  };
  if (!game.state.rematch) feed.addEventListener("change", () => game.state.rematch && goOn(), { signal });
  return goOn;
}

/** @typedef {Awaited<ReturnType<typeof openLive>>} Session */

/**
 * @param {FarGame} record
 * @param {AbortSignal} signal
 */
export async function openLive(record, signal) {
  const feed = /** @type {Feed<GameState>} */ (follow(`games/${record.id}`, signal));
  const first = await feed.ready().catch((error) => {
    if (feed.failure) farGames.remove(record.id);
    throw error;
  });
  const game = new LiveGame(record, { feed, ask, send, signal });
  const [variant] = await Promise.all([variantInfo(first, signal), game.open()]);
  signal.throwIfAborted();

  const session = {
    game,
    feed,
    variant,
    /** The one that has just been sent. */
    sticker: /** @type {GameState["sticker"]} */ (null),
    /** Whether the game has been won here, since it was opened. */
    cheers: false,
  };
  let before = first;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let fading;
  const notice = () => {
    const { outcome, sticker } = game.state;
    if (outcome && !before.outcome && record.sides.length > 0) {
      session.cheers = record.sides.some((side) => side === outcome.winner);
      chime(session.cheers ? "win" : "end");
    }
    if (sticker?.seq !== before.sticker?.seq) {
      session.sticker = sticker;
      clearTimeout(fading);
      fading = setTimeout(() => Object.assign(session, { sticker: null }) && redraw(), STICKER_TIME);
    }
    before = game.state;
  };
  feed.addEventListener("change", notice, { signal });
  const ticking = setInterval(() => game.state.clock?.running && redraw(), TICK);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return session;
}
