// `npx stepboard run` and `Program.run`. Runtimes are slow to start, so one program tries many things.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { after, test } from "node:test";
import { Program } from "../../dist/stepboard.mjs";
import { root, which } from "../../scripts/lib/shell.js";

const folder = fs.mkdtempSync(join(tmpdir(), "stepboard-"));
after(() => fs.rmSync(folder, { recursive: true }));

const command = (...args) =>
  spawnSync(process.execPath, [join(root, "scripts/serve.js"), "run", ...args], {
    encoding: "utf8",
  });

/** The variables of every frame at the end of a recording, as plain values. */
function lastVariables(recording) {
  const frames = [{}];
  const objects = new Map();
  const apply = {
    call: () => frames.push({}),
    return: () => frames.pop(),
    var: (frame, name, value) => Object.assign(frames[frame], { [name]: value }),
    unset: (frame, name) => delete frames[frame][name],
    new: (id, kind, _type, contents) => objects.set(id, { kind, contents }),
    splice: (id, start, removed, added) =>
      objects.get(id).contents.splice(start, removed, ...added),
    delete(id, key) {
      const object = objects.get(id);
      object.contents = object.contents.filter(
        ([other]) => (other.ref ?? other) !== (key.ref ?? key),
      );
    },
    set(id, key, value) {
      if (objects.get(id).kind !== "map")
        return Object.assign(objects.get(id).contents, { [key]: value });
      apply.delete(id, key);
      objects.get(id).contents.push([key, value]);
    },
  };
  for (const line of recording.trim().split("\n").slice(1)) {
    const [name, ...fields] = JSON.parse(line);
    apply[name]?.(...fields);
  }
  const resolve = (_, value) => (value?.ref ? objects.get(value.ref).contents : value);
  return JSON.parse(JSON.stringify(Object.assign({}, ...frames), resolve));
}

/** Each program ends in a crash on purpose, which leaves its variables to be read. */
function crashes(name, { line, stdout, variables }) {
  const skip = name.endsWith(".java") && !which("javac") && "no JDK";
  test(`${name} is recorded up to its crash`, { skip }, () => {
    const [file, input] = [name, `${parse(name).name}.in`].map((each) =>
      join(root, "tests/package/programs", each),
    );
    const recording = join(folder, "recording.jsonl");
    const run = command(
      file,
      "--json",
      "-o",
      recording,
      ...(fs.existsSync(input) ? ["--stdin", input] : []),
    );
    assert.equal(run.status, 0, run.stderr);
    assert.equal(/own rights/.test(run.stderr), name.endsWith(".java"));
    const result = JSON.parse(run.stdout);
    assert.deepEqual(Object.keys(result), ["status", "stdout", "puzzle", "algorithm", "findings"]);
    assert.deepEqual(
      [result.status, result.stdout, result.findings.at(-1).line],
      ["crashed", stdout, line],
    );
    const found = lastVariables(fs.readFileSync(recording, "utf8"));
    for (const [variable, value] of Object.entries(variables))
      assert.deepEqual(found[variable], value, variable);
  });
}

const pairs = (...numbers) =>
  numbers.flatMap((number, index) => (index % 2 ? [] : [[number, numbers[index + 1]]]));

crashes("shapes.py", {
  line: 36,
  stdout: "n? 好 [[0, 0], [2, 0]]\n",
  variables: {
    grid: pairs(0, 0, 2, 0),
    queue: [2],
    seen: pairs(0, 0, 1, 1),
    cost: [[[0, 1], { cell: { r: 0, c: 1 }, parent: null }]],
  },
});

crashes("styles.js", {
  line: 23,
  stdout: "caught\n1\n[ [ 4, 2 ], [ 2, 0 ] ] %d Map(1) { 'a' => { r: 2 } }\n",
  variables: {
    stack: { items: [1] },
    grid: pairs(4, 2, 2, 0),
    seen: ["0,0", "0,1", "1,0", "1,1"],
    from: [["a", { r: 2 }]],
  },
});

crashes("Tracing.java", {
  line: 31,
  stdout: "大true\n",
  variables: {
    maze: [["#", "*"]],
    heap: [{ cost: 1 }, { cost: 2 }],
    ages: [["ann", 3]],
    seen: [2, 1],
  },
});

crashes("habits.c", {
  line: 31,
  stdout: "abc xy\n",
  variables: {
    maze: [
      [1, 0, 1],
      [0, 2, 1],
    ],
    s: {
      base: [
        { x: 1, y: 2 },
        { x: 0, y: 0 },
      ],
      top: 1,
    },
    head: { value: 1, next: { value: 0, next: null } },
  },
});

crashes("containers.cpp", {
  line: 43,
  stdout: "13\n",
  variables: {
    rows: ["#.#", "a row too long to be a short string"],
    seen: pairs(false, false, true, false),
    waiting: [
      { first: 1, second: -1 },
      { first: 2, second: -2 },
    ],
    heap: [
      { 0: 5, 1: "y" },
      { 0: 1, 1: "x" },
    ],
    letters: ["a", "b"],
    cost: [[{ first: 1, second: 2 }, 0.5]],
    ages: [["ann", 3]],
    big: [2 ** 40],
    two: [4, 5],
    walker: {
      trail: [
        { r: 3, c: 0 },
        { r: 4, c: 4 },
      ],
    },
    given: [{ r: 7, c: 8 }],
  },
});

const javascript = (source, options) => Program.run(source, { language: "javascript", ...options });

test("a program that never ends gives up, and keeps what it printed", async () => {
  const endless = await javascript(`console.log("begun"); for (;;) try {} catch {}`);
  assert.deepEqual([endless.status, endless.stdout], ["gave-up", "begun\n"]);
  assert.match(endless.recording, /more than 300,000 lines/);
  const noisy = await javascript(`for (;;) console.log("x".repeat(9999));`);
  assert.deepEqual([noisy.status, noisy.stdout.length], ["gave-up", 1_000_000]);
  const greedy = await javascript("new ArrayBuffer(3e8);");
  assert.match(greedy.recording, /"gave-up",1,"It needed more than 256 MB/);
});

test("runaway recursion is a crash", async () => {
  assert.equal((await javascript("function f() { f(); }\nf();")).status, "crashed");
});

test("Python finds nothing of Node behind its runtime", async () => {
  const source = `
from pyodide.ffi import to_js
try:
    to_js([]).constructor.constructor("return globalThis")()
except Exception as error:
    print(str(error).split(":")[0])
import js
print(hasattr(js, "process"), end="")
bytearray(300_000_000)`;
  const { status, stdout } = await Program.run(source, { language: "python" });
  assert.deepEqual([status, stdout], ["gave-up", "EvalError\nFalse"]);
});

test("what cannot be run is refused with the reason", async () => {
  await assert.rejects(Program.run("", { language: "perl" }), /no language "perl"/);
  await assert.rejects(javascript(" ".repeat(200_001)), /at most 200,000 characters/);
  const { status, stderr } = command("notes.txt");
  assert.equal(status, 2);
  assert.match(stderr, /must end in \.py/);
});
