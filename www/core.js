// The one wasm instance that every board on the page shares.

import instantiate, { locale, palette, __wbg_reset_state as resetInstance, Screen } from "#core";

/** @import { Runtime } from "./entries/runtime.js" */

/** @typedef {typeof WHOLE} Core What a board needs of a core to start. */
export const WHOLE = { Screen, locale, palette };

/** The whole core, or until that has loaded, a first core if there is one. */
export let core = WHOLE;

/** @type {Runtime} */
export let runtime;
/** @type {WebAssembly.Module} */
let module;
/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * Told when the instance is thrown away, with all that was in it.
 * @type {Set<() => void>}
 */
export const dependants = new Set();

/** @param {Runtime} chosen */
export function useRuntime(chosen) {
  runtime = chosen;
}

/** Resolves when `core` can be called, whichever it is. */
export async function loadAnyCore() {
  const first = await runtime.firstCore;
  if (first && !loading) core = first;
  else await loadCore();
}

/** Resolves when the whole core can be called. A failed download is tried again by the next call. */
export function loadCore() {
  loading ??= (async () => {
    module ??= await runtime.wasm();
    await instantiate({ module_or_path: module });
    core = WHOLE;
  })().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** After a panic nothing in the instance can be trusted, so every board starts again in a new one. */
export function discardCore() {
  loading = loading?.then(() => resetInstance());
  for (const tell of [...dependants]) tell();
}

/**
 * A function that frees `object`, unless its instance has been discarded meanwhile: the glue would
 * then free whatever the new instance keeps at that address.
 * @param {{ free(): void }} object
 */
export function freeLater(object) {
  const instance = loading;
  return () => {
    if (loading === instance) object.free();
  };
}

export function compiled() {
  return module;
}

export function spawnWorker() {
  return runtime.worker();
}

/**
 * Whether the core refused the user's input, and is unharmed.
 * @param {unknown} error
 * @returns {error is Error}
 */
export function isRefusal(error) {
  return error instanceof Error && error.name === "InputError";
}

/** @param {string} message */
export function refusal(message) {
  return Object.assign(new Error(message), { name: "InputError" });
}
