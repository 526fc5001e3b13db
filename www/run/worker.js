// The inside of the sandbox, around one language's runner. Import it before any runtime.

import { Tape } from "./tape.js";

/** @import { Program } from "./languages.js" */

/**
 * The runtime's files, gzipped. There is no network here, so they come with the first program.
 * @type {Record<string, Uint8Array<ArrayBuffer>>}
 */
const files = {};

// Runtimes fetch their own parts, and Pyodide refuses a worker that has `importScripts`.
Object.assign(globalThis, {
  importScripts: undefined,
  /** @param {URL | string} url */
  async fetch(url) {
    const name = String(url).replace(/.*\//, "");
    if (!Object.hasOwn(files, name)) throw new TypeError("A program has no network.");
    const body = new Response(files[name]).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  },
});

/** @param {(program: Program, tape: Tape) => Promise<void>} run */
export function serve(run) {
  /** @param {MessageEvent} message */
  self.onmessage = async ({ data, ports: [port] }) => {
    Object.assign(files, data.files);
    try {
      await run(data.program, new Tape((report) => port.postMessage(report)));
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
}
