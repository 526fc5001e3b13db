// Sends errands to a worker, and shows the one that the user is waiting for.

import { compiled, refusal, spawnWorker } from "./core.js";
import { ERRANDS } from "./errands.js";

/** @import { App } from "./app.js" */

/** @typedef {keyof typeof ERRANDS} Errand */
/**
 * @template {Errand} N
 * @typedef {Parameters<(typeof ERRANDS)[N]> extends [unknown, ...infer Rest] ? Rest : never} Arguments
 */
/** @typedef {{ signal: AbortSignal, progress?: (share: number) => void }} Watch */
/** @typedef {{ text: string, control: AbortController, isShown?: boolean, share?: number }} Wait */

/** Milliseconds before a wait is shown. A shorter one would only flash. */
const UNNOTICED = 250;

/** A worker that takes one errand at a time, until it is closed or one of them is stopped. */
export class Background {
  /** @type {Worker | undefined} */
  #worker;
  #kept = {};
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @template {Errand} N
   * @param {N} errand
   * @param {Arguments<N>} args
   * @param {Watch} watch
   * @returns {Promise<ReturnType<(typeof ERRANDS)[N]>>}
   */
  async run(errand, args, { signal, progress = () => {} }) {
    const { lang } = this.#app.appearance;
    const reply = await this.#send({ module: compiled(), lang, errand, args }, signal, progress);
    signal.throwIfAborted();
    const workplace = { lang, progress, kept: this.#kept };
    // Where the host forbids workers, a page that pauses is better than none.
    if (!reply) return Reflect.apply(ERRANDS[errand], undefined, [workplace, ...args]);
    if ("result" in reply) return reply.result;
    throw refusal(reply.refusal ?? this.#app.say("engine_stopped"));
  }

  /**
   * @param {object} message
   * @param {AbortSignal} signal
   * @param {(share: number) => void} progress
   * @returns {Promise<{ result: any } | { refusal?: string } | undefined>} nothing, if no worker ran it
   */
  #send(message, signal, progress) {
    return new Promise((resolve) => {
      signal.throwIfAborted();
      const giveUp = () => {
        this.#worker?.terminate();
        this.#worker = undefined;
        resolve(undefined);
      };
      signal.addEventListener("abort", giveUp);
      try {
        this.#worker ??= spawnWorker();
        this.#worker.onmessage = ({ data }) => {
          if ("share" in data) return progress(data.share);
          signal.removeEventListener("abort", giveUp);
          resolve(data);
        };
        this.#worker.onerror = (event) => {
          event.preventDefault();
          giveUp();
        };
        this.#worker.postMessage(message);
      } catch {
        giveUp();
      }
    });
  }

  /** Ends the worker, and forgets what its errands have kept. */
  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#kept = {};
  }
}

/**
 * Runs one errand in a worker of its own.
 * @template {Errand} N
 * @param {App} app
 * @param {N} errand
 * @param {Arguments<N>} args
 * @param {Watch} watch
 */
export function inBackground(app, errand, args, watch) {
  const background = new Background(app);
  return background.run(errand, args, watch).finally(() => background.close());
}

/**
 * Shows `text`, with progress and Stop, until `work` is done. A later wait stops it, and so does
 * closing the dialog in which it began.
 * @template T
 * @param {App} app
 * @param {string} text
 * @param {(watch: Watch) => Promise<T>} work
 * @returns {Promise<{ result: T } | undefined>} nothing if it was stopped, or failed and has said why
 */
export async function waitFor(app, text, work) {
  const control = new AbortController();
  const stop = () => control.abort();
  app.root.querySelector("dialog")?.addEventListener("close", stop, control);
  app.signal.addEventListener("abort", stop, control);
  app.wait?.control.abort();
  /** @type {Wait} */
  const wait = { text, control };
  app.wait = wait;
  /** @param {Partial<Wait>} change */
  const show = (change) => {
    Object.assign(wait, change);
    app.redraw();
  };
  const timer = setTimeout(show, UNNOTICED, { isShown: true });
  try {
    return { result: await work({ signal: control.signal, progress: (share) => show({ share }) }) };
  } catch (error) {
    if (!control.signal.aborted) app.fail(error);
    return undefined;
  } finally {
    clearTimeout(timer);
    stop();
    if (app.wait === wait) app.wait = undefined;
    app.redraw();
  }
}
