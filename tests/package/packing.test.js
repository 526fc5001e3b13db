// How stepboard.js carries its wasm.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/shell.js";

const dist = join(root, "dist");
const page = readFileSync(join(dist, "stepboard.html"), "utf8");
const wasmName = readdirSync(dist).find((name) => name.endsWith(".wasm"));
const wasm = readFileSync(join(dist, wasmName));

test("the one file carries the site's wasm, gzipped", () => {
  const [carried] = /H4sI[\w+/=]+/.exec(page);
  assert.ok(gunzipSync(Buffer.from(carried, "base64")).equals(wasm));
});

test("the whole app is at most 2 MB gzipped", () => {
  const { length } = gzipSync(page);
  assert.ok(length <= 2_000_000, `${length} bytes`);
});

test("the wasm names no folder of the machine that built it", () => {
  for (const folder of [root, join(homedir(), ".cargo")]) assert.ok(!wasm.includes(folder), folder);
});
