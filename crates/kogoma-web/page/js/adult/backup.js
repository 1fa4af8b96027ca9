// Reads a backup into the store. Nothing that is here is removed.

import { allChildren, entryOf, freePictures, listChildren, ownership, soundChildren } from "../child/children.js";
import { Refusal } from "../core/requests.js";
import { BACKUP_FORMAT, entries, newId, read, storedNames, VERSION, write } from "../core/store.js";
import { childGames } from "../game/saved.js";

/** @import { Person } from "../child/children.js" */

/**
 * @typedef {object} Backup
 * @property {Map<string, Record<string, *>>} things By their entries' names.
 * @property {Person[]} children None if only a first child has played, of whom nothing was said.
 * @property {number} unreadable How many entries are damaged, or from a newer version.
 */

/** The adults' entries that a merge joins. Of the others, those that are here stay. */
const JOINED = ["trainer"];

/** @param {unknown} value */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {string} text
 * @returns {Backup}
 */
export function readBackup(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Refusal("bad-backup");
  }
  if (file?.format !== BACKUP_FORMAT || file.version !== VERSION || !isRecord(file.entries))
    throw new Refusal("bad-backup");
  const all = Object.entries(file.entries);
  const sound = all.filter(([, entry]) => entry?.version === VERSION && isRecord(entry.data));
  const things = new Map(sound.map(([name, { data }]) => [name, data]));
  const children = soundChildren(things.get("children")?.list);
  things.delete("children");
  // Two devices with one key would be one tablet to their club.
  for (const name of things.keys()) if (name.startsWith("tablet.")) things.delete(name);
  return { things, children, unreadable: all.length - sound.length };
}

/**
 * All that either has achieved: every key, every word of a list, and the larger number. Otherwise ours stays.
 * @param {*} ours
 * @param {*} theirs
 * @returns {*}
 */
function joined(ours, theirs) {
  const isWords = (/** @type {*} */ list) => Array.isArray(list) && list.every((word) => typeof word === "string");
  if (isWords(ours) && isWords(theirs)) return [...new Set([...ours, ...theirs])];
  if (typeof ours === "number" && typeof theirs === "number") return Math.max(ours, theirs);
  if (!isRecord(ours) || !isRecord(theirs)) return ours ?? theirs;
  return Object.fromEntries(Object.keys({ ...ours, ...theirs }).map((key) => [key, joined(ours[key], theirs[key])]));
}

function isListed() {
  return allChildren()[0].identity !== "";
}

function hasPlayed() {
  return storedNames().some(ownership) || childGames("").length > 0;
}

/**
 * Whether the backup is of a child who could be any of those here, or another.
 * @param {Backup} backup
 * @param {boolean} merges
 */
export function needsOwner({ things, children }, merges) {
  const isChilds = [...things].some(([name, thing]) => ownership(name) || thing.child === true);
  return isChilds && children.length === 0 && (allChildren().length > 1 || (merges && (isListed() || hasPlayed())));
}

/**
 * Lists the children who are new here.
 * @param {Person[]} theirs
 * @param {boolean} merges
 * @returns {Map<string, string>} From each one's id in the backup to her id here.
 */
function enrol(theirs, merges) {
  const takesFirst = theirs.some(({ id, identity }) => id === "" && identity !== "") && !merges;
  const isVacant = !isListed() && (takesFirst || !hasPlayed());
  const ours = isVacant ? [] : allChildren();
  const ids = new Map();
  for (const child of theirs) {
    let same = ours.find(({ identity }) => identity !== "" && identity === child.identity);
    if (!same) {
      const free = freePictures(ours);
      if (free.length === 0) throw new Refusal("too-many-children");
      const picture = free.includes(child.picture) ? child.picture : free[0];
      same = { ...child, id: isVacant && child.id === "" ? "" : newId(), picture };
      ours.push(same);
    }
    same.name = merges ? same.name || child.name : child.name || same.name;
    ids.set(child.id, same.id);
  }
  listChildren(ours);
  return ids;
}

/**
 * Of two copies of a game or an analysis, the later stays. To do this again changes nothing, so if it is
 * interrupted it can be repeated.
 * @param {Backup} backup
 * @param {boolean} merges Otherwise its progress and settings replace those here.
 * @param {string | null} [owner] Whose it is, if it lists no children; null for a new child's.
 */
export async function restore({ things, children }, merges, owner = allChildren()[0].id) {
  const stranger = { id: "", identity: "", picture: "", name: "" };
  const listed = children.length > 0 ? children : [stranger];
  const ids = children.length === 0 && owner !== null ? new Map([["", owner]]) : enrol(listed, merges);
  for (const [entry, theirs] of things) {
    const owned = ownership(entry);
    const id = ids.get(owned?.id ?? theirs.owner ?? "");
    if (owned && id === undefined) continue;
    const name = owned ? entryOf(owned.name, id ?? "") : entry;
    const ours = entries.get(name) === null ? null : read(name, /** @type {Record<string, *>} */ ({}));
    if ("updated" in theirs && !owned) {
      const hers = theirs.child === true && { owner: ours ? (ours.owner ?? "") : (id ?? allChildren()[0].id) };
      if (!(ours && ours.updated >= theirs.updated)) write(name, { ...theirs, ...hers });
    } else if (!ours || !merges) write(name, theirs);
    else if (owned || JOINED.includes(name)) write(name, joined(ours, theirs));
  }
  await entries.tidy();
}
