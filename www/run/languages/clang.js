// C and C++: compiled by clang as they stand, given probes after linking, and run on WASI.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { CompileError, compile } from "./clang/compile.js";
import { describe } from "./clang/debug.js";
import { Tracer } from "./clang/tracer.js";
import { withProbes } from "./clang/wasm.js";

class Crash extends Error {}
class OutOfMemory extends Error {}

const crash = (/** @type {string} */ message) => () => {
  throw new Crash(message);
};

/** What the program may call that no library here defines. */
const SUPPLIED = {
  system: () => 0,
  __ubsan_handle_out_of_bounds_minimal_abort: crash("An index is outside its array."),
  __ubsan_handle_type_mismatch_minimal_abort: crash("A null pointer is used."),
  __cxa_allocate_exception: crash("An exception is thrown. Here none can be caught."),
  __cxa_throw() {},
  __cxa_free_exception() {},
};

/** @param {unknown} error */
function reason(error) {
  if (error instanceof Crash) return error.message;
  if (!(error instanceof WebAssembly.RuntimeError)) {
    if (/call stack|recursion/i.test(String(error)))
      return "Stack overflow: the calls go too deep.";
    throw error;
  }
  if (/unreachable/i.test(error.message)) {
    return "It aborted, as when an index is outside its container, or the container is empty.";
  }
  return /bounds/i.test(error.message)
    ? "A pointer or an index leads outside the memory."
    : error.message;
}

/**
 * @param {import("../languages.js").Program} program
 * @param {import("../tape.js").Tape} tape
 */
export async function run({ language, source, stdin }, tape) {
  let wasm;
  try {
    const imports = ["__probe", "__allocated", "__freed", ...Object.keys(SUPPLIED)];
    wasm = await compile(source, language === "c" ? "c" : "cpp", imports);
  } catch (error) {
    if (error instanceof CompileError) return tape.end("not-compiled", error.line, error.message);
    throw error;
  }
  const debug = await describe(wasm);
  const tracer = new Tracer(debug, source, tape);

  const decoder = new TextDecoder();
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(stdin))),
    new ConsoleStdout((bytes) => tape.out(decoder.decode(bytes, { stream: true }))),
    new ConsoleStdout(() => {}),
  ];
  const wasi = new WASI(["program"], [], streams, { debug: false });
  const { instance } = await WebAssembly.instantiate(withProbes(wasm, debug.routines), {
    // A pause for the eye would only use up the time allowed.
    wasi_snapshot_preview1: { ...wasi.wasiImport, poll_oneoff: () => 0 },
    env: {
      ...SUPPLIED,
      __probe: tracer.probe.bind(tracer),
      __freed: tracer.memory.freed.bind(tracer.memory),
      /** @type {(block: number, size: number) => void} */
      __allocated(block, size) {
        if (block === 0 && size !== 0) throw new OutOfMemory();
        tracer.memory.allocated(block, size);
      },
    },
  });
  tape.start();
  tracer.start(/** @type {WebAssembly.Memory} */ (instance.exports.memory));
  try {
    wasi.start(/** @type {any} */ (instance));
    tape.end("finished");
  } catch (error) {
    if (error instanceof OutOfMemory) tape.outOfMemory(tracer.line);
    else tape.end("crashed", tracer.line, reason(error));
  }
}
