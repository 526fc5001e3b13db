// Runs an engine's job, or errands. The page cancels either by ending the worker, which also frees
// its memory.

import instantiate, { runJob } from "#core";
import { ERRANDS } from "./errands.js";

/** The least milliseconds between two reports of an errand's progress. */
const PROGRESS_EVERY = 100;

const kept = {};
let told = 0;

/** @param {number} share */
function progress(share) {
  if (performance.now() - told < PROGRESS_EVERY) return;
  told = performance.now();
  self.postMessage({ share });
}

/** @param {MessageEvent} message */
self.onmessage = async ({ data: { module, lang, puzzle, request, errand, args } }) => {
  /** @param {string} report */
  const post = (report) => self.postMessage({ report });
  try {
    await instantiate({ module_or_path: module });
    const result = errand
      ? Reflect.get(ERRANDS, errand)({ lang, progress, kept }, ...args)
      : runJob(puzzle, request, lang, post);
    self.postMessage({ result });
  } catch (error) {
    const refused = error instanceof Error && error.name === "InputError";
    self.postMessage(refused ? { refusal: error.message } : { crashed: true });
  }
};
