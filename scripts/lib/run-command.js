// `npx stepboard run`: runs a student's program with the page's own runners, and says what it did.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { languageOf } from "../../www/run/languages.js";

export const RUN_USAGE = "stepboard run FILE [--stdin FILE] [--json] [-o RECORDING]";

/** Far more than a program may have, so that a wrong file is refused before it is read. */
const LARGEST_FILE = 1 << 20;

/** @param {string} path */
function read(path) {
  if (statSync(path).size > LARGEST_FILE) throw new Error(`${path} is larger than 1 MB.`);
  return readFileSync(path);
}

/** @param {string[]} args */
export async function runCommand(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      stdin: { type: "string" },
      json: { type: "boolean" },
      output: { type: "string", short: "o" },
    },
  });
  if (positionals.length !== 1) throw new Error("Give one program to run.");
  const [file] = positionals;
  const language = languageOf(file);
  if (!language) throw new Error(`The name "${file}" must end in .py, .js, .c, .cpp or .java.`);
  const source = read(file);
  const stdin = values.stdin === undefined ? "" : read(values.stdin);
  if (language === "java")
    console.error("Java runs on your JDK with your own rights, in no sandbox.");

  /** @type {typeof import("../../www/entries/api.d.ts")} */
  const { Program } = await import(new URL("../../dist/stepboard.mjs", import.meta.url).href);
  const { recording, ...result } = await Program.run(source, { language, stdin });
  if (values.output) writeFileSync(values.output, recording);
  if (values.json) return console.log(JSON.stringify(result));

  const { status, stdout, puzzle, algorithm, findings } = result;
  process.stdout.write(stdout);
  const recognised = [puzzle, algorithm].filter(Boolean).join(", ");
  console.error(`\n${file}: ${status}${recognised && ` (${recognised})`}`);
  for (const { line, step, text } of findings)
    console.error(`${file}:${line}: step ${step}: ${text}`);
}
