// Files and the clipboard, in and out, with a way round for when a sandbox blocks them.

import { Screen } from "#core";
import { inBackground, waitFor } from "./background.js";
import { isRefusal, refusal } from "./core.js";
import { showLibrary } from "./library/dialog.js";
import { holdsLibrary } from "./library/transfer.js";
import { showPicture, showText } from "./view/dialogs.js";

/** @import { App } from "./app.js" */

/**
 * A file as the core takes it: its bytes, or a picture's RGBA and width.
 * @typedef {{ bytes: Uint8Array, width?: number }} LoadedFile
 */

/** From this many bytes on, a file is first read in a worker. */
const LARGE_FILE = 512 << 10;

/**
 * Reads a file for the core. One that is too large is refused before it is read.
 * @param {App} app
 * @param {Blob} file
 * @returns {Promise<LoadedFile>}
 */
export async function readFile(app, file) {
  try {
    const head = new Uint8Array(await file.slice(0, 32).arrayBuffer());
    if (!Screen.inspect(app.appearance.lang, file.size, head)) {
      return { bytes: new Uint8Array(await file.arrayBuffer()) };
    }
    const picture = await createImageBitmap(file, { colorSpaceConversion: "none" });
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    if (!context) throw new Error("no canvas");
    context.drawImage(picture, 0, 0);
    return { bytes: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width };
  } catch (error) {
    throw isRefusal(error) ? error : refusal(app.say("cannot_read"));
  }
}

/**
 * @param {App} app
 * @param {string} address
 */
export async function fetchFile(app, address) {
  /** @param {unknown} cause */
  const failure = (cause) => refusal(app.say("cannot_fetch", { address, cause: String(cause) }));
  const response = await fetch(address).catch((error) => Promise.reject(failure(error.message)));
  if (!response.ok) throw failure(response.status);
  return readFile(app, await response.blob());
}

/**
 * Opens a dropped, chosen or pasted file. If it is refused, the board stays as it was.
 * @param {App} app
 * @param {Blob | string} file
 * @returns {Promise<boolean>} whether it opened
 */
export async function openFile(app, file) {
  if (app.handover.defers(() => openFile(app, file))) return false;
  try {
    if (typeof file !== "string" && (await holdsLibrary(app, file))) {
      showLibrary(app, file);
      return false;
    }
    /** @type {LoadedFile} */
    const { bytes, width } =
      typeof file === "string"
        ? { bytes: new TextEncoder().encode(file) }
        : await readFile(app, file);
    app.wait?.control.abort();
    const puzzle = app.state?.puzzle;
    if (puzzle && bytes.length >= LARGE_FILE) {
      const read = await waitFor(app, app.say("reading_file"), (watch) =>
        inBackground(app, "readAhead", [puzzle, bytes, width], watch),
      );
      if (!read) return false;
      const { result } = read;
      if (result) return app.navigate((screen) => screen.openRead(result));
    }
    return app.navigate((screen) => screen.openFile(bytes, width));
  } catch (error) {
    app.fail(error);
    return false;
  }
}

/**
 * Sends a file to the downloads. A sandbox drops it without a word, so text is offered as well.
 * @param {App} app
 * @param {string} name
 * @param {Uint8Array | Blob | string} content
 * @param {string} [type]
 */
export function download(app, name, content, type = "text/plain") {
  const blob = new Blob([/** @type {BlobPart} */ (content)], { type });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const asText = async () => showText(app, name, await blob.text());
  const asPicture = async () => showPicture(app, name, await dataUrl(blob));
  const picture = type.startsWith("image/") && { label: app.say("show_picture"), run: asPicture };
  const text = /text|xml|json/.test(type) && { label: app.say("show_as_text"), run: asText };
  app.notify({ text: app.say("saved", { name }), action: text || picture || undefined });
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function dataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/**
 * Downloads the board in one of its puzzle's formats.
 * @param {App} app
 * @param {string} format
 */
export function saveAs(app, format) {
  if (app.handover.defers(() => saveAs(app, format))) return;
  const name = app.puzzleInfo?.formats.find((known) => known.name === format)?.file ?? format;
  const bytes = app.run((screen) => screen.export(format));
  if (bytes) download(app, name, bytes);
}

/**
 * @param {App} app
 * @param {string} text
 */
export async function copy(app, text) {
  try {
    await navigator.clipboard.writeText(text);
    app.notify({ text: app.say("copied") });
  } catch {
    showText(app, app.say("copy"), text);
  }
}
