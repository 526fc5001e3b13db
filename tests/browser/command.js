// The native command line, which `npm test` builds before the browser tests.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { executable, targetDir } from "../../scripts/lib/shell.js";

const PROGRAM = join(targetDir, "checked", executable("stepboard"));

/** What `stepboard ARGS…` prints. */
export function stepboard(args, input = "") {
  return execFileSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}
