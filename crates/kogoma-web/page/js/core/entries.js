// Where the stored texts are. A write goes to localStorage, which takes it at once, so no reload can lose it.
// That is small, so older things move on to the archive. An entry leaves localStorage only when the archive has it,
// and localStorage's copy is the one that counts, so a move may be interrupted anywhere.

/** @import { Archive, Changes } from "./archive.js" */

export const PREFIX = "kogoma.";

/** How many dated things stay in localStorage. They are the ones that a tab may be changing. */
const RECENT = 20;

/** A mark in localStorage, which says that something has moved to the archive. It is no entry. */
const HAS_ARCHIVE = "#archive";

/** Fires `change` when anything has happened that a write or a removal here did not at once bring about. */
export class Entries extends EventTarget {
  /** What localStorage has refused, until it or the archive takes it. */
  #unsaved = /** @type {Map<string, string>} */ (new Map());
  /** A copy of the archive. Null marks what is removed. */
  #archived = /** @type {Map<string, string | null>} */ (new Map());
  #removed = /** @type {Set<string>} */ (new Set());
  #archive = /** @type {Archive | null} */ (null);
  #archiveWorks = false;
  #isLoaded = false;
  #tidied = Promise.resolve();
  #tidyIsDue = false;

  /** @param {Archive} archive */
  async attach(archive) {
    this.#archive = archive;
    archive.listen((changes) => {
      for (const [name, text] of changes) this.#archived.set(name, text);
      this.dispatchEvent(new Event("change"));
    });
    await this.#attempt(async () => {
      for (const [name, text] of await archive.load()) if (!this.#archived.has(name)) this.#archived.set(name, text);
      this.#isLoaded = true;
    });
    this.tidy();
  }

  /** Whether something is in memory alone, and will not be saved until there is room. */
  get isFull() {
    return this.#unsaved.size > 0 && !this.#archiveWorks;
  }

  /** Whether the archive holds things, and has not given them. */
  get isPartial() {
    return !this.#isLoaded && local(HAS_ARCHIVE) !== null;
  }

  names() {
    const archived = [...this.#archived].flatMap(([name, text]) => (text === null ? [] : name));
    return [...new Set([...this.#unsaved.keys(), ...localNames(), ...archived])];
  }

  /** @param {string} name */
  get(name) {
    return this.#unsaved.get(name) ?? local(name) ?? this.#archived.get(name) ?? null;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    if (setLocal(name, text)) this.#unsaved.delete(name);
    else this.#unsaved.set(name, text);
    this.tidy();
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(name);
    setLocal(name, null);
    this.#archived.set(name, null);
    this.#removed.add(name);
    // That may have made room.
    if (this.isFull) for (const [waiting, text] of this.#unsaved) this.set(waiting, text);
    this.tidy();
  }

  /** Brings the archive up to date, once the code that is now running has had its turn. */
  tidy() {
    if (this.#tidyIsDue) return this.#tidied;
    this.#tidyIsDue = true;
    this.#tidied = this.#tidied.then(() => {
      this.#tidyIsDue = false;
      return this.#move();
    });
    return this.#tidied;
  }

  async #move() {
    const archive = this.#archive;
    if (!archive) return;
    const names = [...new Set([...olderNames(), ...this.#unsaved.keys()])];
    const moving = names.map((name) => ({ name, text: this.get(name), replaces: local(name) }));
    const removed = [...this.#removed];
    /** @type {Changes} */
    const changes = removed.map((name) => [name, null]);
    for (const { name, text } of moving) changes.push([name, text]);
    if (changes.length === 0) return;
    this.#removed.clear();
    for (const [name, text] of changes) this.#archived.set(name, text);
    await this.#attempt(async () => {
      await archive.commit(changes).catch((error) => {
        for (const name of removed) this.#removed.add(name);
        throw error;
      });
      for (const { name, text, replaces } of moving) {
        if (local(name) === replaces) setLocal(name, null);
        if (this.#unsaved.get(name) === text) this.#unsaved.delete(name);
      }
      if (moving.length > 0) setLocal(HAS_ARCHIVE, "");
    });
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    this.#archiveWorks = await work().then(
      () => true,
      () => false,
    );
    this.dispatchEvent(new Event("change"));
  }
}

/** The dated things in localStorage, but for the latest. */
function olderNames() {
  const names = localNames();
  if (names.length <= RECENT) return [];
  const dated = names.map((name) => ({ name, date: Number(/"updated":(\d+)/.exec(local(name) ?? "")?.[1] ?? -1) }));
  const latestFirst = dated.filter(({ date }) => date >= 0).sort((a, b) => b.date - a.date);
  return latestFirst.slice(RECENT).map(({ name }) => name);
}

// Where storage is switched off, the mere mention of localStorage throws.

function localNames() {
  try {
    const names = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return names.filter((name) => name !== HAS_ARCHIVE);
  } catch {
    return [];
  }
}

/** @param {string} name */
function local(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text
 * @returns {boolean} Whether it was done.
 */
function setLocal(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}
