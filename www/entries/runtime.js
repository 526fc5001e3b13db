// What the two packagings of the element have in common.

/** @import { Core } from "../core.js" */

/**
 * How the element gets at its parts, which each packaging keeps in a different place.
 * @typedef {object} Runtime
 * @property {() => Promise<WebAssembly.Module>} wasm Compiles once, however often it is called.
 * @property {Promise<Core | undefined>} [firstCore] A part of the core that comes sooner.
 * @property {() => Worker} worker Starts a new worker.
 * @property {Assets} assets
 */

/**
 * @typedef {object} Assets
 * @property {() => Promise<string>} script The text of stepboard.js, for a one-file download.
 * @property {string} site Where the page that came with this script should be; empty if unknown.
 * @property {string} runners Where the folder run/ should be; empty if it cannot be fetched.
 */

/**
 * Remembers what `load` gives, but not that it failed, so that a later call tries again.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/**
 * @param {URL | string} url
 * @param {AbortSignal} [signal]
 */
export async function fetchOk(url, signal) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** @param {URL | string} url */
export async function fetchWasm(url) {
  const response = await fetchOk(url);
  // Streaming needs the right type, which some course servers do not send.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {string} source */
export function scriptUrl(source) {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}
