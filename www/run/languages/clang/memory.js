// Reads values out of a running program's memory, and writes to the tape what has changed.

import { aligned } from "./types.js";

/** @import { Tape } from "../../tape.js" */
/** @import { Type, Types } from "./types.js" */

/** @typedef {Thing | number | string | boolean | null} Value */
/** @typedef {{ isGone?: boolean }} Owner A call, a block of the heap, or the statics. */

const LONGEST_TEXT = 4000;
const decoder = new TextDecoder();

/** An array, record or container. It keeps its identity when its container moves it. */
export class Thing {
  address = -1;
  round = -1;
  isGone = false;
  /** @type {Value[] | undefined} */
  parts;
  /** @type {Map<number, [Value, Value]> | undefined} A map's keys and values, by address. */
  entries;
  /** @type {Uint8Array | undefined} Its own bytes when it was last read. */
  bytes;

  /**
   * @param {number} id
   * @param {Type} type
   * @param {Owner} owner
   */
  constructor(id, type, owner) {
    this.id = id;
    this.type = type;
    this.owner = owner;
  }

  toJSON() {
    return { ref: this.id };
  }
}

export class Memory {
  #round = 0;
  #count = 0;
  /** @type {Map<number, Owner & { size: number }>} */
  #blocks = new Map();
  /** @type {Map<Type, Map<number, Thing>>} */
  #things = new Map();
  /** @type {Map<Type, Map<number, Thing>>} Arrays again, by their elements' type. */
  #arrays = new Map();
  /** @type {Thing[]} What pointers lead to. A linked list is too long to follow by recursion. */
  #waiting = [];
  view = new DataView(new ArrayBuffer(0));
  #bytes = new Uint8Array();

  /**
   * @param {Tape} tape
   * @param {Types} types
   */
  constructor(tape, types) {
    this.tape = tape;
    this.types = types;
  }

  /** @type {(address: number, size: number) => void} */
  allocated(address, size) {
    this.#blocks.set(address, { size });
  }

  /** @param {number} address */
  freed(address) {
    const block = this.#blocks.get(address);
    if (block) block.isGone = true;
    this.#blocks.delete(address);
  }

  /**
   * Within one look, each thing is read once.
   * @param {ArrayBuffer} buffer
   * @param {() => void} readVariables
   */
  look(buffer, readVariables) {
    if (this.view.buffer !== buffer)
      [this.view, this.#bytes] = [new DataView(buffer), new Uint8Array(buffer)];
    this.#round++;
    readVariables();
    for (let thing = this.#waiting.pop(); thing; thing = this.#waiting.pop()) this.#refresh(thing);
  }

  /**
   * The value at an address.
   * @param {Type} type
   * @param {number} address
   * @param {Value | undefined} before What this variable, field or element held.
   * @param {Owner} owner
   * @returns {Value}
   */
  read(type, address, before, owner) {
    if (type.read) return type.read(this.view, address);
    if (type.kind === "pointer")
      return this.follow(type, this.view.getUint32(address, true), owner);
    if (type.kind === "string") return this.#string(address);
    if (type.kind === "opaque") return `<${type.name}>`;
    const thing = before instanceof Thing ? before : new Thing(++this.#count, type, owner);
    if (thing.address !== address) this.#place(thing, address);
    this.#refresh(thing);
    return thing;
  }

  /**
   * What a pointer leads to. One that is unset or dangling is null.
   * @param {Type} pointer
   * @param {number} address
   * @param {Owner} owner
   * @returns {Value}
   */
  follow(pointer, address, owner) {
    const type = /** @type {Type} */ (pointer.target?.());
    if (address === 0 || address + type.size > this.#bytes.length || type.kind === "opaque")
      return null;
    const isPlain = type.kind === "scalar" || type.kind === "pointer" || type.kind === "string";
    let thing = pointer.isReference ? undefined : this.#find(this.#arrays, type, address);
    thing ??= this.#find(this.#things, type, address);
    const block = this.#blocks.get(address);
    if (!thing && block && !pointer.isReference && block.size >= (isPlain ? 1 : 2) * type.size) {
      thing = this.#make(
        this.types.array(type, Math.floor(block.size / type.size)),
        address,
        block,
      );
    }
    if (!thing && type.name === "char" && !pointer.isReference)
      return this.#text(address, LONGEST_TEXT, true);
    if (!thing && isPlain) return this.read(type, address, undefined, owner);
    // A reference may lead to a temporary, which no variable holds.
    if (!thing && (block || pointer.isReference)) thing = this.#make(type, address, block ?? owner);
    if (thing && thing.round !== this.#round) this.#waiting.push(thing);
    return thing ?? null;
  }

  /** @type {(type: Type, address: number, owner: Owner) => Thing} */
  #make(type, address, owner) {
    const thing = new Thing(++this.#count, type, owner);
    this.#place(thing, address);
    return thing;
  }

  /** @type {(index: Map<Type, Map<number, Thing>>, type: Type, address: number) => Thing | undefined} */
  #find(index, type, address) {
    const thing = index.get(type)?.get(address);
    return thing?.address === address && !thing.isGone && !thing.owner.isGone ? thing : undefined;
  }

  /** @type {(thing: Thing, address: number) => void} */
  #place(thing, address) {
    /** @type {(index: Map<Type, Map<number, Thing>>, type: Type) => unknown} */
    const enter = (index, type) =>
      index.set(type, (index.get(type) ?? new Map()).set(address, thing));
    const { type } = thing;
    thing.address = address;
    thing.round = -1;
    enter(this.#things, type);
    if (type.kind === "array" && type.element) enter(this.#arrays, type.element);
  }

  /** @type {(address: number, length: number, toZero?: boolean) => string} */
  #text(address, length, toZero = false) {
    const bytes = this.#bytes.subarray(address, address + Math.min(length, LONGEST_TEXT));
    return decoder.decode(toZero ? bytes.subarray(0, bytes.indexOf(0)) : bytes);
  }

  /** A short string is within its twelve bytes, and the last of them tells which it is. */
  #string(/** @type {number} */ address) {
    const last = this.view.getUint8(address + 11);
    if (last < 128) return this.#text(address, last);
    return this.#text(this.view.getUint32(address, true), this.view.getUint32(address + 4, true));
  }

  /** @type {(thing: Thing, address: number) => boolean} */
  #isUnchanged({ bytes }, address) {
    if (!bytes) return false;
    const now = this.#bytes;
    let at = 0;
    if (bytes.length >= 256 && address % 4 === 0) {
      const old = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
      const words = new Int32Array(now.buffer, address, old.length);
      while (at < old.length && old[at] === words[at]) at++;
      at *= 4;
    }
    while (at < bytes.length && bytes[at] === now[address + at]) at++;
    return at === bytes.length;
  }

  /** @param {Thing} thing */
  #refresh(thing) {
    const { type, address } = thing;
    if (thing.round === this.#round) return;
    thing.round = this.#round;
    if (!this.#isUnchanged(thing, address)) {
      // A huge array is not compared whole: its rows that are recorded compare themselves.
      if (type.size <= 2 ** 18) thing.bytes = this.#bytes.slice(address, address + type.size);
    } else if (type.isFlat) {
      return;
    }
    if (type.fields) this.#refreshRecord(thing, type.fields);
    else if (type.key) this.#refreshMap(thing, type.key);
    else this.#refreshList(thing);
  }

  /** @type {(thing: Thing, fields: NonNullable<Type["fields"]>) => void} */
  #refreshRecord(thing, fields) {
    const { id, type, address, parts: before, owner } = thing;
    /** @type {Value[]} */
    const parts = [];
    for (const [index, field] of fields.entries()) {
      const at = address + field.offset;
      const position =
        field.type.kind === "pointer" ? this.#positionIn(parts, field.type, at) : undefined;
      parts.push(position ?? this.read(field.type, at, before?.[index], owner));
      if (before && parts[index] !== before[index])
        this.tape.emit("set", id, field.name, parts[index]);
    }
    thing.parts = parts;
    if (before) return;
    const contents = Object.fromEntries(fields.map(({ name }, index) => [name, parts[index]]));
    this.tape.emit("new", id, "record", type.name, contents);
  }

  /**
   * A pointer into an array of the same record, as `top` is into `base`, is shown as an index.
   * @type {(earlier: Value[], pointer: Type, at: number) => number | undefined}
   */
  #positionIn(earlier, pointer, at) {
    const [target, address] = [pointer.target?.(), this.view.getUint32(at, true)];
    for (const array of earlier) {
      if (!(array instanceof Thing) || array.type.kind !== "array" || array.type.element !== target)
        continue;
      const offset = address - array.address;
      if (target && offset >= 0 && offset <= array.type.size) return offset / target.size;
    }
    return undefined;
  }

  /** @param {Thing} thing */
  #addresses({ type, address }) {
    try {
      const addresses = type.addresses?.(this.view, address) ?? [];
      const end = (this.#bytes.length - (type.element?.size ?? 0)) * (type.isBits ? 8 : 1);
      return addresses.every((at) => at > 0 && at <= end) ? addresses : [];
    } catch (error) {
      // A container that is half made, or that the program has overwritten, may point anywhere.
      if (error instanceof RangeError) return [];
      throw error;
    }
  }

  /** @param {Thing} thing */
  #refreshList(thing) {
    const { id, type, owner, parts: before = [] } = thing;
    const element = /** @type {Type} */ (type.element);
    const addresses = this.#addresses(thing);
    /** @type {(at: number, old?: Value) => Value} */
    const read = type.isBits
      ? (at) => Boolean((this.#bytes[Math.floor(at / 8)] >> (at % 8)) & 1)
      : (at, old) => this.read(element, at, old, owner);

    if (thing.parts && addresses.length === before.length) {
      for (let index = 0; index < before.length; index++) {
        const value = read(addresses[index], before[index]);
        if (value === before[index]) continue;
        if (type.form === "set") this.tape.emit("splice", id, index, 1, [value]);
        else this.tape.emit("set", id, index, value);
        before[index] = value;
      }
      return;
    }
    /** @type {(old: Value, at: number) => boolean} */
    const stays = (old, at) =>
      old instanceof Thing && element.kind !== "pointer"
        ? this.#isUnchanged(old, at)
        : old === read(at);
    const shorter = Math.min(before.length, addresses.length);
    let [start, end] = [0, 0];
    while (start < shorter && stays(before[start], addresses[start])) start++;
    while (
      start + end < shorter &&
      stays(before[before.length - 1 - end], addresses[addresses.length - 1 - end])
    )
      end++;
    const removed = before.slice(start, before.length - end);
    for (const gone of removed)
      if (gone instanceof Thing && element.kind !== "pointer") gone.isGone = true;
    const tail = addresses.length - end;
    const parts = addresses.map((at, index) =>
      read(
        at,
        index < start
          ? before[index]
          : index < tail
            ? undefined
            : before[index - addresses.length + before.length],
      ),
    );
    if (thing.parts) this.tape.emit("splice", id, start, removed.length, parts.slice(start, tail));
    else this.tape.emit("new", id, type.form, type.name, parts);
    thing.parts = parts;
  }

  /** @type {(thing: Thing, keyType: Type) => void} */
  #refreshMap(thing, keyType) {
    const { id, type, owner, entries: before = new Map() } = thing;
    const element = /** @type {Type} */ (type.element);
    if (!thing.entries) this.tape.emit("new", id, "map", type.name, []);
    const addresses = new Set(this.#addresses(thing));
    for (const [at, [key]] of before) if (!addresses.has(at)) this.tape.emit("delete", id, key);
    thing.entries = new Map();
    for (const at of addresses) {
      const [oldKey, oldValue] = before.get(at) ?? [];
      const key = this.read(keyType, at, oldKey, owner);
      const value = this.read(element, at + aligned(keyType.size, element), oldValue, owner);
      if (oldKey !== undefined && oldKey !== key) this.tape.emit("delete", id, oldKey);
      if (oldKey !== key || oldValue !== value) this.tape.emit("set", id, key, value);
      thing.entries.set(at, [key, value]);
    }
  }
}
