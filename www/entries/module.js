// dist/stepboard.mjs: the puzzles as lazy iterators, for browsers and Node. See api.d.ts.

import instantiate, * as core from "#core";
import { recordingOf } from "../run/program.js";
import { fetchWasm } from "./runtime.js";

/** @import * as api from "./api.d.ts" */

let loaded = false;

/** @type {Promise<void> | undefined} */
let loading;

/** @type {typeof api.init} */
export function init(source = new URL(WASM_URL, import.meta.url)) {
  loading ??= load(source).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {URL | string | BufferSource | WebAssembly.Module} source */
async function load(source) {
  let wasm = source;
  if (typeof source === "string" || source instanceof URL) {
    // Not an import, which a bundler for the browser would try to follow.
    const fs = globalThis.process?.getBuiltinModule?.("node:fs/promises");
    const isFile = String(source).startsWith("file:");
    wasm = fs && isFile ? await fs.readFile(new URL(source)) : await fetchWasm(source);
  }
  await instantiate({ module_or_path: wasm });
  loaded = true;
}

/** @implements {api.Steps} */
class Steps {
  /** @type {api.Status | undefined} */
  status;
  /** @type {ReturnType<core.Puzzle["steps"]> | undefined} */
  #run;

  /** @param {ReturnType<core.Puzzle["steps"]>} run */
  constructor(run) {
    this.#run = run;
  }

  /** @returns {IteratorResult<api.Step>} */
  next() {
    const step = this.#run?.next();
    if (step) return { done: false, value: { ...step, step: BigInt(step.step) } };
    this.status ??= /** @type {api.Status | undefined} */ (this.#run?.status());
    return this.return();
  }

  /** @returns {IteratorResult<api.Step>} */
  return() {
    this.#run?.free();
    this.#run = undefined;
    return { done: true, value: undefined };
  }

  [Symbol.iterator]() {
    return this;
  }
}

// Where the platform has iterator helpers, such as `take` and `map`, a run has them too.
Object.setPrototypeOf(Steps.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));

/** @implements {api.Puzzle} */
class Puzzle {
  /** @type {core.Puzzle | undefined} */
  #held;

  /** @param {core.Puzzle} held */
  constructor(held) {
    this.#held = held;
  }

  get #inner() {
    if (!this.#held) throw new Error("This puzzle has been freed.");
    return this.#held;
  }

  /** @param {api.Options} options */
  configure(options) {
    this.#inner.configure(pairs(options));
    return this;
  }

  /** @param {string} [algo] */
  steps(algo) {
    return new Steps(this.#inner.steps(algo === undefined ? algo : text(algo)));
  }

  /** @type {api.MazePuzzle["solve"]} */
  solve(algo, options = {}) {
    const found = this.#inner.solveMaze(algo === undefined ? algo : text(algo), pairs(options));
    const { cells, cost, status } = found;
    found.free();
    /** @type {api.Solution["path"]} */
    const path = [];
    for (let at = 0; at < cells.length; at += 2) path.push([cells[at], cells[at + 1]]);
    const moves = Math.max(path.length - 1, 0);
    return { status: /** @type {api.Status} */ (status), moves, cost, path };
  }

  /** @param {string} [algo] */
  link(algo) {
    return this.#inner.link(algo === undefined ? algo : text(algo));
  }

  /** @param {string} format */
  export(format) {
    return this.#inner.export(text(format));
  }

  free() {
    this.#held?.free();
    this.#held = undefined;
  }
}

/**
 * The glue would take anything else for a string and corrupt the wasm's memory.
 * @param {unknown} value
 */
function text(value) {
  if (typeof value !== "string") throw new TypeError(`Expected a string, not ${typeof value}.`);
  return value;
}

/**
 * Names and values in turn.
 * @param {api.Options} options
 */
function pairs(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.flat().map(String);
}

function puzzles() {
  if (!loaded) throw new Error("Call `await init()` before using stepboard.");
  return core.Puzzle;
}

/**
 * @param {string} name
 * @returns {api.Kind<Puzzle>}
 */
function kind(name) {
  return {
    parse: (file, options = {}) => new Puzzle(puzzles().parse(name, text(file))).configure(options),
    example: (options = {}) => new Puzzle(puzzles().example(name)).configure(options),
    fromLink(link) {
      const puzzle = puzzles().fromLink(text(link));
      const found = puzzle.kind();
      if (found === name) return new Puzzle(puzzle);
      puzzle.free();
      throw new Error(`This is a link to a ${found} puzzle, not to a ${name} puzzle.`);
    },
  };
}

export const Maze = kind("maze");
export const Sokoban = kind("sokoban");
export const Gobang = kind("gobang");
export const Hanoi = kind("hanoi");

/** @type {typeof api.Lesson} */
export const Lesson = {
  parse(source, { lang = "en" } = {}) {
    return new core.Lesson(
      typeof source === "string" ? new TextEncoder().encode(source) : source,
      lang,
    );
  },
};

/** @type {typeof api.Program} */
export const Program = {
  async run(source, { language, stdin = "", signal }) {
    await init();
    /** @param {string | Uint8Array} file */
    const read = (file) => (file instanceof Uint8Array ? core.sourceText(file) : text(file));
    const program = { language, source: read(source), stdin: read(stdin) };
    const recording = await recordingOf(program, import.meta.url, signal);
    const report = core.programReport(new TextEncoder().encode(recording), "en");
    const { status, stdout, puzzle = null, algorithm = null } = report;
    const findings = report.findings.map(({ line, step, text }) => ({
      line: Number(line),
      step: Number(step),
      text,
    }));
    return { status, stdout, puzzle, algorithm, findings, recording };
  },
};
