import { miniature } from "../board/miniature.js";
import { ask, variantInfo } from "../core/backend.js";
import { Query } from "../core/tasks.js";
import { component, h } from "../ui/html.js";
import { loneSide, viewRequest } from "./saved.js";

/** @import { VariantInfo, ViewRequest } from "#api" */
/** @import { SavedGame } from "./saved.js" */

/**
 * A list is of use without its pictures, so one that is refused is just left out.
 * @param {ViewRequest} request
 * @param {AbortSignal} signal
 */
function look(request, signal) {
  return Promise.all([variantInfo(request.game, signal), ask("view", request, signal)]).catch(() => null);
}

/** A saved game's board as it stands. */
export const thumbnail = component((signal) => {
  const looks = new Query(signal, look);
  return (/** @type {{game: SavedGame, faces: (variant: VariantInfo) => Faces}} */ { game, faces }) => {
    const [variant, position] = looks.of({ ...viewRequest(game), history: false }) ?? [];
    const bottom = loneSide(game) ?? "sente";
    return h(
      "span",
      { class: "thumbnail" },
      variant && position && miniature({ variant, position, bottom, faces: faces(variant) }),
    );
  };
});
