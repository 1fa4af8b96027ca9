// Ties a match to the browser: the back end, other tabs, and the page's coming and going.

import { motionTime } from "../board/animation.js";
import { ask, variantInfo } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { entries } from "../core/store.js";
import { COMMON } from "../text/common.js";
import { listen } from "../ui/events.js";
import { toast } from "../ui/notices.js";
import { Match } from "./match.js";

/** @import { LegalMove } from "#api" */
/** @import { SavedGame } from "./saved.js" */

/**
 * @param {SavedGame} game
 * @param {AbortSignal} signal
 * @param {(game: SavedGame) => void} onEnd
 */
export async function openMatch(game, signal, onEnd) {
  const variant = await variantInfo(game, signal);
  const pace = (/** @type {LegalMove} */ move) => motionTime(move, game.child) + (game.child ? 450 : 200);
  const match = new Match(game, { ask, signal, pace, onEnd });
  await match.open();
  const follow = () => match.follow() && toast(t(COMMON.otherTab));
  listen("storage", follow, signal);
  entries.addEventListener("change", follow, { signal });
  listen("pagehide", () => match.rest(), signal);
  listen("pageshow", (event) => event.persisted && !match.follow() && match.resume(), signal);
  match.follow();
  return { match, variant };
}
