// dist/stepboard.js: the element as one classic script that fetches nothing, and so also works
// from a file and in a sandbox. With `data-site` on its tag, it runs the page as the site.

import { define } from "../element.js";
import { runIframe } from "../iframe.js";
import { runLesson } from "../lesson/page.js";
import { runSite } from "../site.js";
import { once, scriptUrl } from "./runtime.js";

/** @import { StepBoard } from "../element.js" */

async function compile() {
  const binary = atob(WASM_BASE64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const wasm = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}

// A page may include the script once for each snippet pasted into it.
if (!customElements.get("step-board")) {
  const tag = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  const workerUrl = scriptUrl(WORKER_SOURCE);
  define({
    wasm: once(compile),
    worker: () => new Worker(workerUrl),
    assets: {
      script: async () => `(${stepboardScript})();\n`,
      site: /^(https?|file):/.test(tag?.src ?? "") ? new URL("stepboard.html", tag?.src).href : "",
      runners: /^https?:/.test(tag?.src ?? "") ? new URL(".", tag?.src).href : "",
    },
  });
  if (tag?.hasAttribute("data-lesson")) runLesson();
  if (tag?.hasAttribute("data-site")) {
    const board = /** @type {StepBoard} */ (document.querySelector("step-board"));
    runSite(board);
    runIframe(board);
  }
}
