// The decks in IndexedDB, and the sticker model.
//
// A deck's entry names its files' contents, which never change once they are written. So a save takes effect in one
// step, when the entry is replaced, and a tab whose `revision` is out of date is turned away.

/**
 * @import { Content } from "./orders.js"
 * @typedef {{id: string, name: string, changed: number, revision: number, files: Map<string, string>}} Entry
 */

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

async function connect() {
  const request = indexedDB.open("rondel", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("decks", { keyPath: "id" });
    request.result.createObjectStore("contents");
  };
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * Ends when all is written.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(decks: IDBObjectStore, contents: IDBObjectStore) => Result | Promise<Result>} work
 */
async function transact(mode, work) {
  const transaction = (await (connection ??= connect())).transaction(["decks", "contents"], mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = async () => work(transaction.objectStore("decks"), transaction.objectStore("contents"));
  return (await Promise.all([working(), ended]))[0];
}

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The last changed first. @returns {Promise<Entry[]>} */
export async function entries() {
  const all = await transact("readonly", (decks) => result(decks.getAll())).catch(() => []);
  return all.sort((a, b) => b.changed - a.changed);
}

/** @param {string} id @returns {Promise<Entry | undefined>} */
export function entry(id) {
  return transact("readonly", (decks) => result(decks.get(id)));
}

/** @param {string} id */
export function load(id) {
  return transact("readonly", async (decks, contents) => {
    /** @type {Entry | undefined} */
    const found = await result(decks.get(id));
    /** @type {Map<string, Content>} */
    const files = new Map();
    for (const [path, key] of found?.files ?? [])
      files.set(path, new Blob([await result(contents.get([id, key]))]));
    return found && { entry: found, files };
  });
}

/**
 * Gives the new entry, or nothing if another tab has saved since `before`.
 * @param {Entry} before
 * @param {Map<string, Content>} files
 * @param {Set<string>} unsaved The paths whose contents `before` does not have.
 */
export async function save(before, files, unsaved) {
  const { id } = before;
  /** @type {Entry["files"]} */
  const keys = new Map();
  const dropOutside = (
    /** @type {IDBObjectStore} */ contents,
    /** @type {Entry["files"]} */ all,
    /** @type {Entry["files"]} */ kept,
  ) => all.forEach((key, path) => kept.get(path) === key || contents.delete([id, key]));
  /** @type {Entry | undefined} */
  let after;
  try {
    for (const [path, content] of files) {
      const known = unsaved.has(path) ? undefined : before.files.get(path);
      const key = known ?? newId();
      keys.set(path, key);
      if (known) continue;
      // As bytes, since a private window of Safari stores no blob.
      const bytes = content instanceof Blob ? await content.arrayBuffer() : content;
      await transact("readwrite", (_, contents) => contents.put(bytes, [id, key]));
    }
    after = await transact("readwrite", async (decks, contents) => {
      const { name, revision } = (await result(decks.get(id))) ?? { ...before, revision: 0 };
      if (revision !== before.revision) return undefined;
      const next = { id, name, changed: Date.now(), revision: revision + 1, files: keys };
      decks.put(next);
      dropOutside(contents, before.files, keys);
      return next;
    });
    return after;
  } finally {
    if (!after) await transact("readwrite", (_, contents) => dropOutside(contents, keys, before.files));
  }
}

/** @param {string} id @param {string} name */
export function rename(id, name) {
  return transact("readwrite", async (decks) => {
    const found = await result(decks.get(id));
    if (found) decks.put({ ...found, name });
  });
}

/** @param {string} id */
export function remove(id) {
  return transact("readwrite", (decks, contents) => {
    decks.delete(id);
    contents.delete(IDBKeyRange.bound([id], [id, []]));
  });
}

/** Stands in a content's key where a deck's id would. */
const MODELS = "models";
/** A private window of Chromium stores no value as large as the model, so it is kept in parts of this many bytes. */
const PART = 16_000_000;

/** @param {string} address */
const partsOf = (address) => IDBKeyRange.bound([MODELS, address], [MODELS, address, []]);

/** @param {string} address */
export function hasModel(address) {
  return transact("readonly", (_, contents) => result(contents.count(partsOf(address)))).then(
    Boolean,
    () => false,
  );
}

/** @param {string} address */
export async function model(address) {
  return new Blob(await transact("readonly", (_, contents) => result(contents.getAll(partsOf(address)))));
}

/** It takes the place of any other. @param {string} address @param {Blob} content */
export async function keepModel(address, content) {
  const part = (/** @type {number} */ index) => content.slice(index * PART, (index + 1) * PART).arrayBuffer();
  const parts = await Promise.all(
    Array.from({ length: Math.ceil(content.size / PART) }, (_, index) => part(index)),
  );
  await transact("readwrite", (_, contents) => {
    contents.delete(IDBKeyRange.bound([MODELS], [MODELS, []]));
    parts.forEach((bytes, index) => contents.put(bytes, [MODELS, address, index]));
  });
}
