// The whole library as one file, out and in.

import { isLibrary, readLibrary, writeLibrary } from "#core";
import { download } from "../files.js";
import { readAll, recordsOf, write } from "./store.js";

/** @import { App } from "../app.js" */

/** Enough of a file's start to tell a library by. */
const HEAD = 64;

/** @param {App} app */
export async function exportAll(app) {
  await app.keeper.flush();
  const file = writeLibrary(app.appearance.lang, await readAll());
  download(app, "my-boards.json", file, "application/json");
}

/**
 * Whether `file` is an exported library. One that is too large is refused.
 * @param {App} app
 * @param {Blob} file
 */
export async function holdsLibrary(app, file) {
  // A folder cannot be read, which whoever reads it next will say.
  const head = await file
    .slice(0, HEAD)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return isLibrary(app.appearance.lang, file.size, new Uint8Array(head));
}

/**
 * Adds what `file` has and the library lacks.
 * @param {App} app
 * @param {Blob} file
 */
export async function importAll(app, file) {
  // Any other file is refused by its start alone.
  const wanted = (await holdsLibrary(app, file)) ? file : file.slice(0, HEAD);
  const bytes = new Uint8Array(await wanted.arrayBuffer());
  const added = readLibrary(app.appearance.lang, bytes, await readAll());
  await write(recordsOf(added));
  app.notices = [];
  app.notify({ text: app.say("library_imported", { count: String(added.entries.length) }) });
}
