// Makes dist/run/: a worker script for each language, the runtimes that they load, and the editor.

import fs from "node:fs";
import { basename, join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { cached, digest } from "./cache.js";
import { buildDwarfReader } from "./core.js";
import { Failure, root } from "./shell.js";

/** Runtimes ask for their parts by address. www/run/worker.js answers; no request is made. */
const RUNTIME_URL = "https://runtime.invalid/";

const packaged = (/** @type {string} */ path) => join(root, "node_modules", path);

/**
 * Each runner's files, by the names that it asks for.
 * @returns {Record<string, Record<string, string>>}
 */
function runtimes() {
  /** @param {string[]} paths */
  const named = (...paths) =>
    Object.fromEntries(paths.map((path) => [basename(path), packaged(path)]));
  const llvm = ["-resources.tar", ".core.wasm", ".core2.wasm", ".core3.wasm", ".core4.wasm"];
  return {
    python: named("pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"),
    javascript: {
      ...named(
        "@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm",
        "node-inspect-extracted/dist/inspect.js",
      ),
      "guest.js": join(root, "www/run/languages/javascript.guest.js"),
    },
    java: named("web-tree-sitter/web-tree-sitter.wasm", "tree-sitter-java/tree-sitter-java.wasm"),
    clang: {
      ...named(...llvm.map((part) => `@yowasp/clang/gen/llvm${part}`)),
      "dwarf.wasm": buildDwarfReader(),
    },
  };
}

/** YoWASP copies a whole file for each write to it, which takes most of a compilation's time. */
const COPYING = /const newData = new Uint8Array\(Math\.max\(this\.file\.data\.length, .*\n.*\n/;
const GROWING = `const old = this.file.data, size = Math.max(old.length, offset + contents.length);
  const hasRoom = this.file.room === old.buffer && size <= old.buffer.byteLength;
  if (!hasRoom) new Uint8Array(this.file.room = new ArrayBuffer(2 * size)).set(old);
  const newData = new Uint8Array(this.file.room, 0, size);\n`;

/** @type {esbuild.Plugin} */
const mendYowasp = {
  name: "mend-yowasp",
  setup(build) {
    build.onLoad({ filter: /yowasp.clang.gen.bundle\.js$/ }, ({ path }) => {
      const source = fs.readFileSync(path, "utf8");
      if (!COPYING.test(source)) throw new Failure("@yowasp/clang's WriteStream has changed.");
      return { contents: source.replace(COPYING, GROWING) };
    });
  },
};

/**
 * @param {string} source A module that stands in www/run/.
 * @param {esbuild.BuildOptions} options
 */
async function bundle(source, options) {
  const url = JSON.stringify(RUNTIME_URL);
  const { outputFiles } = await esbuild.build({
    stdin: { contents: source, resolveDir: join(root, "www/run") },
    bundle: true,
    write: false,
    minify: true,
    target: "es2022",
    // Runtimes import these where they find Node, which in a sandbox they never do.
    external: ["node:*", "fs", "fs/*", "path", "module", "ws"],
    define: { RUNTIME_URL: url, "import.meta.url": url },
    loader: { ".py": "text", ".java": "text", ".h": "text" },
    plugins: [mendYowasp],
    logLevel: "error",
    ...options,
  });
  return Buffer.from(outputFiles?.[0].contents ?? []);
}

/** The files of dist/run/, and the constants of www/entries/build.d.ts that name them. */
export async function runnerFiles() {
  /** @type {Record<string, Buffer>} */
  const files = {};
  /** @type {(name: string, extension: string, content: Buffer) => string} */
  const add = (name, extension, content) => {
    const path = `run/${name}-${digest([content])}.${extension}`;
    files[path] = content;
    return path;
  };
  /** @type {(part: string, path: string) => string} */
  const addGzipped = (part, path) => {
    const content = fs.readFileSync(path);
    const gzipped = cached([content], (file) => fs.writeFileSync(file, gzipSync(content)));
    // Not `.gz`, which some servers send as an encoding for the browser to undo.
    return add(parse(part).name, "bin", fs.readFileSync(gzipped));
  };

  /** @type {typeof RUNNERS} */
  const runners = {};
  for (const [name, parts] of Object.entries(runtimes())) {
    const entry = `import { serve } from "./worker.js";
      import { run } from "./languages/${name}.js";
      serve(run);`;
    const script = add(name, "js", await bundle(entry, { format: "iife" }));
    const gzipped = Object.entries(parts).map(([part, path]) => [part, addGzipped(part, path)]);
    const paths = [script, ...gzipped.map(([, path]) => path)];
    const bytes = paths.reduce((sum, path) => sum + files[path].length, 0);
    runners[name] = { script, files: Object.fromEntries(gzipped), bytes };
  }
  /** @param {string} file */
  const module = (file) => bundle(`export * from "./${file}"`, { format: "esm" });
  const constants = {
    RUNNERS: runners,
    EDITOR_URL: add("editor", "js", await module("page/editor.js")),
    NODE_HOST_URL: add("host", "mjs", await module("node/host.js")),
  };
  return { files, constants };
}
