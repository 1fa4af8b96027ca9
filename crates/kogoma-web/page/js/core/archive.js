// IndexedDB, as a place for texts by name.

/** @typedef {[name: string, text: string | null][]} Changes Null removes an entry. */

/**
 * @typedef {object} Archive
 * @property {() => Promise<Changes>} load
 * @property {(changes: Changes) => Promise<void>} commit All of them reach the disk, or none.
 * @property {(hear: (changes: Changes) => void) => void} listen To what other tabs commit.
 */

const [DATABASE, STORE] = ["kogoma", "entries"];

/**
 * Each transaction has a connection of its own, since Safari drops those that lie idle.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  try {
    const transaction = opening.result.transaction(STORE, mode, { durability: "strict" });
    const result = work(transaction.objectStore(STORE));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return result;
  } finally {
    opening.result.close();
  }
}

/** @returns {Archive} */
export function browserArchive() {
  const tabs = new BroadcastChannel(DATABASE);
  return {
    async load() {
      const [names, texts] = await transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
      return names.result.map((name, index) => [String(name), texts.result[index]]);
    },
    async commit(changes) {
      await transact("readwrite", (store) => {
        for (const [name, text] of changes) text === null ? store.delete(name) : store.put(text, name);
      });
      tabs.postMessage(changes);
    },
    listen: (hear) => tabs.addEventListener("message", ({ data }) => hear(data)),
  };
}
