// Runs a runner in a process of its own. Node's modules are not imported, because a bundler for the
// browser would try to follow them.

/** @import { Runner, Sandbox } from "../record.js" */

/**
 * @param {Runner} runner
 * @param {string} site The folder that holds run/, as a `file:` address.
 * @returns {Sandbox}
 */
export function nodeSandbox(runner, site) {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const { createInterface } = process.getBuiltinModule("node:readline");
  const { fileURLToPath } = process.getBuiltinModule("node:url");
  const path = (/** @type {string} */ name) => fileURLToPath(new URL(name, site));

  const flags = ["--disallow-code-generation-from-strings"];
  const child = spawn(process.execPath, [...flags, path(NODE_HOST_URL)], { env: {} });
  return {
    run(program, listen) {
      let complaint = "";
      child.stderr.on("data", (text) => {
        complaint = (complaint + text).slice(-2000);
      });
      child.on("close", () => listen({ failure: `The runner stopped. ${complaint}`.trim() }));
      createInterface(child.stdout).on("line", (line) => {
        // A process that is killed may leave half a line.
        if (!child.killed) listen(JSON.parse(line));
      });
      const files = Object.entries(runner.files).map(([name, file]) => [name, path(file)]);
      const script = path(runner.script);
      child.stdin.end(JSON.stringify({ program, script, files: Object.fromEntries(files) }));
    },
    close: () => void child.kill("SIGKILL"),
  };
}
