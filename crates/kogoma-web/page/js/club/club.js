// A club as the teacher or one tablet follows it.

import { t, term } from "../core/i18n.js";
import { follow, send } from "../online/server.js";
import { CLUB } from "../text/club.js";
import { ANIMALS } from "../text/tablet.js";
import { art, h } from "../ui/html.js";

/** @import { ClubAction, ClubState } from "#api" */
/** @import { Feed } from "../online/feed.js" */

export class Club {
  /**
   * @param {{id: string, key: string}} membership
   * @param {AbortSignal} signal
   */
  constructor({ id, key }, signal) {
    this.id = id;
    this.key = key;
    this.feed = /** @type {Feed<ClubState>} */ (follow(`clubs/${id}`, signal, key));
  }

  /** It is there once the feed is ready. */
  get state() {
    return /** @type {ClubState} */ (this.feed.state);
  }

  /** @param {ClubAction} body */
  async act(body) {
    this.feed.accept(await send(`clubs/${this.id}/actions`, { key: this.key, body }));
  }

  /** @param {number} id */
  pupil(id) {
    return this.state.pupils.find((pupil) => pupil.id === id);
  }

  /**
   * A child who has no name goes by her picture.
   * @param {number} id
   */
  nameOf(id) {
    const pupil = this.pupil(id);
    return pupil ? pupil.name || term(ANIMALS, pupil.animal) : t(CLUB.removed);
  }

  /**
   * A child's picture and name.
   * @param {number} id
   */
  badge(id) {
    return h("span", { class: "pupil" }, art(this.pupil(id)?.animal ?? "paws"), h("bdi", {}, this.nameOf(id)));
  }
}
