// Turns the probes of a running C or C++ program into lines, calls and variables.

import { Memory } from "./memory.js";
import { letter } from "./types.js";
import { ENTER, LEAVE, LOCAL } from "./wasm.js";

/** @import { describe, Row, Variable } from "./debug.js" */
/** @import { Value } from "./memory.js" */
/** @import { Tape } from "../../tape.js" */

/** In a deep recursion only so many outer calls are read at each line, with the innermost two. */
const OUTER_CALLS = 5;

class Call {
  base = 0;
  /** @type {number[]} */
  locals = [];
  /** @type {Row | undefined} */
  row;
  /** The line last announced, and the lowest address of this visit to it. */
  line = 0;
  visit = 0;
  /** Past its closing brace only destructors run, which would seem to empty its containers. */
  isClosing = false;
  isGone = false;
  /** @type {Map<Variable, Value>} */
  values = new Map();
  /** @type {Map<string, Value>} */
  written = new Map();
}

export class Tracer {
  #stack = [new Call()];
  /** @type {WebAssembly.Memory | undefined} */
  #wasmMemory;
  #debug;
  #isBrace;

  /**
   * @param {Awaited<ReturnType<typeof describe>>} debug
   * @param {string} source
   * @param {Tape} tape
   */
  constructor(debug, source, tape) {
    this.#debug = debug;
    this.#isBrace = ["", ...source.split("\n")].map((line) => /^\s*[{}]\s*(\/[/*].*)?$/.test(line));
    this.tape = tape;
    this.memory = new Memory(tape, debug.types);
  }

  /** @param {WebAssembly.Memory} memory */
  start(memory) {
    this.#wasmMemory = memory;
    for (const { name, value, type } of this.#debug.constants) {
      this.tape.emit("var", 0, name, type.name === "char" ? letter(value) : value);
    }
  }

  /** The line that is running. */
  get line() {
    return this.#stack.findLast(({ row }) => row)?.row?.line;
  }

  /** @type {(what: number, value: number) => void} */
  probe(what, value) {
    const top = this.#stack[this.#stack.length - 1];
    if (what > 0) {
      top.base = value;
      this.#reach(top, this.#debug.rows[what - 1]);
    } else if (what === ENTER) {
      this.writeChanges();
      this.#stack.push(new Call());
    } else if (what === LEAVE) {
      this.#leave(top, value);
    } else if (what <= LOCAL) {
      top.locals[LOCAL - what] = value;
    }
  }

  /** @type {(call: Call, row: Row) => void} */
  #reach(call, row) {
    const { row: last } = call;
    const { line, address, routine } = row;
    call.row = row;
    if (!last) this.tape.emit("call", routine.name);
    if (call.isClosing) return;
    const isLast = line === routine.lastLine && this.#isBrace[line];
    // The jump from a loop's step back to its test stays within one visit to that line.
    const repeats = last && address <= last.address && address >= call.visit;
    if (line === call.line && !repeats) {
      call.visit = Math.min(call.visit, address);
    } else if (!last || isLast || !this.#isBrace[line]) {
      this.writeChanges();
      if (!isLast || !routine.result) this.tape.line(line);
      Object.assign(call, { line, visit: address, isClosing: isLast });
    }
  }

  /** @type {(call: Call, value: number) => void} */
  #leave(call, value) {
    const result = call.row?.routine.result;
    call.isClosing = true;
    /** @type {Value[]} */
    const returned = [];
    this.writeChanges(() => {
      if (result?.kind === "pointer") returned.push(this.memory.follow(result, value, call));
      if (result?.read && result.size <= 4 && result.name !== "float") {
        returned.push(result.read(new DataView(Int32Array.of(value).buffer), 0));
      }
    });
    if (call.row) this.tape.emit("return", ...returned);
    call.isGone = true;
    this.#stack.pop();
  }

  /** @param {() => void} [more] */
  writeChanges(more) {
    const stack = this.#stack;
    this.memory.look(/** @type {ArrayBuffer} */ (this.#wasmMemory?.buffer), () => {
      for (let depth = 0; depth < stack.length; depth++) {
        if (depth === OUTER_CALLS) depth = Math.max(depth, stack.length - 2);
        if (!stack[depth].isClosing) this.#writeVariables(stack[depth], depth);
      }
      more?.();
    });
  }

  /** @type {(call: Call, depth: number) => void} */
  #writeVariables(call, depth) {
    const { row, values, written } = call;
    /** @type {Map<string, Value>} An inner variable comes later, and so hides an outer one. */
    const now = new Map();
    for (const variable of depth === 0 ? this.#debug.globals : (row?.routine.variables ?? [])) {
      if (row && !variable.isVisible(row)) {
        values.delete(variable);
        continue;
      }
      const { address, frame = 0, local, plus = 0, indirect } = variable.place;
      const kept =
        (address ?? (local === undefined ? call.base + frame : call.locals[local])) + plus;
      const at = indirect ? this.memory.view.getUint32(kept, true) : kept;
      const value = this.memory.read(variable.type, at, values.get(variable), call);
      values.set(variable, value);
      now.set(variable.name, value);
    }
    for (const name of written.keys()) if (!now.has(name)) this.tape.emit("unset", depth, name);
    for (const [name, value] of now)
      if (written.get(name) !== value) this.tape.emit("var", depth, name, value);
    call.written = now;
  }
}
