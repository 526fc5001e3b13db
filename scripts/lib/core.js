// Builds the core: the wasm and its glue. They stand in target/core, where `#core` points.

import fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { cached } from "./cache.js";
import { prepare, root, say } from "./shell.js";
import { WASM_TARGET, wasmEnvironment, wasmTargetDir } from "./tools.js";

export const core = join(root, "target", "core");
export const coreWasm = join(core, "glue_bg.wasm");

/** What tells Cargo to make the page's program. */
export const WASM_PROGRAM = [
  `--target=${WASM_TARGET}`,
  "--no-default-features",
  "--features=wasm-entry",
];

const BINDGEN = [
  "wasm-bindgen",
  "--target=web",
  "--out-name=glue",
  "--no-demangle",
  "--remove-name-section",
  "--remove-producers-section",
  "--omit-default-module-path",
  // www/core.js starts again with this after a panic.
  "--experimental-reset-state-function",
];

/** @param {boolean} release */
export function buildCore(release) {
  const env = { ...wasmEnvironment(), ...(release && releaseFlags()) };
  say(release ? "Building the optimised wasm" : "Building the unoptimised wasm");
  const profile = release ? ["--profile=wasm", "--locked"] : [];
  prepare(["cargo", "build", "--quiet", ...profile, ...WASM_PROGRAM], env);

  const linked = join(
    wasmTargetDir,
    WASM_TARGET,
    release ? "wasm" : "debug",
    "stepboard-wasm.wasm",
  );
  const bindgen = [...BINDGEN, "--out-dir", core, linked];

  // Cargo leaves its output alone when nothing has changed, and then wasm-bindgen need not run either.
  const stamp = join(core, "made-from.json");
  const inputs = JSON.stringify({ bindgen, linkedAt: fs.statSync(linked).mtimeMs });
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === inputs) return;
  fs.rmSync(core, { recursive: true, force: true });
  prepare(bindgen, env);
  fs.writeFileSync(stamp, inputs);
}

/** The path of the wasm that reads a C or C++ program's debugging information. */
export function buildDwarfReader() {
  const crate = join(root, "www/run/languages/clang/dwarf");
  const sources = ["Cargo.toml", "Cargo.lock", "lib.rs"];
  return cached(
    sources.map((name) => fs.readFileSync(join(crate, name))),
    (path) => {
      say("Building the reader of DWARF");
      const flags = ["--quiet", "--release", "--locked", `--target=${WASM_TARGET}`];
      const env = { ...wasmEnvironment(), ...releaseFlags() };
      prepare(["cargo", "build", ...flags, "--manifest-path", join(crate, "Cargo.toml")], env);
      fs.copyFileSync(join(wasmTargetDir, WASM_TARGET, "release", "stepboard_dwarf.wasm"), path);
    },
  );
}

/** A release has SIMD for the gobang engine, and its panics name no folder of this machine. */
function releaseFlags() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const own = process.env.RUSTFLAGS?.split(" ").filter(Boolean) ?? [];
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${cargoHome}=cargo`, ...own];
  return { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}
