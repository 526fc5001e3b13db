// Writes entries one after another, never over another tab's work, and says when it cannot.

import { promisifyRequest as done } from "idb-keyval";
import { showLibrary } from "./dialog.js";
import { commit, inFolder, newId, transact, write } from "./store.js";

/** @import { LibraryEntry, Slot, Snapshot } from "#core" */
/** @import { App } from "../app.js" */
/** @import { StoredRecord } from "./store.js" */

/**
 * The entry that a board is kept in, and that entry's fingerprint when this tab last saw it.
 * @typedef {{ id?: string, fingerprint: string }} Track
 */

/** @typedef {{ slot: Slot, snapshot: Snapshot, time: number, file?: string }} Save */

/** The share of the browser's room past which the user is warned. */
const NEARLY_FULL = 0.9;

/**
 * The stored entry that a save would replace. A board that has none yet takes an unnamed one
 * that holds the same, so that a link opened twice is kept once.
 * @param {IDBObjectStore} store
 * @param {Track} track
 * @param {Slot} slot
 * @returns {Promise<LibraryEntry | undefined>}
 */
async function storedFor(store, track, slot) {
  const id = track.id ?? slot.id;
  if (id) return done(store.get(`entry/${id}`));
  const unnamed = (await inFolder(store, "entry/")).map(([, it]) => it).filter(({ name }) => !name);
  /** @param {string} wanted */
  const holding = (wanted) => unnamed.find(({ fingerprint }) => fingerprint === wanted);
  return holding(slot.fingerprint) ?? holding(track.fingerprint);
}

/**
 * @param {IDBObjectStore} store
 * @param {Track} track
 * @param {Save} save
 */
async function saveEntry(store, track, { slot, snapshot, time, file }) {
  const { purpose, fingerprint } = slot;
  const stored = await storedFor(store, track, slot);
  const isCurrent = stored && [track.fingerprint, fingerprint].includes(stored.fingerprint);
  // It has been deleted, or another tab has gone on with it, and there is no new work here.
  if (!isCurrent && track.id && track.fingerprint === fingerprint) return;
  const id = isCurrent ? stored.id : (slot.id ?? newId());
  /** @type {LibraryEntry} */
  const entry = { id, purpose, name: stored?.name ?? "", time, fingerprint, snapshot };
  /** @type {StoredRecord[]} */
  const records = [[`entry/${id}`, entry]];
  if (file && !stored) records.push([`file/${id}`, file]);
  await commit(store, records);
  Object.assign(track, { id, fingerprint });
}

export class Saving {
  /**
   * The latest state of each entry that is still to be written.
   * @type {Map<Track, Save>}
   */
  #waiting = new Map();
  /** @type {Promise<void>} */
  #queue = Promise.resolve();
  /** The troubles that have been told, each of which is told once while it lasts. */
  #told = new Set();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {Track} track
   * @param {Save} save
   */
  add(track, save) {
    this.#waiting.set(track, save);
  }

  /** Resolves when all that was waiting has been tried. What found no room waits on. */
  flush() {
    this.#queue = this.#queue.then(async () => {
      const saves = [...this.#waiting];
      for (const [track, save] of saves) await this.#try(track, save);
      if (saves.length > 0 && this.#waiting.size === 0) this.#checkRoom();
    });
    return this.#queue;
  }

  /**
   * @param {Track} track
   * @param {Save} save
   */
  async #try(track, save) {
    try {
      await transact("readwrite", (store) => saveEntry(store, track, save));
    } catch (error) {
      // An embedded board does not trouble a reader over what they never asked it to keep.
      if (this.#app.keeper.isSite) this.#tell(troubleOf(error));
      if (troubleOf(error) === "library_full") return;
    }
    if (this.#waiting.get(track) === save) this.#waiting.delete(track);
  }

  /**
   * Keeps what a puzzle has asked to be kept.
   * @param {string} key
   * @param {string | undefined} value
   */
  async storeValue(key, value) {
    try {
      await write([[`value/${key}`, value]]);
    } catch (error) {
      this.#tell(troubleOf(error));
    }
  }

  async #checkRoom() {
    this.#told.delete("library_full");
    if (!this.#app.keeper.isSite) return;
    const { usage = 0, quota = Infinity } = (await navigator.storage?.estimate?.()) ?? {};
    if (usage > NEARLY_FULL * quota) this.#tell("library_nearly_full");
  }

  /** @param {string} trouble */
  #tell(trouble) {
    const app = this.#app;
    if (this.#told.has(trouble)) return;
    this.#told.add(trouble);
    const action = { label: app.say("library"), run: () => showLibrary(app) };
    const text = app.say(trouble);
    app.notify({ text, lasting: true, action: trouble === "library_blocked" ? undefined : action });
  }
}

/**
 * The key of the words for a failure of storage.
 * @param {unknown} error
 */
export function troubleOf(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "library_full" : "library_blocked";
}
