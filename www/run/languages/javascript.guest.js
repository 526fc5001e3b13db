// Runs inside QuickJS: the probes that javascript.js splices in, and the little of Node that a
// student's program uses.

/** @typedef {Record<string, Function>} Host The tape. */
/** @typedef {{ id: number, kind: string, before: any }} Known */

/**
 * @param {Host} host
 * @param {string} traced
 * @param {string} stdin
 * @param {string} inspect The text of Node's `util.inspect`.
 * @returns {() => boolean} Runs the next timer, and tells whether there was one.
 */
// biome-ignore lint/correctness/noUnusedVariables: javascript.js calls it.
function main(host, traced, stdin, inspect) {
  const LONGEST_TEXT = 4000;
  const { stringify } = JSON;
  const { is, keys, entries } = Object;
  let events = "";
  /** @type {(...event: unknown[]) => void} */
  const emit = (...event) => {
    events += `${stringify(event)}\n`;
  };

  /** @type {WeakMap<object, Known>} */
  const known = new WeakMap();
  /** @type {object[]} */
  const unwritten = [];
  let count = 0;

  /** @type {(object: any, kind: string) => any} */
  const copyOf = (object, kind) => {
    if (kind === "record") return new Map(entries(object));
    return kind === "map" ? new Map(object) : Array.from(object);
  };

  /** @param {any} value */
  function encoded(value) {
    const type = typeof value;
    if (type === "number") return Number.isFinite(value) ? value : String(value);
    if (type === "string") return value.slice(0, LONGEST_TEXT);
    if (type === "boolean" || value === null || value === undefined) return value ?? null;
    if (type !== "object") return type === "bigint" ? Number(value) : `<${type}>`;
    let entry = known.get(value);
    if (!entry) {
      const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
      const keyed = value instanceof Map ? "map" : "record";
      const kind = isList ? "list" : value instanceof Set ? "set" : keyed;
      entry = { id: ++count, kind, before: copyOf(value, kind) };
      known.set(value, entry);
      unwritten.push(value);
    }
    return { ref: entry.id };
  }

  function writeNew() {
    for (let object = unwritten.pop(); object; object = unwritten.pop()) {
      const { id, kind, before } = /** @type {Known} */ (known.get(object));
      const isKeyed = before instanceof Map;
      const held = isKeyed ? Array.from(before, (pair) => pair.map(encoded)) : before.map(encoded);
      const contents = kind === "record" ? Object.fromEntries(held) : held;
      emit("new", id, kind, object.constructor?.name || "Object", contents);
    }
  }

  /** @param {object} object */
  function writeChanges(object) {
    const entry = known.get(object);
    if (!entry) return;
    const { id, kind, before } = entry;
    const now = copyOf(object, kind);
    entry.before = now;
    if (now instanceof Map) {
      for (const key of before.keys()) if (!now.has(key)) emit("delete", id, encoded(key));
      for (const [key, value] of now) {
        if (!is(before.get(key), value) || !before.has(key))
          emit("set", id, encoded(key), encoded(value));
      }
    } else if (kind === "list" && now.length === before.length) {
      for (let index = 0; index < now.length; index++) {
        if (!is(now[index], before[index])) emit("set", id, index, encoded(now[index]));
      }
    } else {
      const shorter = Math.min(now.length, before.length);
      let [start, end] = [0, 0];
      while (start < shorter && is(now[start], before[start])) start++;
      while (start + end < shorter && is(now.at(-1 - end), before.at(-1 - end))) end++;
      const added = now.slice(start, now.length - end).map(encoded);
      const removed = before.length - start - end;
      if (removed + added.length > 0) emit("splice", id, start, removed, added);
    }
  }

  /** @type {Frame[]} */
  const stack = [];

  class Frame {
    index = -1;
    at = 0;
    names = "";
    /** @type {() => unknown[]} */
    read = () => [];
    /** @type {Map<string, unknown>} */
    written = new Map();
    /** @type {unknown[]} */
    values = [];
    /** @type {object[]} Kept to the end of the line, since a call in it may come before the change. */
    touched = [];

    /** @param {string} name */
    constructor(name) {
      this.name = name;
    }

    /** Puts it on top. An exception or a `yield` leaves frames behind, and resuming brings one back. */
    resume() {
      if (stack[this.index] === this) {
        for (; stack.length > this.index + 1; stack.pop()) emit("return");
        return;
      }
      stack.at(-1)?.writeAll();
      this.index = stack.push(this) - 1;
      this.written.clear();
      this.values = [];
      if (this.index > 0) emit("call", this.name);
    }

    writeVariables() {
      const [now, before] = [this.read(), this.values];
      let same = 0;
      while (same < now.length && now[same] === before[same]) same++;
      if (same === now.length && same === before.length) return;
      this.values = now;
      const { written, index } = this;
      const names = this.names.split(",");
      for (const name of written.keys()) {
        if (!names.includes(name) && written.delete(name)) emit("unset", index, name);
      }
      for (let at = same; at < now.length; at++) {
        const [name, value] = [names[at], now[at]];
        if (typeof value === "function" || builtIn.has(value)) continue;
        if (is(written.get(name), value) && written.has(name)) continue;
        written.set(name, value);
        emit("var", index, name, encoded(value));
      }
    }

    writeAll() {
      for (const object of this.touched) writeChanges(object);
      this.writeVariables();
      // The globals, and the outer functions whose variables an inner one is likely to change.
      for (let outer = 0; outer < 3 && outer < this.index; outer++) stack[outer].writeVariables();
    }

    /** @type {(names: string, read: () => unknown[]) => void} */
    see(names, read) {
      if (stack[stack.length - 1] !== this) this.resume();
      if (names !== this.names) this.values = [Number.NaN];
      this.names = names;
      this.read = read;
      this.writeAll();
    }

    /** @type {(line: number, names: string, read: () => unknown[]) => void} */
    line(line, names, read) {
      this.see(names, read);
      this.touched.length = 0;
      this.at = line;
      writeNew();
      host.line(events, line);
      events = "";
    }

    /** @param {any} object */
    touch(object) {
      if (known.has(object)) this.touched.push(object);
      return object;
    }

    /** @param {unknown} value */
    leave(value) {
      if (this.index === 0) return value;
      this.see(this.names, this.read);
      emit("return", ...(value === undefined ? [] : [encoded(value)]));
      stack.pop();
      return value;
    }
  }

  function flush() {
    writeNew();
    host.write(events);
    events = "";
  }

  /** @type {(status: string, line?: number, message?: string) => void} */
  function end(status, line, message) {
    stack.at(-1)?.writeAll();
    flush();
    host.end(status, line, message);
  }

  const EXIT = {};
  let hasEnded = false;
  /** @param {unknown} error */
  function crash(error) {
    hasEnded = true;
    const line = stack.at(-1)?.at;
    if (error === null || /out of memory/.test(String(error))) host.outOfMemory(line);
    else if (error !== EXIT) end("crashed", line, String(error));
  }

  /** @param {unknown} text */
  function print(text) {
    flush();
    host.out(String(text));
  }

  /** It is loaded only when needed, and expects two globals that QuickJS lacks. */
  function loadUtil() {
    Object.assign(globalThis, { Atomics: {}, URL: class {} });
    return new Function(`${inspect};return this.util`).call({});
  }

  /** @type {any} */
  let util;
  /** @param {unknown[]} values */
  function format(...values) {
    const isPlain = values.every((value) => /string|number|boolean/.test(typeof value));
    if (isPlain && !String(values[0]).includes("%")) return values.join(" ");
    util ??= loadUtil();
    return util.format(...values);
  }

  /** @type {{ due: number, run: Function, every?: number }[]} */
  let timers = [];
  let clock = 0;
  /** @type {(run: Function, wait?: number, ...values: unknown[]) => (typeof timers)[0]} */
  function later(run, wait = 0, ...values) {
    const timer = { due: clock + wait, run: () => run(...values) };
    timers.push(timer);
    return timer;
  }
  const cancel = (/** @type {unknown} */ timer) => {
    timers = timers.filter((other) => other !== timer);
  };

  const lines = stdin ? stdin.replace(/\n$/, "").split("\n") : [];
  /** @type {(events: Record<string, (listener: Function) => void>, methods: object) => object} */
  const emitter = (events, methods) => ({
    on(/** @type {string} */ name, /** @type {Function} */ listener) {
      events[name]?.(listener);
      return this;
    },
    ...methods,
  });
  const atEnd = (/** @type {Function} */ listener) => later(listener, 1);
  const prompt = (question = "") => {
    print(question);
    return lines.shift() ?? null;
  };
  const reader = emitter(
    { line: (listener) => lines.splice(0).map((line) => later(listener, 0, line)), close: atEnd },
    {
      /** @type {(question: string, answer?: Function) => unknown} */
      question: (question, answer) =>
        answer ? later(answer, 0, prompt(question)) : prompt(question),
      close() {},
      async *[Symbol.asyncIterator]() {
        while (lines.length > 0) yield lines.shift();
      },
    },
  );
  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      /** @param {unknown} path */
      readFileSync(path) {
        if (path === 0 || path === "/dev/stdin") return stdin;
        throw new Error(`There is no file "${path}": a program can read only its input.`);
      },
    },
    readline: { createInterface: () => reader },
  };
  const builtIn = /** @type {Set<unknown>} */ (new Set([reader, ...Object.values(modules)]));
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const found = modules[name.replace(/^node:|\/promises$/g, "")];
    if (!found)
      throw new Error(`Cannot find module '${name}'. There are: ${keys(modules).join(", ")}.`);
    return found;
  }
  const log = (/** @type {unknown[]} */ ...values) => print(`${format(...values)}\n`);
  const ignore = () => {};
  const $f = new Frame("");
  Object.assign(globalThis, {
    $f,
    /** @type {(name: string, names: string, read: () => unknown[]) => Frame} */
    $call(name, names, read) {
      const frame = new Frame(name);
      frame.see(names, read);
      return frame;
    },
    console: {
      log,
      info: log,
      table: log,
      error: ignore,
      warn: ignore,
      clear: ignore,
      time: ignore,
      timeEnd: ignore,
    },
    process: {
      argv: ["node", "program"],
      env: {},
      stdout: { write: print },
      stdin: emitter(
        { data: (listener) => later(listener, 0, stdin), end: atEnd },
        { fd: 0, setEncoding: ignore, resume: ignore },
      ),
      exit() {
        end("finished");
        throw EXIT;
      },
    },
    require: Object.assign(require, { main: module }),
    module,
    prompt,
    alert: log,
    performance: { now: Date.now },
    structuredClone: (/** @type {unknown} */ value) => JSON.parse(stringify(value)),
    setTimeout: later,
    setInterval: (/** @type {Function} */ run, every = 1) =>
      Object.assign(later(run, every), { every }),
    clearTimeout: cancel,
    clearInterval: cancel,
  });

  $f.resume();
  try {
    new Function(`return ${traced}`)()().catch(crash);
  } catch (error) {
    host.end("not-compiled", null, String(error));
  }

  // Time is not waited for: the timer that is due first simply runs next.
  return () => {
    if (hasEnded) return false;
    $f.resume();
    if (timers.length === 0) {
      end("finished");
      return false;
    }
    const next = timers.reduce((first, timer) => (timer.due < first.due ? timer : first));
    clock = next.due;
    if (next.every === undefined) cancel(next);
    else next.due += next.every;
    try {
      next.run()?.catch?.(crash);
    } catch (error) {
      crash(error);
    }
    return true;
  };
}
