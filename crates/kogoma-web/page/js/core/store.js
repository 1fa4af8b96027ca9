// What the page keeps: one entry a thing, so that tabs don't overwrite each other's games.

import { Entries, PREFIX } from "./entries.js";
import { redraw } from "./redraw.js";

export const VERSION = 1;
export const BACKUP_FORMAT = "kogoma-backup";

export const entries = new Entries();
entries.addEventListener("change", redraw);

/** The entries from a newer version, each with any change to it, which lasts until the page is closed. */
const newer = /** @type {Map<string, string | null>} */ (new Map());

/** Fires `saved`, and `damaged` when an entry is set aside. */
export const storeEvents = new EventTarget();

/** @param {string} name */
function raw(name) {
  return newer.get(name) ?? entries.get(name);
}

/**
 * @param {string | null} text
 * @returns {{version: number, data: object} | null}
 */
function unwrap(text) {
  try {
    const entry = JSON.parse(text ?? "null");
    return Number.isInteger(entry?.version) && entry.data && typeof entry.data === "object" ? entry : null;
  } catch {
    return null;
  }
}

/**
 * Moves an entry that can't be used out of the way, into a place that an export includes.
 * @param {string} name
 */
function setAside(name) {
  const text = raw(name);
  remove(name);
  write(`damaged.${Date.now()}.${name}`, { text });
  storeEvents.dispatchEvent(new Event("damaged"));
}

/**
 * The stored fields over the default ones.
 * @template {object} T
 * @param {string} name
 * @param {T} defaults
 * @returns {T}
 */
export function read(name, defaults) {
  const text = raw(name);
  const entry = unwrap(text);
  if (entry && entry.version > VERSION) newer.set(name, null);
  else if (entry?.version === VERSION && fits(entry.data, defaults))
    return { ...structuredClone(defaults), ...entry.data };
  else if (text !== null) setAside(name);
  return structuredClone(defaults);
}

/**
 * Whether each field is the same sort of thing as its default, where both are something.
 * @param {object} data
 * @param {object} defaults
 */
function fits(data, defaults) {
  return Object.entries(defaults).every(([key, usual]) => {
    const value = Reflect.get(data, key);
    if (value === undefined || usual === null) return true;
    if (value === null) return typeof usual !== "object";
    return typeof value === typeof usual && Array.isArray(value) === Array.isArray(usual);
  });
}

/** Why some changes are not being saved, for as long as that is so. */
export function storeTrouble() {
  if (entries.isFull) return "full";
  return newer.size > 0 ? "newer" : null;
}

/**
 * @param {string} name
 * @param {object} data
 */
export function write(name, data) {
  const text = JSON.stringify({ version: VERSION, data });
  if ((unwrap(entries.get(name))?.version ?? VERSION) > VERSION) newer.set(name, text);
  else entries.set(name, text);
  storeEvents.dispatchEvent(new Event("saved"));
  redraw();
}

/**
 * A stored object. A change starts from a fresh read, so another tab's changes survive it.
 * @template {object} T
 * @param {string | (() => string)} entry
 * @param {T} defaults
 */
export function stored(entry, defaults) {
  const name = typeof entry === "string" ? () => entry : entry;
  return {
    get: () => read(name(), defaults),
    /** @param {Partial<T>} fields */
    set: (fields) => write(name(), { ...read(name(), defaults), ...fields }),
    /** @param {(value: T) => unknown} change */
    update(change) {
      const value = read(name(), defaults);
      change(value);
      write(name(), value);
    },
  };
}

/**
 * A value that lasts as long as the tab, through reloads.
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function forThisTab(name, initial) {
  let value = initial;
  try {
    value = JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null") ?? initial;
  } catch {
    // Storage is switched off.
  }
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      value = next;
      try {
        sessionStorage.setItem(PREFIX + name, JSON.stringify(next));
      } catch {
        // It then lasts until the page is closed.
      }
    },
  };
}

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/**
 * Many stored things of one kind, each in an entry of its own.
 * @template {{id: string, updated: number}} T
 * @param {string} kind
 * @param {T} blank
 * @param {(item: T) => unknown} [isSound] An item that is not is set aside.
 */
export function collection(kind, blank, isSound = () => true) {
  const prefix = `${kind}.`;
  /** @param {string} id */
  const find = (id) => {
    const item = read(prefix + id, blank);
    if (item.id !== id || id === "") return null;
    if (isSound(item)) return item;
    setAside(prefix + id);
    return null;
  };
  /** @param {T} item Its time is set to now. */
  const save = (item) => {
    item.updated = Date.now();
    write(prefix + item.id, item);
    return item;
  };
  const listed = /** @type {Map<string, {text: string | null, item: T | null}>} */ (new Map());
  /** A view may list thousands each time that it is drawn, so only what has changed is read again. */
  const list = (/** @type {string} */ name) => {
    const text = raw(name);
    if (listed.get(name)?.text !== text) listed.set(name, { text, item: find(name.slice(prefix.length)) });
    return listed.get(name)?.item ?? [];
  };
  return {
    find,
    save,
    /** @param {Partial<T>} fields */
    add: (fields) => save({ ...structuredClone(blank), ...fields, id: newId() }),
    /** The latest first. They are shared, so change only what `find` gives. */
    all: () =>
      storedNames()
        .flatMap((name) => (name.startsWith(prefix) ? list(name) : []))
        .sort((a, b) => b.updated - a.updated),
    /** @param {string} id */
    remove: (id) => remove(prefix + id),
  };
}

/** @param {string} name */
export function remove(name) {
  newer.delete(name);
  entries.remove(name);
  redraw();
}

export function storedNames() {
  return entries.names();
}

export function exportAll() {
  const all = storedNames().map((name) => [name, unwrap(entries.get(name)) ?? entries.get(name)]);
  return JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, entries: Object.fromEntries(all) }, null, 1);
}
