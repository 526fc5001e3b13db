// The outside of the sandbox: gathers a recording, and ends a run that is past its time or stopped.

import { LANGUAGES } from "./languages.js";
import { LIMITS, REASONS } from "./limits.js";
import { ending, heading } from "./tape.js";

/** @import { Program } from "./languages.js" */
/** @import { Report, Status } from "./tape.js" */

/**
 * A worker that has one runner in it.
 * @typedef {object} Sandbox
 * @property {(program: Program, listen: (report: Report) => void) => void} run
 * @property {() => void} close Ends the worker, whatever it is doing.
 */

/**
 * A runner's files, relative to the site. The build supplies them as RUNNERS.
 * @typedef {{ script: string, files: Record<string, string>, bytes: number }} Runner
 */

/** @typedef {{ recording: string, status?: Status, copy?: Report["copy"] }} Recorded */

/**
 * Checks what is to be run, and evens out its line ends.
 * @param {{ language: string, source: string, stdin?: string }} given
 * @returns {Program}
 */
export function programOf({ language, source, stdin = "" }) {
  if (!Object.hasOwn(LANGUAGES, language)) {
    const known = Object.keys(LANGUAGES).join(", ");
    throw new Error(`There is no language "${language}". Try: ${known}.`);
  }
  if (Math.max(source.length, stdin.length) > LIMITS.text) {
    const most = LIMITS.text.toLocaleString("en");
    throw new RangeError(`A program and its input may each have at most ${most} characters.`);
  }
  const even = (/** @type {string} */ text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return /** @type {Program} */ ({ language, source: even(source), stdin: even(stdin) });
}

/**
 * Runs a program. Unless it gave up, which leaves it running, the sandbox can be used again.
 * @param {Sandbox} sandbox
 * @param {Program} program
 * @param {{ signal?: AbortSignal, progress?: (lines: number) => void }} [options]
 * @returns {Promise<Recorded>}
 */
export function record(sandbox, program, { signal, progress } = {}) {
  return new Promise((resolve, reject) => {
    let recording = heading(program);
    const largest = recording.length + LIMITS.size + 10_000;
    let isOver = false;
    let hasStarted = false;

    const finish = () => {
      isOver = true;
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    };
    const fail = (/** @type {string} */ message) => {
      finish();
      reject(new Error(message));
    };
    const giveUp = (/** @type {string} */ reason) => {
      finish();
      resolve({ recording: recording + ending("gave-up", null, reason), status: "gave-up" });
    };
    const stop = () => giveUp(REASONS.stopped);

    let timer = setTimeout(giveUp, LIMITS.startSeconds * 1000, REASONS.start);
    signal?.addEventListener("abort", stop);
    sandbox.run(program, ({ started, chunk = "", lines = 0, ended, copy, failure }) => {
      if (isOver) return;
      // The program shares the worker with the tape, so time and size are not left to that.
      if (recording.length + chunk.length > largest) return giveUp(REASONS.size);
      if (started && !hasStarted) {
        hasStarted = true;
        clearTimeout(timer);
        timer = setTimeout(giveUp, LIMITS.seconds * 1000, REASONS.time);
      }
      recording += chunk;
      if (failure) return fail(failure);
      if (!ended && !copy) return progress?.(lines);
      finish();
      resolve({ recording, status: ended, copy });
    });
  });
}
