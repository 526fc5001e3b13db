// `npm test`: every check, or with `npm test -- NAME…` only those named.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureBrowsers } from "./lib/browsers.js";
import { buildCore, WASM_LIBRARY } from "./lib/core.js";
import { Failure, main, packaged, root, run, runMeanwhile, say } from "./lib/shell.js";
import { ensurePackages, wasmEnvironment } from "./lib/tools.js";

const DENY_WARNINGS = ["--", "-D", "warnings"];

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  run([
    process.execPath,
    "--test",
    "--test-reporter=spec",
    // `npm pack` writes dist/ again, which other files read.
    "--test-concurrency=1",
    ...files.map((name) => join(folder, name)),
  ]);
}

/** @type {Promise<void> | undefined} */
let building;

/** Resolves when dist/ is built, which happens once however many checks need it. */
function built() {
  building ??= runMeanwhile([process.execPath, "scripts/build.js"]);
  return building;
}

async function releasedTypes() {
  await built();
  run([...packaged("typescript/bin/tsc"), "--project", "tests/released"]);
}

/** @type {Record<string, () => unknown>} */
const CHECKS = {
  rustfmt() {
    run(["cargo", "fmt", "--check"]);
    run(["cargo", "fmt", "--check", "--manifest-path", "www/run/languages/clang/dwarf/Cargo.toml"]);
  },
  biome: () => run([...packaged("@biomejs/biome/bin/biome"), "check", "--error-on-warnings"]),
  clippy() {
    run(["cargo", "clippy", "--locked", "--all-targets", ...DENY_WARNINGS]);
    const env = wasmEnvironment();
    run(["cargo", "clippy", "--locked", ...WASM_LIBRARY, ...DENY_WARNINGS], { env });
  },
  rust() {
    // The one ignored test that is not about the corpus takes minutes, and needs dist/.
    const ignored = ["--", "--include-ignored", "--skip", "programs_in_other_languages"];
    const corpus = process.env.STEPBOARD_CORPUS ? ignored : [];
    run(["cargo", "test", "--locked", "--profile", "checked", "--no-fail-fast", ...corpus]);
  },
  build: built,
  async types() {
    // The core's types come from a build, and the quick one will do.
    await (building ?? buildCore(false));
    for (const project of [".", "www/entries"]) {
      run([...packaged("typescript/bin/tsc"), "--project", project]);
    }
  },
  async browser() {
    await built();
    ensureBrowsers();
    // Some of them compare with the command line. Built for a test, it is the Rust tests' own.
    run(["cargo", "test", "--locked", "--profile", "checked", "--no-run", "--test=manual"]);
    run([...packaged("@playwright/test/cli.js"), "test", "--workers", "2"]);
  },
  async promises() {
    const tests = ["--test=released", "--test=released-api"];
    run(["cargo", "test", "--locked", "--profile", "checked", "--no-fail-fast", ...tests]);
    await releasedTypes();
    ensureBrowsers();
    run([...packaged("@playwright/test/cli.js"), "test", "released.spec.js"]);
  },
  async firefox() {
    await built();
    ensureBrowsers();
    nodeTests("tests/firefox");
  },
  async package() {
    await releasedTypes();
    ensureBrowsers();
    nodeTests("tests/package");
  },
};

await main(async () => {
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !Object.hasOwn(CHECKS, name));
  if (unknown) {
    throw new Failure(`There is no check "${unknown}". Try: ${Object.keys(CHECKS).join(", ")}.`);
  }
  ensurePackages();
  // `promises` is a selection from the others.
  const all = Object.keys(CHECKS).filter((name) => name !== "promises");
  const chosen = named.length > 0 ? named : all;
  for (const name of chosen) {
    // Most of the build is on one core, so it runs beside the Rust tests. `build` reports on it.
    if (name === "rust" && chosen.includes("build")) built().catch(() => {});
    say(`Checking: ${name}`);
    const start = performance.now();
    await CHECKS[name]();
    console.error(`${name} passed in ${Math.round((performance.now() - start) / 1000)} s`);
  }
});
