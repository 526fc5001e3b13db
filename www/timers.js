// What a board does later of its own accord: more seeking, the puzzle's next tick, and coming to rest.

/** @import { BoardState, Screen } from "#core" */
/** @import { App } from "./app.js" */

/** Milliseconds without a step after which the run is at rest. */
const REST = 400;

export class Timers {
  #work = 0;
  #tick = 0;
  #rest = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.signal.addEventListener("abort", () => {
      for (const timer of [this.#work, this.#tick, this.#rest]) clearTimeout(timer);
    });
  }

  /** Whether the step has changed in the last moment, and may be about to again. */
  get moving() {
    return this.#rest !== 0;
  }

  /**
   * @param {Screen} screen
   * @param {BoardState} state
   */
  follow(screen, { busy }) {
    const app = this.#app;
    if (busy && !this.#work) {
      this.#work = window.setTimeout(() => {
        this.#work = 0;
        app.work();
      });
    }
    this.awaitTick(screen);
  }

  /** @param {Screen} screen */
  awaitTick(screen) {
    const app = this.#app;
    const wait = screen.nextTick();
    if (wait !== undefined && !this.#tick) {
      app.stage.pace = wait;
      this.#tick = window.setTimeout(() => {
        this.#tick = 0;
        app.run((current) => current.tick());
      }, wait);
    }
  }

  noteMovement() {
    clearTimeout(this.#rest);
    this.#rest = window.setTimeout(() => {
      this.#rest = 0;
      this.#app.redraw();
    }, REST);
  }
}
