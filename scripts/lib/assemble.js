// Bundles www/ around the current core into the files of dist/.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { initSync, locale } from "#core";
import { FRAME_SCRIPT } from "../../www/run/page/frame.js";
import { oneFile } from "../../www/share/one-file.js";
import { digest } from "./cache.js";
import { buildFirstCore, coreWasm } from "./core.js";
import { course } from "./course.js";
import { runnerFiles } from "./runners.js";
import { Failure, root, say } from "./shell.js";
import { checkWords } from "./words.js";

/** @typedef {Record<string, string | Buffer>} Files */

/**
 * Replaces the contents of `folder` with the site, the element, the one-file app and the module.
 * @param {string} folder
 * @param {boolean} release
 */
export async function assemble(folder, release) {
  checkWords();
  const runners = await runnerFiles();
  const bundle = bundler(release, runners.constants);
  const entry = (/** @type {string} */ name) => fs.readFileSync(join(root, "www/entries", name));
  const wasm = fs.readFileSync(coreWasm);
  initSync({ module: wasm });

  /** @type {Files} */
  const files = {};
  /** Adds a file under a name that changes with its content, so that no cache can mix versions. */
  const addHashed = (/** @type {string} */ name, /** @type {string | Buffer} */ content) => {
    const hashed = name.replace(".", `-${digest([content])}.`);
    files[hashed] = content;
    return `./${hashed}`;
  };

  const FIRST_CORES = [];
  for (const { name } of release ? locale("en").puzzles : []) {
    const built = buildFirstCore(name);
    const glue = addHashed(`${name}.js`, await bundle(join(built, "glue.js"), "esm"));
    const own = fs.readFileSync(join(built, basename(coreWasm)));
    FIRST_CORES.push([name, { glue, wasm: addHashed(`${name}.wasm`, own) }]);
  }
  const onlyForFirstVisits = Object.keys(files);

  const worker = await bundle("worker.js", "iife");
  const WASM_URL = addHashed("core.wasm", wasm);
  const WORKER_URL = addHashed("worker.js", worker);
  const cores = await bundle("entries/site-cores.js", "esm", { WASM_URL, FIRST_CORES });
  const coresUrl = addHashed("cores.js", cores);
  const site = await bundle(
    "entries/site.js",
    "esm",
    { WORKER_URL },
    { "./site-cores.js": coresUrl },
  );
  const renamed = {
    "./cores.js": coresUrl,
    "./site.js": addHashed("site.js", site),
    "./site.css": addHashed("site.css", entry("site.css")),
    "./icon.svg": addHashed("icon.svg", entry("icon.svg")),
  };
  const frameHash = createHash("sha256").update(FRAME_SCRIPT).digest("base64");
  files["index.html"] = Object.entries(renamed).reduce(
    (page, [plain, hashed]) => page.replace(`"${plain}"`, `"${hashed}"`),
    fs.readFileSync(join(root, "index.html"), "utf8").replace("FRAME_SCRIPT_HASH", frameHash),
  );

  const element = await bundle("entries/classic.js", "iife", {
    WASM_BASE64: gzipSync(wasm, { level: release ? 9 : 1 }).toString("base64"),
    WORKER_SOURCE: worker,
  });
  // A named function, so that the script can read its own text for "Download this board".
  const script = `(function stepboardScript(){${element}})();\n`;
  files["stepboard.js"] = script;
  Object.assign(files, course());

  files["service-worker.js"] = await bundle("entries/service-worker.js", "iife", {
    SITE_FILES: Object.keys(files).filter((name) => !onlyForFirstVisits.includes(name)),
    RUN_FILES: Object.keys(runners.files),
    SITE_VERSION: digest(Object.values(files)),
  });
  files["stepboard.html"] = oneFile({ script, css: entry("site.css").toString() });
  files["stepboard.mjs"] = await bundle("entries/module.js", "esm", { WASM_URL });
  files["stepboard.d.mts"] = entry("api.d.ts");

  replaceContents(folder, { ...files, ...runners.files });
  say(`Wrote ${folder}`);
}

/**
 * @param {boolean} minify
 * @param {Record<string, unknown>} common Constants that any bundle may read.
 */
function bundler(minify, common) {
  /** @type {esbuild.Plugin} */
  const cssAsText = {
    name: "css-as-text",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const css = await esbuild.transform(fs.readFileSync(path), { loader: "css", minify });
        return { contents: css.code, loader: "text" };
      });
    },
  };
  /**
   * @param {string} entry Absolute, or below www/.
   * @param {esbuild.Format} format
   * @param {Record<string, unknown>} constants Those of www/entries/build.d.ts that it reads.
   * @param {Record<string, string>} apart The address of each import that is a file of its own.
   */
  return async (entry, format, constants = {}, apart = {}) => {
    /** @type {esbuild.Plugin} */
    const keptApart = {
      name: "kept-apart",
      setup(build) {
        build.onResolve({ filter: /^\.\// }, ({ path }) =>
          path in apart ? { path: apart[path], external: true } : undefined,
        );
      },
    };
    const define = Object.entries({ ...common, ...constants }).map(([name, value]) => [
      name,
      JSON.stringify(value),
    ]);
    const result = await esbuild
      .build({
        absWorkingDir: root,
        entryPoints: [resolve(root, "www", entry)],
        bundle: true,
        write: false,
        target: "es2022",
        format,
        minify,
        define: Object.fromEntries(define),
        plugins: [cssAsText, keptApart],
      })
      .catch(() => {
        throw new Failure(`${entry} could not be bundled.`);
      });
    return result.outputFiles[0].text;
  };
}

/**
 * @param {string} folder
 * @param {Files} files
 */
function replaceContents(folder, files) {
  fs.mkdirSync(folder, { recursive: true });
  for (const name of fs.readdirSync(folder)) fs.rmSync(join(folder, name), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), content);
  }
}
