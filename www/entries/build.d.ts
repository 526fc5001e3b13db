// What scripts/lib/assemble.js supplies when it bundles.

declare module "*.css" {
  const text: string;
  export default text;
}

/** The wasm's address, relative to the bundle. */
declare const WASM_URL: string;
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
