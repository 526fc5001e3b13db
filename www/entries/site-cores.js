// The site's first script. It is small, so that the wasm is asked for while the rest is on its way.

import { fetchWasm, once } from "./runtime.js";

/** @import { Core } from "../core.js" */

const beside = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

export const wasm = once(() => fetchWasm(beside(WASM_URL)));

/**
 * The first core for the puzzle in the address, unless the whole one is at hand.
 * @returns {Promise<Core | undefined>}
 */
async function loadFirstCore() {
  const puzzle = /(?:#|%23)v1\/(\w+)/.exec(location.href)?.[1] ?? "maze";
  const urls = new Map(FIRST_CORES).get(puzzle);
  if (!urls || (await isKept())) return undefined;
  const [glue, module] = await Promise.all([
    import(beside(urls.glue)),
    fetchWasm(beside(urls.wasm)),
  ]);
  await glue.default({ module_or_path: module });
  return glue;
}

async function isKept() {
  // A sandboxed frame may not even ask.
  const isServed = self.origin !== "null" && navigator.serviceWorker?.controller;
  return isServed && (await caches.match(beside(WASM_URL), { ignoreVary: true }));
}

export const firstCore = loadFirstCore().catch(() => undefined);

// Whoever needs it reports a failure.
firstCore.then((core) => core ?? wasm()).catch(() => {});
