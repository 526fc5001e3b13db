// The library's records in IndexedDB, which may be full, blocked or changed by another tab.

import { createStore, promisifyRequest as done } from "idb-keyval";
import { releasedLibrary } from "#core";
import { loadCore } from "../core.js";
import { allStored } from "../storage.js";

/** @import { LibraryEntry, Library } from "#core" */
/** @import { Visit } from "./keeper.js" */

/**
 * A key and its value, or with no value a key to remove. A key starts with its folder:
 * `entry/<id>`, `file/<key>`, `value/<key>` or `last/<puzzle>`.
 * @typedef {[key: string, value?: unknown]} StoredRecord
 */

/** The keys of release afcf14d that have been taken over, so that a deleted board stays deleted. */
const TAKEN = "taken";

export const transact = createStore("stepboard", "library");

/**
 * What the puzzles store. It is a copy, so that what could not be stored still lasts the visit.
 * @type {Map<string, string | undefined>}
 */
export const values = new Map();

/**
 * The board of each puzzle that the site last showed, with the time.
 * @type {Map<string, { visit: Visit, time: number }>}
 */
export const lastShown = new Map();

/** Emits `change` when this tab or another has written. Its `detail` has the values among that. */
export const changes = new EventTarget();

/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {Promise<void> | undefined} */
let opening;

/** A name that no other tab will think of. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/**
 * @param {IDBObjectStore} store
 * @param {string} folder such as `entry/`
 * @returns {Promise<[string, any][]>} each value, under the rest of its key
 */
export async function inFolder(store, folder) {
  const range = IDBKeyRange.bound(folder, `${folder}\uffff`);
  const [keys, all] = await Promise.all([done(store.getAllKeys(range)), done(store.getAll(range))]);
  return keys.map((key, index) => [String(key).slice(folder.length), all[index]]);
}

/** @param {string} folder */
function readFolder(folder) {
  return transact("readonly", (store) => inFolder(store, folder));
}

/** @returns {Promise<LibraryEntry[]>} the latest first */
export async function readEntries() {
  return (await readFolder("entry/")).map(([, entry]) => entry).sort((a, b) => b.time - a.time);
}

/** @returns {Promise<Library>} */
export async function readAll() {
  const [entries, files, kept] = await Promise.all([
    readEntries(),
    readFolder("file/"),
    readFolder("value/"),
  ]);
  return { entries, files: new Map(files), values: new Map(kept) };
}

/**
 * @param {Library} library
 * @returns {StoredRecord[]}
 */
export function recordsOf(library) {
  /** @type {(folder: string, pairs: Iterable<[string, unknown]>) => StoredRecord[]} */
  const under = (folder, pairs) => [...pairs].map(([key, value]) => [folder + key, value]);
  const entries = new Map(library.entries.map((entry) => [entry.id, entry]));
  return [
    ...under("entry/", entries),
    ...under("file/", library.files),
    ...under("value/", library.values),
  ];
}

/**
 * Writes all of the records or none, and ends the transaction.
 * @param {IDBObjectStore} store
 * @param {StoredRecord[]} records
 */
export async function commit(store, records) {
  for (const [key, value] of records) {
    if (value === undefined) store.delete(key);
    else store.put(value, key);
  }
  // Left to end by itself, it would be undone if the page closed first.
  store.transaction.commit();
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
  otherTabs?.postMessage(valuesAmong(records));
  announce([]);
}

/** @param {StoredRecord[]} records */
export function write(records) {
  const changed = valuesAmong(records);
  if (changed.length > 0) announce(changed);
  return transact("readwrite", (store) => commit(store, records));
}

/**
 * @param {StoredRecord[]} records
 * @returns {[string, string | undefined][]}
 */
function valuesAmong(records) {
  const among = records.filter(([key]) => key.startsWith("value/"));
  return among.map(([key, value]) => [key.slice("value/".length), value?.toString()]);
}

/** @param {[string, string | undefined][]} changed */
function announce(changed) {
  for (const [key, value] of changed) values.set(key, value);
  changes.dispatchEvent(new CustomEvent("change", { detail: changed }));
}

/**
 * A visit that goes on with `entry`.
 * @param {LibraryEntry} entry
 * @returns {Visit}
 */
export function visitOf({ id, purpose, fingerprint, snapshot }) {
  return { id: newId(), snapshot, tracks: { [purpose]: { id, fingerprint } }, typed: {} };
}

/**
 * Reads what a board needs before it starts, and takes over what release afcf14d stored. Where
 * storage is blocked it resolves all the same.
 */
export function openLibrary() {
  opening ??= (async () => {
    const taken = await readAtStart().catch(() => []);
    await takeOver(taken).catch(() => {});
  })();
  return opening;
}

/** @returns {Promise<string[]>} the old keys that have been taken over */
async function readAtStart() {
  otherTabs = new BroadcastChannel("stepboard/library");
  otherTabs.onmessage = ({ data }) => announce(data);
  const [kept, last, taken] = await transact("readonly", (store) =>
    Promise.all([inFolder(store, "value/"), inFolder(store, "last/"), done(store.get(TAKEN))]),
  );
  for (const [key, value] of kept) values.set(key, value);
  for (const [puzzle, shown] of last) lastShown.set(puzzle, shown);
  return taken ?? [];
}

/** @param {string[]} taken */
async function takeOver(taken) {
  const old = allStored().filter(([key]) => /^(last|board|shelf)\//.test(key));
  const fresh = old.filter(([key]) => !taken.includes(key));
  if (fresh.length === 0) return;
  await loadCore();
  const library = releasedLibrary(fresh);
  for (const key of values.keys()) library.values.delete(key);
  const records = recordsOf(library);
  for (const entry of library.entries) {
    const puzzle = /^last\/(.+)/.exec(entry.id)?.[1];
    if (!puzzle || lastShown.has(puzzle)) continue;
    lastShown.set(puzzle, { visit: visitOf(entry), time: puzzle === "maze" ? 1 : 0 });
    records.push([entry.id, lastShown.get(puzzle)]);
  }
  await write([...records, [TAKEN, [...taken, ...fresh.map(([key]) => key)]]]);
}
