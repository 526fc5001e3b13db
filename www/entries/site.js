// dist/index.html: the site, with its wasm and its worker as files beside it.

import { define } from "../element.js";
import { runIframe } from "../iframe.js";
import { runSite } from "../site.js";
import { fetchOk, once, scriptUrl } from "./runtime.js";
import { firstCore, wasm } from "./site-cores.js";

/** @import { StepBoard } from "../element.js" */

const beside = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

// A sandboxed frame has no origin, so no file can be its worker, though a worker may import one.
const sandboxed = self.origin === "null";
const workerUrl = sandboxed
  ? scriptUrl(`importScripts(${JSON.stringify(beside(WORKER_URL))})`)
  : beside(WORKER_URL);

define({
  wasm,
  firstCore,
  worker: () => new Worker(workerUrl),
  assets: {
    script: once(async () => (await fetchOk(beside("stepboard.js"))).text()),
    site: beside("."),
    runners: beside("."),
  },
});

const board = /** @type {StepBoard} */ (document.querySelector("step-board"));
document.querySelector(".fallback")?.remove();
board.ready.then(() => document.querySelector("progress")?.remove());
runSite(board);
runIframe(board);

// Where a service worker is refused, the site still works online. Its downloads come last.
if (!sandboxed) {
  board.ready
    .then(() => board.app?.handover.done())
    .then(() => navigator.serviceWorker.register(beside("service-worker.js")))
    .catch(() => {});
}
