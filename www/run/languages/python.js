// Python: CPython as Pyodide builds it, traced by python.py.

import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { once } from "../../entries/runtime.js";
import { LIMITS } from "../limits.js";
import tracer from "./python.py";

// Pyodide's memory has no maximum of its own. Refused more, Python raises MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 > LIMITS.memory) throw new RangeError();
  return grow.call(this, pages);
};

const loadTracer = once(async () => {
  const pyodide = await loadPyodide({
    indexURL: RUNTIME_URL,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    jsglobals: {},
    // A set of strings then has the same order in every run.
    env: { PYTHONHASHSEED: "0" },
  });
  return pyodide.runPython(`${tracer}\nrecord`, { globals: pyodide.toPy({ __name__: "tracer" }) });
});

/**
 * @param {import("../languages.js").Program} program
 * @param {import("../tape.js").Tape} tape
 */
export async function run({ source, stdin }, tape) {
  const record = await loadTracer();
  tape.start();
  try {
    record(source, stdin, tape);
  } catch (error) {
    // The interpreter itself is gone, as after `os._exit` or when the browser's stack is full.
    tape.end("gave-up", null, String(error));
  }
}
