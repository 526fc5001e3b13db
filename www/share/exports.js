// Makes the files of the Download tab. Long work goes in slices, and stops when its signal says so.

import { PictureExport, TraceFile } from "#core";
import { freeLater } from "../core.js";
import { dataUrl } from "../files.js";

const SLICE_MS = 12;
const FRAME_MS = 500;
const PNG_SCALE = 2;
const MOST_TRACE_STEPS = 100_000;

/**
 * @typedef {object} ExportRequest
 * @property {string} link
 * @property {string} lang
 * @property {boolean} dark
 * @property {boolean} structure whether the stack or queue stands beside the board
 * @property {AbortSignal} signal
 */

/**
 * Calls `work` until it returns false, letting the page breathe between slices.
 * @param {() => boolean} work
 * @param {AbortSignal} signal
 */
async function inSlices(work, signal) {
  for (;;) {
    signal.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    while (performance.now() < end) if (!work()) return;
    await breathe();
  }
}

function breathe() {
  return new Promise((resume) => setTimeout(resume));
}

/**
 * @template T
 * @param {ExportRequest} request
 * @param {(pictures: PictureExport) => Promise<T>} use
 */
async function withPictures({ link, lang, dark, structure }, use) {
  await breathe();
  const pictures = new PictureExport(link, lang, dark, structure);
  const free = freeLater(pictures);
  try {
    await breathe();
    return await use(pictures);
  } finally {
    free();
  }
}

/**
 * Stops at each of `steps`. Those past the end of the run stop at its end, once.
 * @param {PictureExport} pictures
 * @param {BigUint64Array} steps
 * @param {AbortSignal} signal
 * @param {() => unknown} take
 */
async function visit(pictures, steps, signal, take) {
  for (const step of steps) {
    await breathe();
    pictures.aim(step);
    await inSlices(() => pictures.work(), signal);
    await take();
    if (pictures.isOver()) return;
  }
}

/** @param {string} svg */
export function svgBlob(svg) {
  return new Blob([svg], { type: "image/svg+xml" });
}

/**
 * @param {Blob} svg
 * @param {number} scale
 */
async function rasterise(svg, scale) {
  const image = new Image();
  // Unlike a blob's address, this one does not taint the canvas in a sandbox.
  image.src = await dataUrl(svg);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.naturalWidth * scale;
  canvas.height = image.naturalHeight * scale;
  const context = canvas.getContext("2d", { willReadFrequently: true, alpha: false });
  if (!context) throw new Error("The browser gave no canvas.");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
export async function png(svg) {
  const { canvas } = await rasterise(svg, PNG_SCALE);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser gave no PNG."))));
  });
}

/** @param {ExportRequest} request */
export function still(request) {
  return withPictures(request, async (pictures) => {
    await inSlices(() => pictures.work(), request.signal);
    return svgBlob(pictures.still());
  });
}

/**
 * @param {ExportRequest} request
 * @param {string} steps As they were typed.
 * @param {string} title
 * @param {boolean} [paged] as HTML that a printer breaks between rows, and not as SVG
 */
export function strip(request, steps, title, paged = false) {
  return withPictures(request, async (pictures) => {
    await visit(pictures, pictures.startStrip(steps, title), request.signal, () =>
      pictures.addToStrip(),
    );
    return new Blob([pictures.strip(paged)], { type: paged ? "text/html" : "image/svg+xml" });
  });
}

/**
 * @param {ExportRequest} request
 * @param {string} steps As they were typed.
 */
export function gif(request, steps) {
  return withPictures(request, async (pictures) => {
    await visit(pictures, pictures.startGif(steps), request.signal, async () => {
      const context = await rasterise(svgBlob(pictures.frame()), 1);
      const { width, height } = context.canvas;
      const { buffer } = context.getImageData(0, 0, width, height).data;
      pictures.addToGif(width, height, new Uint8Array(buffer), FRAME_MS);
    });
    return new Blob([pictures.gif().slice()], { type: "image/gif" });
  });
}

/**
 * @param {ExportRequest} request
 * @param {"txt" | "csv" | "jsonl"} ending
 */
export async function trace({ link, lang, signal }, ending) {
  const file = new TraceFile(link, lang, ending);
  const free = freeLater(file);
  try {
    const most = MOST_TRACE_STEPS + (ending === "csv" ? 1 : 0);
    /** @type {string[]} */
    const lines = [];
    await inSlices(() => {
      const line = file.line();
      return line !== undefined && lines.push(line) <= most;
    }, signal);
    const type = { txt: "text/plain", csv: "text/csv", jsonl: "application/jsonl" }[ending];
    return { blob: new Blob([lines.slice(0, most).join("")], { type }), cut: lines.length > most };
  } finally {
    free();
  }
}
