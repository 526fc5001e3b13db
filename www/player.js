// The clock: plays the timeline at a speed, and moves it on request.

/** @import { App } from "./app.js" */

const STEPS_A_SECOND = 3;
const LAST_STEP = 2n ** 64n - 1n;

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 100, 1000, 10000];

export class Player {
  playing = false;
  speed = 1;
  /** Steps that are due but not made, usually a fraction. */
  #due = 0;
  #lastFrame = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Milliseconds from one step to the next. */
  get interval() {
    return 1000 / (STEPS_A_SECOND * this.speed);
  }

  play() {
    const { state } = this.#app;
    if (!state || this.playing || state.mode === "predict") return;
    const again = state.outcome !== undefined;
    this.#app.run((screen) => (again ? screen.aim(0n) : screen.aimBy(0)));
    this.#due = again ? 0 : 1;
    this.resume();
  }

  /** Plays on, with the next step when it was due. */
  resume() {
    this.playing = true;
    this.#lastFrame = performance.now();
  }

  pause() {
    if (!this.playing) return;
    this.playing = false;
    this.#app.run((screen) => screen.cancel());
  }

  toggle() {
    this.#app.notices = [];
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {bigint} step clamped to the run */
  seek(step) {
    this.#app.run((screen) => screen.aim(step < 0n ? 0n : step > LAST_STEP ? LAST_STEP : step));
  }

  /** @param {boolean} end */
  jump(end) {
    this.pause();
    this.seek(end ? LAST_STEP : 0n);
  }

  /** @param {number} steps */
  stepBy(steps) {
    this.pause();
    this.#app.notices = [];
    this.#app.run((screen) => screen.aimBy(steps));
  }

  /** @param {boolean} forward */
  stepLine(forward) {
    this.pause();
    this.#app.run((screen) => screen.aimLine(forward));
  }

  /** Makes the steps that have come due, in one seek. Called once a frame. */
  advance() {
    const now = performance.now();
    // A frame that was held up is not made up for with a leap.
    this.#due += Math.min(now - this.#lastFrame, 250) / this.interval;
    this.#lastFrame = now;
    const steps = Math.floor(this.#due);
    this.#due -= steps;
    if (steps > 0 && !this.#app.state?.seeking) this.#app.run((screen) => screen.aimBy(steps), 8);
  }
}
