// Finding and running other programs.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Where Cargo builds. */
export const targetDir = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** The command for npm: the one that runs this script, since Windows cannot spawn `npm.cmd`. */
export const npm = process.env.npm_execpath
  ? [process.execPath, process.env.npm_execpath]
  : ["npm"];

/**
 * The name of a program's file.
 * @param {string} name
 */
export function executable(name) {
  return process.platform === "win32" ? `${name}.exe` : name;
}

/** A failure that its message explains, so that no stack trace is needed. */
export class Failure extends Error {}

/**
 * Reports progress on standard error, which leaves `npm pack --json` its output.
 * @param {string} message
 */
export function say(message) {
  console.error(`\n» ${message}`);
}

/**
 * The full path of a program, if it is on the path.
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 */
export function which(name, env = process.env) {
  return (env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, executable(name)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/**
 * Runs a command in the checkout, and fails if it does.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function run([program, ...args], options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (status !== 0) {
    throw new Failure(`Failed: ${program} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
  }
}

/**
 * As `run`, while the script goes on with something else.
 * @param {string[]} command
 */
export async function runMeanwhile([program, ...args]) {
  const [status] = await once(spawn(program, args, { cwd: root, stdio: "inherit" }), "exit");
  if (status !== 0) throw new Failure(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * As `run`, for set-up and builds, whose output is only progress.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 */
export function prepare(command, env = process.env) {
  run(command, { env, stdio: ["ignore", 2, 2] });
}

/**
 * What a command prints, or nothing if it cannot be run or fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 */
export function output([program, ...args], env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/**
 * The command for a program that an installed package provides.
 * @param {string} path Its script, below node_modules.
 */
export function packaged(path) {
  return [process.execPath, join(root, "node_modules", path)];
}

/**
 * Runs a script's work, and turns a `Failure` into its message and exit status 1.
 * @param {() => unknown} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    process.exitCode = 1;
  }
}
