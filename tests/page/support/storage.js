// A localStorage for the page's logic, which is empty at the start of each test.

import { beforeEach } from "node:test";
import { remove, storedNames } from "../../../crates/kogoma-web/page/js/core/store.js";

class Storage {
  #room = Number.POSITIVE_INFINITY;

  /** From now on it holds this many characters. */
  limit(room) {
    this.#room = room;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const limited = Number.isFinite(this.#room);
    if (limited && Object.values({ ...this, [key]: text }).join("").length > this.#room) throw new Error("It is full.");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

globalThis.localStorage = new Storage();

beforeEach(() => {
  localStorage.limit(Number.POSITIVE_INFINITY);
  for (const name of storedNames()) remove(name);
});
