// What a DWARF type is to a student: a number, a pointer, a record, or a container of libc++.

/** @import { Entry } from "./debug.js" */

/** @typedef {{ name: string, offset: number, type: Type }} Field */

/**
 * @typedef {object} Type
 * @property {"scalar" | "pointer" | "string" | "record" | "array" | "container" | "opaque"} kind
 * @property {string} name
 * @property {number} size
 * @property {number} align
 * @property {boolean} isFlat Whether all that it holds is within its own bytes.
 * @property {(view: DataView, address: number) => number | string | boolean} [read]
 * @property {() => Type} [target] Of a pointer; found late, since types point to themselves.
 * @property {boolean} [isReference]
 * @property {Field[]} [fields]
 * @property {Type} [element] Of an array or a container, or the value of a map.
 * @property {Type} [key]
 * @property {"list" | "set" | "map"} [form]
 * @property {(view: DataView, address: number) => number[]} [addresses] Of its elements.
 * @property {boolean} [isBits] Whether those addresses count bits.
 */

/** Of a longer array only the start is recorded, and of a larger table only the top left corner. */
const MOST_ELEMENTS = 10_000;
const MOST_ACROSS = 128;

/** @type {Type} */
const OPAQUE = { kind: "opaque", name: "void", size: 1, align: 1, isFlat: true };

/** @type {(start: number, count: number, step: number) => number[]} */
function run(start, count, step) {
  const addresses = [];
  for (let index = 0; index < Math.min(count, MOST_ELEMENTS); index++)
    addresses.push(start + index * step);
  return addresses;
}

export const aligned = (/** @type {number} */ offset, /** @type {Type} */ { align }) =>
  Math.ceil(offset / align) * align;

/** Letters are shown as letters, and a `char` that holds a small number as that. */
export const letter = (/** @type {number} */ code) =>
  code >= 32 && code < 127 ? String.fromCharCode(code) : code;

/** @type {(encoding: string, size: number, name: string) => Type["read"]} */
function scalarReader(encoding, size, name) {
  if (encoding === "boolean") return (view, at) => view.getUint8(at) !== 0;
  if (name === "char") return (view, at) => letter(view.getInt8(at));
  const sign = encoding.startsWith("signed") ? "Int" : "Uint";
  const form = encoding === "float" ? "Float" : size === 8 ? `Big${sign}` : sign;
  const get = Reflect.get(DataView.prototype, `get${form}${size * 8}`);
  if (!get) return () => `<${name}>`;
  return (view, at) => {
    const value = Number(get.call(view, at, true));
    return Number.isFinite(value) ? value : String(value);
  };
}

export class Types {
  /** @type {Map<number, Type>} */
  #known = new Map();
  /** @type {Map<Type, Map<number, Type>>} */
  #arrays = new Map();
  #entries;

  /** @param {Map<number, Entry>} entries by offset */
  constructor(entries) {
    this.#entries = entries;
  }

  /**
   * @param {number | undefined} offset
   * @returns {Type}
   */
  of(offset = -1) {
    const entry = this.#entries.get(offset);
    if (!entry) return OPAQUE;
    const known = this.#known.get(offset);
    if (known) return known;
    // Entered first, since a record may hold a container of its own kind.
    const type = { ...OPAQUE, isFlat: false };
    if (/^(typedef|const|volatile|restrict|array)/.test(entry.tag)) {
      const meant = entry.tag === "array_type" ? this.#array(entry) : this.of(entry.type);
      if (meant.kind === "record") meant.name ||= entry.name ?? "";
      this.#known.set(offset, meant);
      return meant;
    }
    this.#known.set(offset, type);
    return Object.assign(type, this.#describe(entry));
  }

  /**
   * There is one type for each element and count, so that `int (*)[9]` finds an `int [9][9]`.
   * @param {Type} element
   * @param {number} count
   * @returns {Type}
   */
  array(element, count) {
    const byCount = this.#arrays.get(element) ?? new Map();
    this.#arrays.set(element, byCount);
    const { name, size, align, isFlat } = element;
    const shown =
      element.kind === "array" && count * size > 2 ** 17 ? Math.min(count, MOST_ACROSS) : count;
    /** @type {Type} */
    const type = byCount.get(count) ?? {
      kind: element.kind === "opaque" ? "opaque" : "array",
      name: `${name}[]`,
      size: size * count,
      align,
      isFlat,
      element,
      form: "list",
      addresses: (_, start) => run(start, shown, size),
    };
    byCount.set(count, type);
    return type;
  }

  /** @param {Entry} entry */
  #array({ type, children }) {
    // A length that is known only as the program runs is a reference to the variable that holds it.
    if (children.some(({ count }) => count === undefined)) return OPAQUE;
    return children.reduceRight((element, { count }) => this.array(element, count), this.of(type));
  }

  /**
   * @param {Entry} entry
   * @returns {Partial<Type>}
   */
  #describe(entry) {
    const { tag, name = "", byte_size: size = 4 } = entry;
    const plain = { name, size, align: Math.min(size, 8), isFlat: true };
    if (/^(pointer|reference|rvalue_reference)_type$/.test(tag)) {
      const isReference = tag !== "pointer_type";
      return {
        ...plain,
        kind: "pointer",
        isFlat: false,
        isReference,
        target: () => this.of(entry.type),
      };
    }
    if (tag === "base_type" || tag === "enumeration_type") {
      return {
        ...plain,
        kind: "scalar",
        read: scalarReader(entry.encoding ?? "signed", size, name),
      };
    }
    if (!/^(structure|class|union)_type$/.test(tag) || entry.declaration) return plain;
    if (entry.decl_file !== "own" && !name.startsWith("pair<")) {
      return { ...plain, align: 4, ...this.#library(entry) };
    }
    const all = this.#members(entry).map(({ member, offset }) => ({
      name: member.name,
      offset,
      type: this.of(member.type),
      member,
    }));
    const fields = all.filter(
      ({ type, member }) => type.kind !== "opaque" && !member.artificial && !member.bit_size,
    );
    return {
      kind: "record",
      name: name.startsWith("pair<") ? "std::pair" : name,
      size,
      align: Math.max(1, ...all.map(({ type }) => type.align)),
      isFlat: fields.every(({ type }) => type.isFlat),
      fields,
    };
  }

  /**
   * A record's data members, with those of its bases and of its unnamed parts.
   * @param {Entry | undefined} entry
   * @returns {{ member: Entry, offset: number }[]}
   */
  #members(entry, start = 0) {
    if (entry && /^(typedef|const)/.test(entry.tag))
      return this.#members(this.#entries.get(entry.type), start);
    return (entry?.children ?? []).flatMap((member) => {
      if (!/^(member|inheritance)$/.test(member.tag) || member.declaration) return [];
      const offset = start + (member.data_member_location ?? 0);
      return member.name
        ? [{ member, offset }]
        : this.#members(this.#entries.get(member.type), offset);
    });
  }

  /**
   * The layouts of libc++, whose version the compiler's package fixes.
   * @param {Entry} entry
   * @returns {Partial<Type>}
   */
  #library(entry) {
    const template = (entry.name ?? "").replace(/<.*/, "");
    const [first, second] = entry.children.filter(({ tag }) => tag === "template_type_parameter");
    /** @type {(...names: string[]) => { member: Entry, offset: number }} */
    const find = (...names) =>
      names.reduce(
        ({ member, offset }, name) =>
          /** @type {any} */ (
            this.#members(this.#entries.get(member.type), offset).find(
              (found) => found.member.name === name,
            )
          ),
        { member: /** @type {any} */ ({ type: entry.offset }), offset: 0 },
      );
    /** @type {(...names: string[]) => (view: DataView, address: number) => number} */
    const word = (...names) => {
      const { offset } = find(...names);
      return (view, address) => view.getUint32(address + offset, true);
    };
    /** @type {(addresses: Type["addresses"], more?: Partial<Type>) => Partial<Type>} */
    const container = (addresses, more) => {
      const element = this.of(first.type);
      return {
        kind: "container",
        name: `std::${template}`,
        isFlat: false,
        form: "list",
        element,
        addresses,
        ...more,
      };
    };
    /** @type {(addresses: (view: DataView, address: number) => number[], header: number) => Partial<Type>} */
    const keyed = (nodes, header) => {
      const isMap = template.endsWith("map");
      const [key, element] = [this.of(first.type), this.of((isMap ? second : first).type)];
      const addresses = (/** @type {DataView} */ view, /** @type {number} */ address) => {
        const offset = aligned(aligned(header, key), element);
        return nodes(view, address).map((node) => node + offset);
      };
      return container(addresses, isMap ? { form: "map", key, element } : { form: "set" });
    };
    /** @type {(view: DataView, node: number, count: number, next: number) => number[]} */
    const chain = (view, node, count, next) => {
      let at = node;
      return run(0, count, 0).map(() => (at = view.getUint32(at + next, true)));
    };

    switch (template) {
      case "basic_string":
        return { kind: "string", name: "std::string", isFlat: false };
      case "array":
        return { ...this.of(find("__elems_").member.type), name: "std::array" };
      case "shared_ptr":
      case "unique_ptr":
        return { kind: "pointer", isFlat: false, target: () => this.of(first.type) };
      case "tuple": {
        const leaves = this.#members(this.#entries.get(find("__base_").member.type));
        const fields = leaves.map(({ member, offset }, index) => ({
          name: String(index),
          offset,
          type: this.of(member.type),
        }));
        return {
          kind: "record",
          name: "std::tuple",
          fields,
          isFlat: fields.every(({ type }) => type.isFlat),
        };
      }
      case "stack":
      case "queue":
      case "priority_queue":
        return {
          ...this.of(find("c").member.type),
          name: `std::${template}`,
          size: entry.byte_size,
        };
      case "vector": {
        const begin = word("__begin_");
        const element = this.of(first.type);
        if (element.name === "bool") {
          const size = word("__size_");
          return container((view, at) => run(begin(view, at) * 8, size(view, at), 1), {
            isBits: true,
          });
        }
        const end = word("__end_");
        return container((view, at) =>
          run(begin(view, at), (end(view, at) - begin(view, at)) / element.size, element.size),
        );
      }
      case "deque": {
        const [blocks, start, size] = [
          word("__map_", "__begin_"),
          word("__start_"),
          word("__size_"),
        ];
        const element = this.of(first.type);
        return container((view, at) => {
          const perBlock = element.size < 256 ? Math.floor(4096 / element.size) : 16;
          const map = blocks(view, at);
          return run(start(view, at), size(view, at), 1).map(
            (index) =>
              view.getUint32(map + 4 * Math.floor(index / perBlock), true) +
              (index % perBlock) * element.size,
          );
        });
      }
      case "list": {
        const size = word("__size_");
        return container((view, at) => chain(view, at, size(view, at), 4).map((node) => node + 8));
      }
      case "unordered_set":
      case "unordered_map": {
        const [head, size] = [
          find("__table_", "__first_node_").offset,
          word("__table_", "__size_"),
        ];
        return keyed((view, at) => chain(view, at + head, size(view, at), 0), 8);
      }
      case "set":
      case "multiset":
      case "map": {
        const root = word("__tree_", "__end_node_");
        return keyed((view, at) => inOrder(view, root(view, at)), 13);
      }
      default:
        return {};
    }
  }
}

/** @type {(view: DataView, node: number, found?: number[]) => number[]} */
function inOrder(view, node, found = []) {
  if (node === 0 || found.length >= MOST_ELEMENTS) return found;
  inOrder(view, view.getUint32(node, true), found).push(node);
  return inOrder(view, view.getUint32(node + 4, true), found);
}
