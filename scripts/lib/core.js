// Builds the cores, each a wasm and its glue. The whole one stands in target/core, where `#core` points.

import fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { cached } from "./cache.js";
import { prepare, root, say } from "./shell.js";
import { WASM_TARGET, wasmEnvironment, wasmTargetDir } from "./tools.js";

export const core = join(root, "target", "core");
export const coreWasm = join(core, "glue_bg.wasm");

/** What tells Cargo to make the library for a page. */
export const WASM_LIBRARY = ["--lib", `--target=${WASM_TARGET}`, "--no-default-features"];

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
  say(release ? "Building the optimised wasm" : "Building the unoptimised wasm");
  buildInto(core, release, [], {});
}

/**
 * Builds the small core that shows a link to `puzzle` first: see src/first_core.rs.
 * @param {string} puzzle
 * @returns {string} its folder
 */
export function buildFirstCore(puzzle) {
  say(`Building the first core for ${puzzle}`);
  const folder = `${core}-${puzzle}`;
  // "z" takes a sixth off the size and half the speed, which is a fair price for a few seconds.
  // With its own `metadata`, Cargo keeps each puzzle's build beside the others.
  const flags = ["--cfg=first_core", "-Copt-level=z", `-Cmetadata=${puzzle}`];
  buildInto(folder, true, flags, { STEPBOARD_FIRST_CORE: puzzle });
  return folder;
}

/**
 * @param {string} folder
 * @param {boolean} release
 * @param {string[]} flags for rustc, on this crate alone
 * @param {NodeJS.ProcessEnv} variables
 */
function buildInto(folder, release, flags, variables) {
  const env = { ...wasmEnvironment(), ...(release && releaseFlags()), ...variables };
  const profile = release ? ["--profile=wasm", "--locked"] : [];
  // A cdylib would have one file name for all its builds, and each would overwrite the last.
  const asProgram = ["--crate-type=bin", "--", "--cfg=wasm_program"];
  prepare(["cargo", "rustc", "--quiet", ...profile, ...WASM_LIBRARY, ...asProgram, ...flags], env);

  const linked = join(wasmTargetDir, WASM_TARGET, release ? "wasm" : "debug", "stepboard.wasm");
  const bindgen = [...BINDGEN, "--out-dir", folder, linked];

  // Cargo leaves its output alone when nothing has changed, and then wasm-bindgen need not run either.
  const stamp = join(folder, "made-from.json");
  const inputs = JSON.stringify({ bindgen, linkedAt: fs.statSync(linked).mtimeMs });
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === inputs) return;
  fs.rmSync(folder, { recursive: true, force: true });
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
