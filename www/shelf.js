// What the puzzles keep between visits, in step with the browser's storage and with other tabs.

import { recallAll, store, watch } from "./storage.js";

/** @import { Screen } from "#core" */
/** @import { App } from "./app.js" */

const FOLDER = "shelf/";

export class Shelf {
  /**
   * A copy, so that what could not be stored still lasts the visit.
   * @type {Map<string, string | null>}
   */
  #kept = new Map(recallAll(FOLDER));
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    /** @type {(key: string, value: string | null) => void} */
    const changedElsewhere = (key, value) => {
      this.#kept.set(key, value);
      app.run((screen) => screen.store(key, value));
    };
    watch(FOLDER, changedElsewhere, app.signal);
  }

  /** @param {Screen} screen one that has just been given another board */
  stock(screen) {
    for (const [key, value] of this.#kept) screen.store(key, value);
  }

  /**
   * @param {string} key
   * @param {string | null} value
   */
  keep(key, value) {
    this.#kept.set(key, value);
    if (!store(FOLDER + key, value)) this.#app.notify({ text: this.#app.say("not_stored") });
  }
}
