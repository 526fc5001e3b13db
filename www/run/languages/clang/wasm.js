// Puts calls of the probe into a linked program. A call leaves the operand stack as it was, and
// branches hold no offsets, so no instruction needs to be decoded.

/** @import { Routine } from "./debug.js" */

/** What the probe is told besides the number of a row, which is above 0. */
export const ENTER = -1;
export const LEAVE = -2;
/** Less the number of a wasm local. */
export const LOCAL = -3;

const [TYPES, IMPORTS, FUNCTIONS, CODE] = [1, 2, 3, 10];
const [END, CALL, GET, TEE, CONSTANT, I32] = [0x0b, 0x10, 0x20, 0x22, 0x41, 0x7f];

class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** Bytes that follow their count. */
  counted() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  name() {
    return new TextDecoder().decode(this.counted());
  }

  /**
   * @template T
   * @param {(reader: Reader) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

/** Signed LEB128 at its full five bytes, which for a number from 0 up is valid unsigned too. */
const leb = (/** @type {number} */ value) =>
  [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0));

/** @param {ArrayLike<number>[]} pieces */
function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

const counted = (/** @type {ArrayLike<number>} */ bytes) => joined([leb(bytes.length), bytes]);

/**
 * A program's sections in order: by their number, or by name if they are custom ones.
 * @param {Uint8Array} wasm
 */
export function sectionsOf(wasm) {
  /** @type {Map<number | string, Uint8Array>} */
  const sections = new Map();
  const reader = new Reader(wasm.subarray(8));
  while (reader.at < reader.bytes.length) {
    const id = reader.number();
    const content = new Reader(reader.counted());
    sections.set(id || content.name(), content.bytes.subarray(content.at));
  }
  return sections;
}

/**
 * Each of the student's functions gets a probe at each row, and moves to the end of the module.
 * In its place stands a wrapper that tells of its entry, and of its return with the value.
 * @param {Uint8Array} wasm
 * @param {Routine[]} routines
 */
export function withProbes(wasm, routines) {
  const sections = sectionsOf(wasm);
  const read = (/** @type {number} */ id) => new Reader(sections.get(id) ?? new Uint8Array(1));
  const types = read(TYPES).list((type) => {
    type.number();
    return { parameters: type.counted().length, result: type.counted()[0] };
  });
  const imports = read(IMPORTS).list(
    (entry) => [entry.name(), entry.name(), entry.number(), entry.number()][1],
  );
  const signatures = read(FUNCTIONS).list((entry) => entry.number());
  const spans = read(CODE).list((code) => {
    const body = code.counted();
    return { body, start: code.at - body.length };
  });
  const bodies = spans.map(({ body }) => body);

  /** @type {(what: number, local?: number) => number[]} */
  const probe = (what, local) => {
    const value = local === undefined ? [CONSTANT, 0] : [GET, ...leb(local)];
    return [CONSTANT, ...leb(what), ...value, CALL, ...leb(imports.indexOf("__probe"))];
  };

  for (const routine of routines) {
    const index = spans.findLastIndex(({ start }) => start <= routine.start);
    const { body, start } = spans[index];
    const locals = routine.variables.flatMap(({ place }) => place.local ?? []);
    const told = locals.flatMap((local) => probe(LOCAL - local, local));
    const pieces = [];
    let done = 0;
    for (const { address, number } of routine.rows) {
      pieces.push(body.subarray(done, address - start), told, probe(number, routine.baseLocal));
      done = address - start;
    }
    const { parameters, result } = types[signatures[index]];
    const passed = Array.from({ length: parameters }, (_, local) => [GET, ...leb(local)]);
    const leave =
      result === I32 ? [[TEE], leb(parameters), probe(LEAVE, parameters)] : [probe(LEAVE)];
    const call = [CALL, ...leb(imports.length + bodies.length)];
    bodies[index] = joined([[1, 1, I32], probe(ENTER), ...passed, call, ...leave, [END]]);
    bodies.push(joined([...pieces, body.subarray(done)]));
    signatures.push(signatures[index]);
  }

  sections.set(FUNCTIONS, joined([leb(signatures.length), ...signatures.map(leb)]));
  sections.set(CODE, joined([leb(bodies.length), ...bodies.map(counted)]));
  const kept = [...sections].flatMap(([id, content]) =>
    typeof id === "number" ? [[id], counted(content)] : [],
  );
  return joined([wasm.subarray(0, 8), ...kept]);
}
