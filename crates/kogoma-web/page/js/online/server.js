// The routes of games and clubs, which only a server has.

import { Refusal } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { forThisTab } from "../core/store.js";
import { IS_SITE } from "../site/edition.js";
import { COMMON } from "../text/common.js";
import { listen } from "../ui/events.js";
import { report } from "../ui/notices.js";
import { Feed, refusalOf } from "./feed.js";

/** A connection that died in silence never fails, so a request is given up after this many milliseconds. */
const TIME_LIMIT = 15_000;

const nonce = forThisTab("nonce", "");
const feeds = /** @type {Set<{isCut: boolean}>} */ (new Set());
report("line", () => [...feeds].some(({ isCut }) => isCut) && { content: t(COMMON.offline), alarm: true });

/**
 * One attempt.
 * @param {string} path
 * @param {{key?: string, body?: object, method?: string}} [options]
 */
export async function request(path, { key, body, method = body ? "POST" : "GET" } = {}) {
  if (IS_SITE) throw new Refusal("no-server");
  // A key that was mangled on its way may hold what no header can.
  const headers = key ? { Authorization: `Bearer ${encodeURIComponent(key)}` } : undefined;
  const options = { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.timeout(TIME_LIMIT) };
  const response = await fetch(`api/v1/${path}`, options).catch(unreachable).finally(redraw);
  if (!response.ok) throw refusalOf(await response.json().catch(unreachable));
  return response;
}

/** @returns {never} */
function unreachable() {
  throw new Refusal("no-answer");
}

/**
 * @param {string} path
 * @param {{key?: string, body?: object, method?: string}} [options]
 * @returns {Promise<*>}
 */
export async function send(path, options) {
  return (await request(path, options)).json().catch(unreachable).finally(redraw);
}

/**
 * Trades an invitation for this device's own key. Asking again gives the same key, so a lost answer loses no seat.
 * @param {string} path
 * @param {string} invitation
 */
export function claim(path, invitation) {
  if (!nonce.get()) nonce.set(crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return send(path, { key: invitation, body: { nonce: nonce.get() } });
}

/**
 * An id from an address, which is about to become part of a route.
 * @param {URLSearchParams} params
 */
export function idFrom(params) {
  const id = params.get("id") ?? "";
  if (!/^\w{1,40}$/.test(id)) throw new Refusal("bad-address");
  return id;
}

/**
 * @template {{seq: number}} State
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {string} [key]
 * @returns {Feed<State>}
 */
export function follow(path, signal, key) {
  if (IS_SITE) throw new Refusal("no-server");
  signal.throwIfAborted();
  const url = new URL(`api/v1/${path}/live`, location.href).href.replace(/^http/, "ws");
  const feed = /** @type {Feed<State>} */ (new Feed(() => new WebSocket(url), signal, key));
  feeds.add(feed);
  signal.addEventListener("abort", () => feeds.delete(feed));
  listen("online", () => feed.check(), signal);
  document.addEventListener("visibilitychange", () => document.hidden || feed.check(), { signal });
  return feed;
}
