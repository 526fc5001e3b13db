// Keeps what is slow to make outside the checkout, by what it was made from.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { cache } from "./tools.js";

/** @param {(string | Buffer)[]} contents */
export function digest(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

/**
 * The path of a file that is made only once from these inputs.
 * @param {(string | Buffer)[]} inputs
 * @param {(path: string) => void} make
 */
export function cached(inputs, make) {
  const path = join(cache, "made", digest(inputs));
  if (!fs.existsSync(path)) {
    // Under another name until it is whole, since two builds may run at once.
    const partial = `${path}.${process.pid}`;
    fs.mkdirSync(join(cache, "made"), { recursive: true });
    make(partial);
    fs.renameSync(partial, path);
  }
  return path;
}
