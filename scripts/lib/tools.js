// Installs what a build needs and the machine lacks, each at a pinned version.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { Failure, npm, output, prepare, root, say, targetDir, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Apart from the native builds, which may be another compiler's and may run at the same time. */
export const wasmTargetDir = join(targetDir, "wasm");

const CONDA_PACKAGES = ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`];

/** Where tools are kept, outside the checkout. */
export const cache = resolve(
  process.env.STEPBOARD_CACHE ||
    join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "stepboard"),
);

/** Runs `npm ci` unless every package is there at its locked version. */
export function ensurePackages() {
  /** @param {string} path */
  const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
  const { dependencies, devDependencies } = read("package.json");
  const packages = Object.entries({ ...dependencies, ...devDependencies });
  const installed = packages.every(([name, wanted]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && read(manifest).version === wanted;
  });
  if (installed) return;
  say("Installing the npm packages");
  prepare([...npm, "ci", "--ignore-scripts", "--include=dev", "--no-dry-run"]);
}

/**
 * Installs the wasm tools that are missing, and returns the environment to run them in.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmEnvironment() {
  const version = bindgenVersion();
  const bindgen = join(cache, `wasm-bindgen-${version}`);
  const conda = join(cache, "tools");
  const condaPrograms = join(conda, process.platform === "win32" ? "Library/bin" : "bin");
  const PATH = [join(bindgen, "bin"), condaPrograms, process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH };
  ensureCompiler(conda, env);
  ensureBindgen(version, bindgen, env);
  return { ...env, CARGO_TARGET_DIR: wasmTargetDir };
}

/**
 * @param {string} folder Where micromamba may install one.
 * @param {NodeJS.ProcessEnv} env
 */
function ensureCompiler(folder, env) {
  if (existsSync(output(["rustc", "--print=target-libdir", "--target", WASM_TARGET], env))) return;
  if (which("micromamba")) {
    say(`Installing Rust for wasm into ${folder}`);
    const verb = existsSync(join(folder, "conda-meta")) ? "install" : "create";
    prepare(["micromamba", verb, "-y", "-q", "-p", folder, "-c", "conda-forge", ...CONDA_PACKAGES]);
  } else if (which("rustup")) {
    say(`Adding the ${WASM_TARGET} target to Rust`);
    prepare(["rustup", "target", "add", WASM_TARGET]);
  } else {
    throw new Failure(`No Rust with the ${WASM_TARGET} target was found. See https://rustup.rs.`);
  }
}

/** The command must be of exactly the library's version. */
function bindgenVersion() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) throw new Failure("Cargo.lock does not list wasm-bindgen.");
  return version;
}

/**
 * @param {string} version
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 */
function ensureBindgen(version, folder, env) {
  if (output(["wasm-bindgen", "--version"], env).split(" ")[1] === version) return;
  say(`Compiling wasm-bindgen ${version} into ${folder} (a few minutes, once)`);
  const install = [
    ...["cargo", "install", `wasm-bindgen-cli@${version}`, "--bin=wasm-bindgen"],
    ...["--root", folder, "--force", "--debug", "--config=profile.dev.debug=false"],
  ];
  try {
    prepare([...install, "--locked"], env);
  } catch {
    // A mirror of the registry may lack a release that the tool's own lock file names.
    say("Trying again with the latest releases of its dependencies");
    prepare(install, env);
  }
}
