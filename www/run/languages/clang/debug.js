// The student's functions, variables and rows, from the program's DWARF as dwarf/lib.rs reads it.

import { once } from "../../../entries/runtime.js";
import { Types } from "./types.js";
import { sectionsOf } from "./wasm.js";

/** @import { Type } from "./types.js" */

/** @typedef {Record<string, any> & { children: Entry[], parent?: Entry }} Entry */
/** @typedef {{ address?: number, frame?: number, local?: number, plus?: number, indirect?: boolean }} Place */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {Type} type
 * @property {Place} place
 * @property {(row: Row) => boolean} isVisible
 */

/** @typedef {{ number: number, address: number, line: number, routine: Routine }} Row */

/**
 * @typedef {object} Routine
 * @property {string} name
 * @property {number} start
 * @property {number} lastLine
 * @property {number | undefined} baseLocal The wasm local that holds its frame's address.
 * @property {Type | undefined} result
 * @property {Variable[]} variables
 * @property {Row[]} rows
 */

const SECTIONS = ["info", "abbrev", "str", "line", "ranges"];

const loadReader = once(() => WebAssembly.compileStreaming(fetch(`${RUNTIME_URL}dwarf.wasm`)));

/**
 * @param {Uint8Array} wasm
 * @returns {Promise<{ entries: Entry[], rows: [number, number | null, boolean][] }>}
 */
async function readDwarf(wasm) {
  const { section, read, memory } = /** @type {any} */ (
    await WebAssembly.instantiate(await loadReader())
  ).exports;
  const sections = sectionsOf(wasm);
  for (const name of SECTIONS) {
    const bytes = sections.get(`.debug_${name}`) ?? [];
    const start = section(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, start);
  }
  const start = read();
  const rest = new Uint8Array(memory.buffer, start);
  const found = JSON.parse(new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))));
  if (found.error) throw new Error(`The program's DWARF cannot be read: ${found.error}`);
  return found;
}

/** @type {(entry: Entry, address: number) => boolean} */
const covers = ({ ranges }, address) =>
  ranges.some((/** @type {number[]} */ [start, end]) => start <= address && address < end);

/** @param {Uint8Array} wasm */
export async function describe(wasm) {
  const { entries, rows: table } = await readDwarf(wasm);
  const byOffset = new Map(entries.map((entry) => [entry.offset, entry]));
  /** @type {Entry[]} */
  const path = [];
  for (const entry of entries) {
    entry.children = [];
    entry.parent = path[entry.depth - 1];
    entry.parent?.children.push(entry);
    path[entry.depth] = entry;
  }
  const types = new Types(byOffset);
  /** A definition, with what its declaration says of it. */
  const whole = (/** @type {Entry} */ entry) => ({
    ...byOffset.get(entry.specification),
    ...entry,
  });

  /** @type {(entry: Entry, isVisible: Variable["isVisible"]) => Variable[]} */
  function variable({ name, type, location: place }, isVisible) {
    const isShown = place && name && !name.startsWith("__") && types.of(type).kind !== "opaque";
    const shownAs = name === "this" ? { ...types.of(type), isReference: true } : types.of(type);
    return isShown ? [{ name, type: shownAs, place, isVisible }] : [];
  }

  /** @type {(block: Entry, rows: Row[]) => Variable[]} */
  function variablesIn(block, rows) {
    return block.children.flatMap((entry) => {
      if (entry.tag === "lexical_block") return variablesIn(entry, rows);
      if (entry.tag === "formal_parameter") return variable(entry, () => true);
      if (entry.tag !== "variable" || entry.location?.address !== undefined) return [];
      // The variable of a `for` has a value within its own line, once that has begun.
      const first = rows.find(({ line }) => line === entry.decl_line);
      const begun = first && block.tag === "lexical_block" ? first.address : Infinity;
      const isDeclared = (/** @type {Row} */ row) =>
        row.line > entry.decl_line || (row.line === entry.decl_line && row.address > begun);
      return variable(entry, (row) => covers(block, row.address) && isDeclared(row));
    });
  }

  const isOwn = (/** @type {Entry} */ entry) => entry.decl_file === "own" && !entry.artificial;
  /** @type {Row[]} */
  const rows = [];
  const defined = entries.filter(({ tag, ranges }) => tag === "subprogram" && ranges?.length > 0);
  const routines = defined
    .map(whole)
    .filter(isOwn)
    .flatMap((entry) => {
      const within = table.filter(([address, line]) => line && covers(entry, address));
      if (within.length === 0) return [];
      /** @type {Routine} */
      const routine = {
        name: entry.name,
        start: entry.ranges[0][0],
        lastLine: Math.max(...within.map(([, line]) => Number(line))),
        baseLocal: entry.frame_base?.local,
        result: entry.type && types.of(entry.type),
        variables: [],
        rows: [],
      };
      const body = within.slice(
        Math.max(
          1,
          within.findIndex(([, , endsPrologue]) => endsPrologue),
        ),
      );
      for (const [address, line] of body) {
        const row = { number: rows.length + 1, address, line: Number(line), routine };
        rows.push(row);
        routine.rows.push(row);
      }
      routine.variables = variablesIn(entry, routine.rows);
      return [routine];
    });
  const statics = entries.filter(({ tag, location }) => tag === "variable" && location?.address);
  const globals = statics
    .map(whole)
    .filter(isOwn)
    .flatMap((entry) => variable(entry, () => true));
  // A constant that the compiler folded away, such as the size of the maze.
  const constants = entries[0].children
    .filter((entry) => entry.tag === "variable" && isOwn(entry) && "const_value" in entry)
    .map(({ name, const_value: value, type }) => ({ name, value, type: types.of(type) }));
  return { routines, rows, globals, constants, types };
}
