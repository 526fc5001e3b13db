// `npx stepboard lesson`: the command of the same name, with the app that a page needs.

import { readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { parseArgs } from "node:util";

const dist = (/** @type {string} */ name) => new URL(`../../dist/${name}`, import.meta.url);

/** @param {string[]} args */
export async function lesson(args) {
  const text = /** @type {const} */ ({ type: "string" });
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      output: { ...text, short: "o" },
      worksheet: text,
      students: text,
      lang: text,
      app: text,
    },
  });
  const { output, worksheet, students, lang, app = dist("stepboard.js") } = values;
  if (positionals.length !== 1 || !(output || worksheet)) {
    throw new Error("Give one lesson, and -o OUT or --worksheet FILE.");
  }
  /** @type {typeof import("../../www/entries/api.d.ts")} */
  const { init, Lesson } = await import(dist("stepboard.mjs").href);
  await init();
  const read = Lesson.parse(readFileSync(positionals[0]), { lang });
  if (output) {
    const [kind, script] = [extname(output).toLowerCase(), readFileSync(app, "utf8")];
    if (![".html", ".htm", ".zip"].includes(kind))
      throw new Error(`${output} should end in .html or .zip.`);
    writeFileSync(output, kind === ".zip" ? read.scormPackage(script) : read.page(script));
  }
  if (worksheet)
    writeFileSync(worksheet, read.worksheet(students ? readFileSync(students) : new Uint8Array()));
}
