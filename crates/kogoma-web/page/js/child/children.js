// Who plays on this device, and whose each stored thing is.

import { forThisTab, newId, remove, stored, storedNames } from "../core/store.js";
import { PICTURE_NAMES } from "../text/child.js";

/**
 * @typedef {object} Person
 * @property {string} id Marks her entries and her games on this device. The first child's is empty.
 * @property {string} identity The same on every device, so that a backup finds her again.
 * @property {string} picture
 * @property {string} name
 */

/** No two children have the same picture, so this is also how many there can be. */
export const PICTURES = Object.keys(PICTURE_NAMES);

/** The first child, until there is anything to say of her. */
const UNLISTED = { id: "", identity: "", picture: PICTURES[0], name: "" };

/** The first child's entries that were named before there was a second. */
const UNMARKED = ["progress", "child-game"];

const register = stored("children", { list: /** @type {Person[]} */ ([]) });
const playing = forThisTab("child", /** @type {string | null} */ (null));

/**
 * @param {unknown} list
 * @returns {Person[]}
 */
export function soundChildren(list) {
  const isSound = (/** @type {*} */ child) => Object.keys(UNLISTED).every((key) => typeof child?.[key] === "string");
  return Array.isArray(list) ? list.filter(isSound) : [];
}

/** @returns {Person[]} At least one. */
export function allChildren() {
  const list = soundChildren(register.get().list);
  return list.length > 0 ? list : [{ ...UNLISTED }];
}

export function currentChild() {
  const all = allChildren();
  return all.find(({ id }) => id === playing.get()) ?? all[0];
}

/** Whether there are several children, and none has said in this tab that she is playing. */
export function needsChoice() {
  return allChildren().length > 1 && currentChild().id !== playing.get();
}

/** @param {string} id */
export function chooseChild(id) {
  playing.set(id);
}

export function freePictures(children = allChildren()) {
  return PICTURES.filter((picture) => !children.some((child) => child.picture === picture));
}

/** @param {Person[]} children */
export function listChildren(children) {
  register.set({ list: children.map((child) => ({ ...child, identity: child.identity || newId() })) });
}

/**
 * @param {string} picture
 * @returns {Person | null} Null if the picture is taken.
 */
export function addChild(picture) {
  if (!freePictures().includes(picture)) return null;
  const child = { id: newId(), identity: newId(), picture, name: "" };
  listChildren([...allChildren(), child]);
  return child;
}

/**
 * @param {string} id
 * @param {{picture?: string, name?: string}} change
 */
export function changeChild(id, change) {
  if (change.picture && !freePictures().includes(change.picture)) return;
  listChildren(allChildren().map((child) => (child.id === id ? { ...child, ...change } : child)));
}

/**
 * Removes a child with her entries. Her games are for game/saved.js to remove.
 * @param {string} id
 */
export function removeChild(id) {
  for (const entry of storedNames()) if (ownership(entry)?.id === id) remove(entry);
  listChildren(allChildren().filter((child) => child.id !== id));
}

/**
 * @param {string} name
 * @param {string} id
 */
export function entryOf(name, id) {
  return id === "" && UNMARKED.includes(name) ? name : `${name}@${id}`;
}

/**
 * Undoes `entryOf`; null for an entry that is no child's.
 * @param {string} entry
 */
export function ownership(entry) {
  const [, name, id] = UNMARKED.includes(entry) ? ["", entry, ""] : (/^([\w-]+)@(\w*)$/.exec(entry) ?? []);
  return name ? { name, id } : null;
}

/**
 * A stored object of which each child has her own. It is that of the child who is playing, and `of` gives any one's.
 * @template {object} T
 * @param {string} name
 * @param {T} defaults
 */
export function childStore(name, defaults) {
  const of = (/** @type {string} */ id) => stored(entryOf(name, id), defaults);
  return { ...stored(() => entryOf(name, currentChild().id), defaults), of };
}
