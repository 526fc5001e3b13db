// What the puzzles store between visits, in step with the browser's storage and with other tabs.

import { allStored, store, watch } from "./storage.js";

/** @import { Screen } from "#core" */
/** @import { App } from "./app.js" */

/** Users have values under this name, so it stays. */
const FOLDER = "shelf/";

export class PuzzleStorage {
  /**
   * A copy, so that what could not be stored still lasts the visit.
   * @type {Map<string, string | undefined>}
   */
  #values = new Map(allStored(FOLDER));
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    watch(FOLDER, app.signal, (key, value) => {
      this.#values.set(key, value);
      app.run((screen) => screen.store(key, value));
    });
  }

  /** @param {Screen} screen one that has just been given another board */
  copyTo(screen) {
    for (const [key, value] of this.#values) screen.store(key, value);
  }

  /**
   * @param {string} key
   * @param {string | undefined} value
   */
  store(key, value) {
    this.#values.set(key, value);
    if (!store(FOLDER + key, value)) this.#app.notify({ text: this.#app.say("not_stored") });
  }
}
