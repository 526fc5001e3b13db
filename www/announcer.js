// What a screen reader is told, through the board's live region.

import { spoken } from "./practice/question.js";

/** @import { App } from "./app.js" */

export class Announcer {
  /** What the live region holds. */
  words = "";
  /** Whether they describe the cell that the cursor has just come to, which outranks the sentence. */
  namesCell = false;
  /** @type {string | undefined} */
  #lastSaid;

  /** @param {string} words */
  nameCell(words) {
    this.words = words;
    this.namesCell = true;
  }

  /**
   * Says what has changed since the last redraw, unless steps come too fast to be heard.
   * @param {App} app
   */
  follow(app) {
    const { player, practice, display, state } = app;
    const said = practice && spoken(app, practice, display?.sentence ?? "");
    const tooFast = (player.playing && player.speed > 1) || state?.seeking;
    if (!tooFast && said !== this.#lastSaid) {
      // A board that has just opened keeps quiet, unless it is waiting for an answer.
      const isNews = this.#lastSaid !== undefined || practice?.question || practice?.exercise;
      if (isNews && !this.namesCell) this.words = said ?? "";
      this.#lastSaid = said;
    }
    this.namesCell = false;
  }
}
