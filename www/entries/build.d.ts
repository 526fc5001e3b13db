// What scripts/lib/assemble.js supplies when it bundles.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

/** Each runner's files, and the addresses of the editor and of Node's host, relative to the site. */
declare const RUNNERS: Record<string, import("../run/record.js").Runner>;
declare const EDITOR_URL: string;
declare const NODE_HOST_URL: string;
/** All those files, which are kept for use offline once they have been asked for. */
declare const RUN_FILES: string[];
/** Where a runtime in the sandbox believes its files to be. */
declare const RUNTIME_URL: string;
/** The wasm's address, relative to the bundle. */
declare const WASM_URL: string;
/** The addresses of each puzzle's first core. A quick build has none. */
declare const FIRST_CORES: [puzzle: string, urls: { glue: string; wasm: string }][];
/** The worker's address, relative to the bundle. */
declare const WORKER_URL: string;
/** The wasm, gzipped. */
declare const WASM_BASE64: string;
declare const WORKER_SOURCE: string;
/** The files that the site needs offline. */
declare const SITE_FILES: string[];
/** A digest of those files. */
declare const SITE_VERSION: string;
/** The function around all of stepboard.js. */
declare function stepboardScript(): void;
