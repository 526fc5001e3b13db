// On a first visit the site shows its link on a small first core: see src/first_core.rs. When the
// whole core has come, the board moves there as it stands. What only the whole can do waits for that.

import { core, loadCore, WHOLE } from "./core.js";

/** @import { App } from "./app.js" */

export class Handover {
  /** Whether the board is on a first core. */
  isDue = false;
  /** @type {Promise<void> | undefined} */
  #moving;
  /** @type {(() => void) | undefined} */
  #deferred;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Notes which core a new screen is on. */
  noteStart() {
    this.isDue = core !== WHOLE;
  }

  /** Resolves when the board is on the whole core. After a failed download, it tries again. */
  done() {
    this.#moving ??= this.#move().finally(() => {
      this.#moving = undefined;
    });
    return this.#moving;
  }

  /**
   * On a first core, puts `action` off until the handover. Only the last such is done, as people
   * press again while they wait.
   * @param {() => void} action
   * @returns {boolean} whether it was put off
   */
  defers(action) {
    if (!this.isDue) return false;
    const app = this.#app;
    this.#deferred = action;
    app.notify({ text: app.say("still_loading") });
    this.done().catch(() => {
      this.#deferred = undefined;
      app.notices = [];
      app.showError(app.say("cannot_load"));
    });
    return true;
  }

  async #move() {
    const app = this.#app;
    await loadCore();
    while (app.stage.pressed && this.isDue) await new Promise(requestAnimationFrame);
    const { visit } = app.keeper;
    if (!this.isDue || !visit || !app.screen) return;

    app.keeper.forgetVisits();
    const source = await app.keeper.recall(visit);
    const { notices, player } = app;
    const [wasPlaying, viewpoint] = [player.playing, app.screen.viewpoint()];
    app.start({
      ...source,
      resume(screen) {
        source.resume(screen);
        screen.setViewpoint(viewpoint);
      },
    });
    app.notices = this.#deferred ? [] : notices;
    if (wasPlaying) player.resume();
    this.#deferred?.();
    this.#deferred = undefined;
  }
}
