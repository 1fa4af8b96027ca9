import { ask, variantInfo } from "../core/backend.js";
import { remember, reopen } from "../core/routes.js";
import { listen } from "../ui/events.js";
import { farAddress } from "./kept.js";
import { PostGame } from "./post-game.js";
import { idFrom } from "./server.js";

/**
 * Opens the game by post that an address holds or names.
 * @param {import("../ui/shell.js").Visit} visit
 * @param {boolean} child
 */
export async function openByPost({ params, signal }, child) {
  const game = await PostGame.open(idFrom(params), params, child, ({ variant, rules, start, moves }) =>
    ask("view", { game: { variant, rules, start, moves }, history: true }, signal),
  );
  const variant = await variantInfo(game.record, signal);
  remember(farAddress({ ...game.record, child }));
  listen("storage", () => game.isStale && reopen(), signal);
  return { game, variant };
}
