// The long work that the page may ask of a worker. Each takes its `Workplace` first.

import * as core from "#core";

/**
 * @typedef {object} Workplace
 * @property {string} lang
 * @property {(share: number) => void} progress
 * @property {{ marker?: core.Marker }} kept what stays from one errand to the next
 */

/** @typedef {{ name: string, bytes: Uint8Array }} HandInFile */

export const ERRANDS = {
  /** @type {(at: Workplace, puzzle: string, bytes: Uint8Array, width?: number) => Uint8Array | undefined} */
  readAhead: ({ lang }, puzzle, bytes, width) => core.readAhead(lang, puzzle, bytes, width),

  /** @type {(at: Workplace, link: string, printed: Uint8Array) => Uint8Array | undefined} */
  checkTrace: (_, link, printed) => core.checkTrace(link, printed),

  /** @type {(at: Workplace, link: string, student: string) => string} */
  personalBoard: ({ lang }, link, student) => core.personalBoard(lang, link, student),

  /** @type {(at: Workplace, link: string, students: string) => Blob} */
  worksheet: ({ lang, progress }, link, students) =>
    new Blob([core.worksheet(lang, link, students, progress)], { type: "text/html" }),

  /**
   * Adds `files` to the hand-ins that this worker has marked.
   * @type {(at: Workplace, link: string, files: HandInFile[]) => core.Marks}
   */
  mark({ lang, progress, kept }, link, files) {
    kept.marker ??= new core.Marker(lang, link);
    for (const [done, { name, bytes }] of files.entries()) {
      kept.marker.add(name, bytes, (/** @type {number} */ share) =>
        progress((done + share) / files.length),
      );
    }
    return kept.marker.marks(lang);
  },

  /** @type {(at: Workplace, links: string[], files: HandInFile[]) => core.Marks} */
  markHomework({ lang, progress }, links, files) {
    const [names, contents] = [files.map(({ name }) => name), files.map(({ bytes }) => bytes)];
    return core.markHomework(lang, links, names, contents, progress);
  },

  /**
   * `given` is the list of students for a worksheet, and otherwise the text of stepboard.js.
   * @type {(at: Workplace, text: string, product: "page" | "worksheet" | "scormPackage", given: string) => Blob}
   */
  lesson({ lang, progress }, text, product, given) {
    const encoder = new TextEncoder();
    const lesson = new core.Lesson(encoder.encode(text), lang);
    try {
      const made =
        product === "worksheet"
          ? lesson.worksheet(encoder.encode(given), progress)
          : lesson[product](given);
      const type = typeof made === "string" ? "text/html" : "application/zip";
      return new Blob([/** @type {BlobPart} */ (made)], { type });
    } finally {
      lesson.free();
    }
  },
};
