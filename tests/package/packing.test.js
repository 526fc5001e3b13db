// What is downloaded: how stepboard.js carries its wasm, and how large things are.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/shell.js";

const dist = join(root, "dist");
const page = readFileSync(join(dist, "stepboard.html"), "utf8");
const matching = (pattern) =>
  readdirSync(dist).flatMap((name) => (pattern.test(name) ? [readFileSync(join(dist, name))] : []));
const [wasm] = matching(/^core-.*wasm$/);

test("the one file carries the site's wasm, gzipped", () => {
  const [carried] = /H4sI[\w+/=]+/.exec(page);
  assert.ok(gunzipSync(Buffer.from(carried, "base64")).equals(wasm));
});

test("the whole app is at most 2 MB gzipped", () => {
  const { length } = gzipSync(page);
  assert.ok(length <= 2_000_000, `${length} bytes`);
});

test("a first visit to any puzzle has its board within 500 KB gzipped", () => {
  for (const puzzle of ["maze", "sokoban", "gobang", "hanoi"]) {
    const files = matching(new RegExp(`^(index.html|(site|cores|${puzzle})-)`));
    assert.equal(files.length, 6);
    const length = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
    assert.ok(length <= 500_000, `${puzzle}: ${length} bytes`);
  }
});

test("no wasm names a folder of the machine that built it", () => {
  for (const file of matching(/wasm$/)) {
    for (const folder of [root, join(homedir(), ".cargo")])
      assert.ok(!file.includes(folder), folder);
  }
});
