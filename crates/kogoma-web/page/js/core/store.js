// Everything is kept in localStorage, one key a thing, so that tabs don't overwrite each other's games.

import { redraw } from "./redraw.js";

const PREFIX = "kogoma.";
const VERSION = 1;

/** What could not be written, kept until the page closes so that it can still be exported. */
const unsaved = /** @type {Map<string, string>} */ (new Map());

/** The entries that were found to be from a newer version. */
const newer = /** @type {Set<string>} */ (new Set());

/** Fires `saved`, and `damaged` when an entry is set aside. */
export const storeEvents = new EventTarget();

/** @param {string} name */
function raw(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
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
 * @param {string} name
 * @param {string} text
 */
function put(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    storeEvents.dispatchEvent(new Event("saved"));
  } catch {
    unsaved.set(name, text);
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
  if (entry && entry.version > VERSION) newer.add(name);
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
    return Array.isArray(usual) ? Array.isArray(value) : value === null || typeof value === typeof usual;
  });
}

/** Why some changes are not being saved, for as long as that is so. */
export function storeTrouble() {
  if ([...unsaved.keys()].some((name) => !newer.has(name))) return "full";
  return newer.size > 0 ? "newer" : null;
}

/**
 * @param {string} name
 * @param {object} data
 */
export function write(name, data) {
  const text = JSON.stringify({ version: VERSION, data });
  if ((unwrap(raw(name))?.version ?? VERSION) > VERSION) newer.add(name);
  if (newer.has(name)) unsaved.set(name, text);
  else put(name, text);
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
  return {
    find,
    save,
    /** @param {Partial<T>} fields */
    add: (fields) => save({ ...structuredClone(blank), ...fields, id: newId() }),
    /** The latest first. */
    all: () =>
      storedNames()
        .flatMap((name) => (name.startsWith(prefix) ? (find(name.slice(prefix.length)) ?? []) : []))
        .sort((a, b) => b.updated - a.updated),
    /** @param {string} id */
    remove: (id) => remove(prefix + id),
  };
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  redraw();
  try {
    localStorage.removeItem(PREFIX + name);
    // That may have made room.
    for (const [waiting, text] of unsaved) if (!newer.has(waiting)) put(waiting, text);
  } catch {
    // Storage is switched off, so there was nothing to remove.
  }
}

export function storedNames() {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // Storage is switched off; the first write says so.
  }
  return [...names];
}

/**
 * Calls back when another tab changes an entry.
 * @param {string} name
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watch(name, changed, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + name && changed(), { signal });
}

export function exportAll() {
  const entries = storedNames().map((name) => [name, unwrap(raw(name)) ?? raw(name)]);
  return JSON.stringify({ format: "kogoma-backup", version: VERSION, entries: Object.fromEntries(entries) }, null, 1);
}

/**
 * Restores an export. Of two copies of a game the later stays.
 * @param {string} text
 * @returns {boolean} False, with nothing changed, if this is no export that we can read.
 */
export function importAll(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    return false;
  }
  if (backup?.format !== "kogoma-backup" || backup.version !== VERSION || !backup.entries) return false;
  for (const [name, value] of Object.entries(backup.entries)) {
    const entry = unwrap(JSON.stringify(value));
    const theirs = { updated: 0, ...entry?.data };
    if (entry?.version === VERSION && theirs.updated >= read(name, { updated: 0 }).updated) write(name, entry.data);
  }
  return true;
}
