// `Program.run` of the module: one program, in a sandbox of its own.

import { LANGUAGES } from "./languages.js";
import { runJava } from "./node/java.js";
import { nodeSandbox } from "./node/sandbox.js";
import { pageSandbox } from "./page/sandbox.js";
import { programOf, record } from "./record.js";

/**
 * @param {Parameters<typeof programOf>[0]} given
 * @param {string} site The address of the folder that holds run/.
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>} the recording
 */
export async function recordingOf(given, site, signal) {
  const program = programOf(given);
  const inNode = Boolean(globalThis.process?.getBuiltinModule);
  if (program.language === "java" && !inNode) throw new Error("Java needs Node and a JDK.");
  const runner = RUNNERS[LANGUAGES[program.language].runner];
  const sandbox = inNode ? nodeSandbox(runner, site) : await pageSandbox(runner, site, { signal });
  try {
    signal?.throwIfAborted();
    const { recording, copy } = await record(sandbox, program, { signal });
    return copy ? await runJava(program, copy, signal) : recording;
  } finally {
    sandbox.close();
  }
}
