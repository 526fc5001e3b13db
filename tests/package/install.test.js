// The package and the command line, installed outside the checkout as a user would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { executable, npm, packaged, root, targetDir } from "../../scripts/lib/shell.js";
import { recipe } from "../browser/manual.js";

const outside = fs.mkdtempSync(join(tmpdir(), "stepboard-"));

// At a fixed path, so that cargo keeps one clone of it and not one for each run.
const repository = join(targetDir, "package", "repository");

const shWith = (variables, cwd, program, ...args) => {
  const env = { ...process.env, ...variables };
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
};
const sh = (...command) => shWith({}, ...command);

/** Commits the working tree, changes and all, to a repository of its own. */
before(() => {
  fs.rmSync(repository, { recursive: true, force: true });
  for (const file of sh(root, "git", "ls-files", "-zco", "--exclude-standard").split("\0")) {
    if (file && fs.existsSync(join(root, file)))
      fs.cpSync(join(root, file), join(repository, file));
  }
  sh(repository, "git", "init", "--quiet");
  sh(repository, "git", "add", "--all");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
  // With a fixed date the same files make the same commit, which cargo need not build again.
  const date = "2026-01-01T00:00:00Z";
  const dated = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  shWith(dated, repository, "git", ...author, "commit", "--quiet", "--no-gpg-sign", "-m", "Tree");
});

after(() => fs.rmSync(outside, { recursive: true }));

function projectWith(name, specifier, variables = {}) {
  const project = join(outside, name);
  fs.mkdirSync(project);
  fs.writeFileSync(join(project, "package.json"), `{ "type": "module", "private": true }`);
  shWith(variables, project, ...npm, "install", "--prefer-offline", specifier);
  return project;
}

function assertSolvesAMaze(project) {
  fs.writeFileSync(join(project, "solve.js"), recipe("The module", "js"));
  assert.deepEqual(sh(project, process.execPath, "solve.js").trim().split("\n"), [
    "1n push [ 0, 0 ]",
    "2n push [ 0, 1 ]",
    "3n push [ 1, 1 ]",
    "4n push [ 1, 2 ]",
    "solved",
    "1 A B",
    "2 A C",
    "1 B C",
  ]);
}

async function assertServesThePage(project) {
  assert.match(
    sh(project, ...npm, "exec", "--no", "--", "stepboard", "--help"),
    /^Usage: stepboard/,
  );
  const command = join(project, "node_modules/stepboard/scripts/serve.js");
  const server = spawn(process.execPath, [command, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    const url = /http\S+/.exec(line)[0];
    const page = await browser.newPage();
    await page.goto(`${url}#v1/hanoi?step=4`);
    assert.match(await page.locator(".sentence").innerText(), /disc 3/i);
    for (const file of ["stepboard.js", "stepboard.html"]) assert.ok((await fetch(url + file)).ok);
    assert.equal((await fetch(`${url}..%2fpackage.json`)).status, 404);

    // The module, in a browser.
    await page.goto(`${url}stepboard.mjs`);
    const moves = await page.evaluate(async () => {
      const { init, Hanoi } = await import("./stepboard.mjs");
      await init();
      return [...Hanoi.example().steps()].length;
    });
    assert.equal(moves, 7);
  } finally {
    server.kill();
    await browser.close();
  }
}

function assertIsTyped(project) {
  const source = `${recipe("The module", "js")}
    const first: bigint | undefined = [...Maze.example().steps()][0]?.step;
    // @ts-expect-error A maze is read from text.
    Maze.parse(7);`;
  fs.writeFileSync(join(project, "typed.ts"), source);
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  sh(project, ...packaged("typescript/bin/tsc"), ...options, "typed.ts");
}

test("from the tarball", async () => {
  const [{ filename }] = JSON.parse(
    sh(root, ...npm, "pack", "--json", "--pack-destination", outside),
  );
  const project = projectWith("tarball", join(outside, filename));
  assertSolvesAMaze(project);
  assertIsTyped(project);
  await assertServesThePage(project);
});

test("from a git address", async () => {
  // npm builds its clone from nothing. The tarball has shown that an optimised build works.
  const quickly = { STEPBOARD_DEV: "1", CARGO_TARGET_DIR: join(targetDir, "package") };
  const project = projectWith("git", `git+${pathToFileURL(repository)}`, quickly);
  assertSolvesAMaze(project);
  await assertServesThePage(project);
});

test("the command line, by cargo install --git", () => {
  const source = ["--git", pathToFileURL(repository).href, "stepboard", "--locked"];
  // Its dependencies are then those that the Rust tests have compiled already.
  const quickly = [
    ...["--target-dir", targetDir, "--profile=checked"],
    "--config=profile.checked.package.stepboard.opt-level=0",
  ];
  sh(outside, "cargo", "install", ...source, "--root", outside, ...quickly);
  const { status, moves } = JSON.parse(
    sh(outside, join(outside, "bin", executable("stepboard")), "maze", "solve", "--json"),
  );
  assert.deepEqual([status, moves], ["solved", 37]);
});
