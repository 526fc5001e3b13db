// The state of an open My boards dialog, and what can be done in it.

import { promisifyRequest as done } from "idb-keyval";
import { isRefusal } from "../core.js";
import { drawCard } from "./cards.js";
import { troubleOf } from "./saving.js";
import { changes, commit, lastShown, readEntries, transact, write } from "./store.js";

/** @import { LibraryEntry } from "#core" */
/** @import { App } from "../app.js" */
/** @import { DrawnCard } from "./cards.js" */
/** @import { StoredRecord } from "./store.js" */

/** How many entries of a kind are listed at first, and at each Show more. */
export const PAGE = 12;

export class Listing {
  /**
   * In the order in which they were first listed, so that none moves under the pointer.
   * @type {LibraryEntry[] | undefined}
   */
  entries;
  /** The name of the puzzle that is listed, or empty for all. */
  puzzle = "";
  /**
   * How many are listed, by purpose.
   * @type {Record<string, number>}
   */
  most = {};
  /**
   * What Undo would put back, by the id of the deleted entry.
   * @type {Map<string, StoredRecord[]>}
   */
  deleted = new Map();
  /** @type {Map<string, DrawnCard | undefined>} */
  #cards = new Map();
  #drawing = Promise.resolve();
  /** @type {App["dialog"]} */
  #dialog;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** Lists the entries, and follows them for as long as the dialog that is now open stays so. */
  async watch() {
    const { app } = this;
    this.#dialog = app.dialog;
    const read = () => {
      if (app.dialog === this.#dialog) this.attempt(() => this.#read());
      else changes.removeEventListener("change", read);
    };
    await app.keeper.flush();
    changes.addEventListener("change", read, { signal: app.signal });
    read();
  }

  async #read() {
    const stored = new Map((await readEntries()).map((entry) => [entry.id, entry]));
    const listed = (this.entries ?? []).filter(({ id }) => stored.has(id) || this.deleted.has(id));
    const known = new Map(listed.map((entry) => [entry.id, stored.get(entry.id) ?? entry]));
    this.entries = [...[...stored.values()].filter(({ id }) => !known.has(id)), ...known.values()];
  }

  /**
   * Does something with storage, and says why if it cannot.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    const { app } = this;
    try {
      await action();
    } catch (error) {
      if (isRefusal(error) || error instanceof WebAssembly.RuntimeError) app.fail(error);
      else app.showError(app.say(troubleOf(error)));
    }
    app.redraw();
  }

  /**
   * The card of `entry`, once it has been drawn. They are drawn one a task, so that clicks get through.
   * @param {LibraryEntry} entry
   */
  card(entry) {
    const key = `${entry.id} ${entry.time}`;
    if (!this.#cards.has(key)) {
      this.#cards.set(key, undefined);
      this.#drawing = this.#drawing.then(async () => {
        await new Promise((resolve) => setTimeout(resolve));
        if (this.app.dialog !== this.#dialog) return;
        await this.attempt(async () => this.#cards.set(key, await drawCard(this.app, entry)));
      });
    }
    return this.#cards.get(key);
  }

  /**
   * @param {LibraryEntry} entry
   * @param {string} name
   */
  rename(entry, name) {
    // A name shows that the library matters to its owner, so the browser is asked not to clear it.
    if (this.app.keeper.isSite) navigator.storage?.persist?.();
    entry.name = name.trim();
    const key = `entry/${entry.id}`;
    return this.attempt(() =>
      transact("readwrite", async (store) => {
        const stored = await done(store.get(key));
        if (stored) await commit(store, [[key, { ...stored, name: name.trim() }]]);
      }),
    );
  }

  /** @param {LibraryEntry} entry */
  delete({ id, purpose, snapshot }) {
    const keys = [`entry/${id}`, ...(purpose === "collection" ? [`file/${id}`] : [])];
    // Or its puzzle's tab would show it again.
    for (const [puzzle, { visit }] of lastShown) {
      if (visit.snapshot.link !== snapshot.link) continue;
      lastShown.delete(puzzle);
      keys.push(`last/${puzzle}`);
    }
    return this.attempt(async () => {
      await transact("readwrite", async (store) => {
        const held = await Promise.all(keys.map((key) => done(store.get(key))));
        this.deleted.set(
          id,
          keys.map((key, index) => [key, held[index]]),
        );
        await commit(
          store,
          keys.map((key) => [key]),
        );
      });
      // There may now be room for what had none.
      await this.app.keeper.flush();
    });
  }

  /** @param {LibraryEntry} entry */
  undelete({ id }) {
    return this.attempt(async () => {
      await write(this.deleted.get(id) ?? []);
      this.deleted.delete(id);
    });
  }
}
