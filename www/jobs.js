// Keeps a worker running the job that the board wants, and no other.

import { compiled, spawnWorker } from "./core.js";

/** @import { App } from "./app.js" */
/** @import { BoardState } from "#core" */

/** Every job reports or ends sooner. A worker that the system has killed sends no error. */
const LONGEST_SILENCE = 20_000;

export class Jobs {
  /** @type {Worker | undefined} */
  #worker;
  #running = "";
  #watchdog = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {BoardState} state */
  follow({ puzzle, job }) {
    const wanted = job ? `${puzzle} ${job[0]}` : "";
    if (wanted === this.#running) return;
    this.stop();
    this.#running = wanted;
    if (job) this.#start(puzzle, ...job);
  }

  stop() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running = "";
  }

  /**
   * @param {string} puzzle
   * @param {number} id
   * @param {string} request
   */
  #start(puzzle, id, request) {
    const app = this.#app;
    /** @param {{ report?: string, refusal?: string, crashed?: boolean }} message */
    const deliver = ({ report, refusal, crashed }) => {
      watch();
      app.run((screen) => screen.report(puzzle, id, report));
      if (refusal || crashed) app.showError(refusal ?? app.say("engine_stopped"));
    };
    const watch = () => {
      clearTimeout(this.#watchdog);
      this.#watchdog = window.setTimeout(deliver, LONGEST_SILENCE, { crashed: true });
    };
    watch();
    try {
      const worker = spawnWorker();
      this.#worker = worker;
      worker.onmessage = ({ data }) => this.#worker === worker && deliver(data);
      worker.onerror = (event) => {
        event.preventDefault();
        if (this.#worker === worker) deliver({ crashed: true });
      };
      worker.postMessage({ module: compiled(), puzzle, request, lang: app.appearance.lang });
    } catch {
      queueMicrotask(() => deliver({ crashed: true }));
    }
  }
}
