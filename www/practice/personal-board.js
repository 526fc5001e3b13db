// Has a worker make the personal board that a student is waiting for.

import { inBackground, waitFor } from "../background.js";

/** @import { Practice, Screen } from "#core" */
/** @import { App } from "../app.js" */

export class PersonalBoard {
  /** @type {{ screen: Screen, key: string, control?: AbortController } | undefined} */
  #making;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {Screen} screen
   * @param {Practice} practice
   */
  async follow(screen, { awaited }) {
    const app = this.#app;
    const key = `${screen.serial()} ${awaited}`;
    if (this.#making?.screen === screen && this.#making.key === key) return;
    this.#making?.control?.abort();
    this.#making = undefined;
    if (!awaited) return;
    // Workers run the whole core.
    if (app.handover.defers(() => app.act((whole) => whole.startExercise(awaited)))) return;
    const waiting = waitFor(app, app.say("making_board"), (watch) =>
      inBackground(app, "personalBoard", [screen.link(), awaited], watch),
    );
    const making = { screen, key, control: app.wait?.control };
    this.#making = making;
    const made = await waiting;
    if (this.#making !== making) return;
    this.#making = undefined;
    app.run((current) => current.takePersonalBoard(made?.result));
  }
}
