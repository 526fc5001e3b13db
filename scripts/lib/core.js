// The core is what Trunk builds: the wasm, its glue and the site's page. The latest stands in
// target/core, where `#core` points. The last few are also kept in the cache under a digest of
// their sources, so that a build in which no Rust changed runs no compiler.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { sortStrands } from "../../www/entries/strands.js";
import { resettable, resettableTypes } from "./glue.js";
import { root } from "./shell.js";
import { cache } from "./tools.js";

export const core = join(root, "target", "core");

const builds = join(cache, "builds");
const BUILDS_KEPT = 12;
const SETTINGS = ["Cargo.toml", "Cargo.lock", "build.rs", "po/zh.po", "Trunk.toml", "index.html"];
const SCRIPTS = [
  "scripts/lib/build.js",
  "scripts/lib/core.js",
  "www/entries/strands.js",
  "scripts/lib/glue.js",
  "scripts/lib/tools.js",
];

/**
 * A digest of everything that the core is built from.
 * @param {boolean} release
 */
export function sourceDigest(release) {
  const library = fs
    .readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .map((path) => `src/${path.replaceAll("\\", "/")}`)
    .filter((path) => !path.startsWith("src/bin/") && fs.statSync(join(root, path)).isFile());
  const hash = createHash("sha256").update(`${release} ${process.env.RUSTFLAGS}`);
  for (const path of [...SETTINGS, ...SCRIPTS, ...library.sort()]) {
    hash.update(`\0${path}\0`).update(fs.readFileSync(join(root, path)));
  }
  return hash.digest("hex").slice(0, 24);
}

/**
 * Makes a kept build the current one, and tells whether there was one.
 * @param {string} digest
 */
export function restore(digest) {
  const kept = join(builds, digest);
  if (!fs.existsSync(kept)) return false;
  fs.cpSync(kept, core, { recursive: true });
  fs.utimesSync(kept, new Date(), new Date());
  return true;
}

/**
 * Keeps the current build, and drops those used least lately.
 * @param {string} digest
 */
export function keep(digest) {
  fs.mkdirSync(builds, { recursive: true });
  // Renamed when whole, since another checkout may be looking for the same build.
  const partial = fs.mkdtempSync(join(builds, "partial-"));
  fs.cpSync(core, partial, { recursive: true });
  if (fs.existsSync(join(builds, digest))) fs.rmSync(partial, { recursive: true });
  else fs.renameSync(partial, join(builds, digest));

  const used = (/** @type {string} */ path) => fs.statSync(path).mtimeMs;
  const all = fs.readdirSync(builds).map((name) => join(builds, name));
  for (const path of all.sort((a, b) => used(b) - used(a)).slice(BUILDS_KEPT)) {
    fs.rmSync(path, { recursive: true, force: true });
  }
}

/**
 * Makes what Trunk has just staged the current build.
 * @param {string} stage
 * @param {boolean} release
 */
export async function adopt(stage, release) {
  /** @param {RegExp} pattern */
  const staged = (pattern) => {
    const name = fs.readdirSync(stage).find((name) => pattern.test(name));
    if (!name) throw new Error(`Trunk wrote no file that matches ${pattern}.`);
    return fs.readFileSync(join(stage, name));
  };
  const wasm = staged(/\.wasm$/);
  const files = {
    "index.html": staged(/^index\.html$/),
    "glue.js": resettable(staged(/\.js$/).toString()),
    "glue.d.ts": resettableTypes(staged(/(?<!\.wasm)\.d\.ts$/).toString()),
    "core.wasm": wasm,
    // What stepboard.js carries. Compressing takes seconds, which only a release is worth.
    "core.packed": release ? await pack(wasm) : wasm,
  };
  fs.mkdirSync(core, { recursive: true });
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(join(core, name), content);
}

/** @param {Uint8Array} wasm */
async function pack(wasm) {
  const { compress } = await import("lzma1");
  return compress(sortStrands(wasm), 9);
}
