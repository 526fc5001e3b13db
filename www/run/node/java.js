// Compiles and runs a tracing copy with the JDK on the path, and so with the user's own rights.

import { LIMITS, REASONS } from "../limits.js";
import { ending, heading } from "../tape.js";

/** Where languages/Stepboard.java writes. */
const RECORDING = "stepboard-recording.jsonl";

/**
 * @param {import("../languages.js").Program} program
 * @param {NonNullable<import("../tape.js").Report["copy"]>} copy
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>} the recording
 */
export async function runJava(program, { name, main, text }, signal) {
  const fs = process.getBuiltinModule("node:fs/promises");
  const { spawn } = process.getBuiltinModule("node:child_process");
  const { once } = process.getBuiltinModule("node:events");
  const { join } = process.getBuiltinModule("node:path");
  const folder = await fs.mkdtemp(join(process.getBuiltinModule("node:os").tmpdir(), "stepboard-"));

  /** @type {(tool: string, args: string[], seconds: number) => Promise<{ status: number | null, errors: string }>} */
  const launch = async (tool, args, seconds) => {
    const child = spawn(tool, args, {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe"],
      timeout: seconds * 1000,
      killSignal: "SIGKILL",
      signal,
    });
    let errors = "";
    child.stderr.setEncoding("utf8").on("data", (more) => {
      errors = (errors + more).slice(0, 10_000);
    });
    const [status] = await once(child, "close").catch((error) => {
      if (error.name === "AbortError") return [null];
      throw new Error(`Java needs a JDK, and \`${tool}\` could not be started: ${error.message}`);
    });
    return { status, errors };
  };
  /** @param {string} source */
  const compile = async (source) => {
    await fs.writeFile(join(folder, name), source);
    const quick = ["-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-proc:none"];
    return launch("javac", [...quick, "-encoding", "UTF-8", "-d", ".", name], LIMITS.startSeconds);
  };

  try {
    const traced = await compile(text);
    if (traced.status !== 0 && !signal?.aborted) {
      const own = await compile(program.source);
      if (own.status === 0) throw new Error(`The tracing copy does not compile.\n${traced.errors}`);
      const [, line, message = own.errors] = /\.java:(\d+): error: (.*)/.exec(own.errors) ?? [];
      const symbol = /^ +symbol: +(.*)/m.exec(own.errors)?.[1];
      const full = symbol && message.endsWith("symbol") ? `${message}: ${symbol}` : message;
      return heading(program) + ending("not-compiled", Number(line) || null, full);
    }
    const limits = [`-Xmx${LIMITS.memory}`, "-Xss8m", "-Dfile.encoding=UTF-8"];
    const { status, errors } = await launch("java", [...limits, "-cp", ".", main], LIMITS.seconds);
    const written = await fs.readFile(join(folder, RECORDING), "utf8").catch(() => "");
    const whole = written.slice(0, written.lastIndexOf("\n") + 1) || heading(program);
    if (/\n\["end",.*\n$/.test(whole)) return whole;
    if (status !== null) return whole + ending("crashed", null, errors.trim().split("\n")[0]);
    return whole + ending("gave-up", null, signal?.aborted ? REASONS.stopped : REASONS.time);
  } finally {
    await fs.rm(folder, { recursive: true, force: true });
  }
}
