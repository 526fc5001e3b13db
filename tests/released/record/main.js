// Records the commit that is checked out as a release, in tests/released/<commit>/.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, targetDir } from "../../../scripts/lib/shell.js";
import { apiProgram } from "./api.js";
import { commandLine, FILES } from "./commands.js";

function printed(line, env = {}) {
  const [program, ...args] = line.split(" ");
  const options = { cwd: root, env: { ...process.env, ...env }, maxBuffer: 1 << 24 };
  return String(execFileSync(program, args, options));
}

const folder = join(root, "tests/released", printed("git rev-parse --short=7 HEAD").trim());
mkdirSync(folder);

const stored = printed("cargo run --example record-stored");
writeFileSync(join(folder, "stored.jsonl"), stored);

printed("cargo rustdoc --lib -- -Zunstable-options --output-format json", { RUSTC_BOOTSTRAP: "1" });
const doc = JSON.parse(readFileSync(join(targetDir, "doc/stepboard.json"), "utf8"));
writeFileSync(join(folder, "api.rs"), apiProgram(doc));

const scratch = join(targetDir, "tmp/recording");
mkdirSync(scratch, { recursive: true });
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(scratch, name), text);
const handIn = JSON.parse(stored.split("\n").find((line) => line.includes('"hand-in"'))).stored;
printed("cargo build");
const commands = commandLine(join(targetDir, "debug/stepboard"), scratch, handIn);
writeFileSync(join(folder, "commands.json"), commands);

copyFileSync(join(root, "dist/stepboard.d.mts"), join(folder, "stepboard.d.mts"));
