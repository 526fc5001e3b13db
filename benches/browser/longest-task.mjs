// The longest task on the page's thread, for each of the heaviest actions. Words given after the
// file's name choose among SCENES.

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { freshPage, onWholeCore } from "../fresh-page.mjs";
import { floodProgram, openField, perfectMaze } from "../mazes.mjs";
import { report } from "../report.mjs";

const LONGEST_TASK = 100;
/** Milliseconds for which a row goes on watching: counting, saving and drawing come after an action. */
const AFTERMATH = 700;
const CLASS = Array.from({ length: 300 }, (_, index) => `student${index}`);

const folder = mkdtempSync(join(tmpdir(), "stepboard-"));

/** A user at one page. */
class User {
  constructor(page, site) {
    Object.assign(this, { page, site, board: page.locator("step-board").first() });
  }

  /** Prints the longest task that `action` causes, and gives the milliseconds that it took in all. */
  async row(name, action) {
    const { page } = this;
    await page.evaluate(() => window.longTasks?.splice(0));
    const start = performance.now();
    await action();
    const taken = performance.now() - start;
    await setTimeout(AFTERMATH);
    const longest = await page.evaluate(() => Math.max(0, ...window.longTasks));
    const note = `${longest ? "" : " (none of 50 ms)"}, ${(taken / 1000).toFixed(1)} s in all`;
    report(`${name}, longest task`, longest, LONGEST_TASK, "ms", note);
    return taken;
  }

  async visit(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(this.site + fragment);
    await this.ready();
  }

  ready() {
    return this.board.evaluate(onWholeCore);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  press(name) {
    return this.button(name).click();
  }

  /** Waits until the step that is sought has been drawn. */
  arrive() {
    return this.board.evaluate(async ({ app }) => {
      await app.arrived();
      await new Promise(requestAnimationFrame);
    });
  }

  /** Gives `text` to the file input of the dialog that is open. */
  choose(text) {
    const path = join(folder, "input.txt");
    writeFileSync(path, text);
    return () => this.page.locator("dialog input[type=file]").setInputFiles(path);
  }

  closed() {
    return this.page.getByRole("dialog").waitFor({ state: "hidden" });
  }

  async open(name, text) {
    await this.press("Open…");
    const choose = this.choose(text);
    await this.row(`${name}, open`, () => choose().then(() => this.closed()));
  }

  /** Presses a button that makes a file, and gives its bytes. */
  async download(name) {
    const downloaded = this.page.waitForEvent("download");
    await this.press(name);
    return statSync(await (await downloaded).path()).size;
  }

  algorithm(name) {
    return this.page.getByLabel("Algorithm", { exact: true }).first().selectOption(name);
  }

  async drag(moves) {
    const { x, y, width, height } = await this.page.locator(".stage canvas").first().boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2);
    await this.page.mouse.down();
    if (moves) await this.page.mouse.move(x + 0.6 * width, y + 0.6 * height, { steps: moves });
    await this.page.mouse.up();
  }

  async startExercise(student) {
    await this.page.getByLabel("Student id or name").fill(student);
    await this.press("Start");
    await this.button(`Not ${student}?`).waitFor();
  }
}

async function largeMaze(user, name, text) {
  await user.visit("#v1/maze?algo=dfs");
  await user.open(name, text);
  const row = (what, action) => user.row(`${name}, ${what}`, action);
  await row("choose BFS", () => user.algorithm("bfs"));
  await row("go to the end", () => user.press("To the end").then(() => user.arrive()));
  await row("step back", () => user.press("One step back").then(() => user.arrive()));
  await row("Share", () => user.press("Share"));
  await user.press("Download");
  for (const format of ["SVG", "PNG"]) {
    let bytes;
    await row(format, async () => {
      bytes = await user.download(format);
    });
    report(`${name}, ${format}`, bytes / 1e6, 1, "MB");
  }
  await user.page.getByLabel("Steps", { exact: true }).first().fill("0-19");
  const taken = await row("a GIF of 20 frames", () => user.download("GIF"));
  report(`${name}, a frame of it`, taken / 20, name.startsWith("1001") ? 100 : undefined, "ms");
  await user.press("Exercise");
  await row("set an exercise", () => user.page.getByLabel("Instructions").pressSequentially("Go."));
  await user.press("Close");
  await row("Predict", () => user.press("Predict"));
  await row("Compare", () => user.press("Compare"));
  await row("Edit", () => user.press("Edit"));
  await row("click in Edit", () => user.drag(0));
  await user.algorithm("iddfs");
  await row("drag in Edit with iddfs", () => user.drag(10));
  await row("Undo", () => user.press("Undo"));
  await row("My boards", async () => {
    await user.press("My boards");
    await user.page.locator("dialog img").first().waitFor();
  });
  await row("reload", () => user.page.reload().then(() => user.ready()));
}

async function check(user) {
  const maze = await perfectMaze(1001);
  const { Maze } = await import("../../dist/stepboard.mjs");
  for (const algo of ["dfs", "bfs", "dijkstra"]) {
    const cells = [];
    const theirs = Maze.parse(maze, { order: "ULDR" });
    for (const { cell } of theirs.steps(algo)) if (cells.push(cell.join()) === 100_000) break;
    // The goal goes where the last new cell is, so that the trace is a whole run.
    const goal = [...new Set(cells)].at(-1);
    cells.length = cells.indexOf(goal) + 1;
    await user.visit(theirs.configure({ order: "RDLU", goal }).link(algo));
    await user.page.getByLabel("More", { exact: true }).click();
    await user.press("Check my trace…");
    const choose = user.choose(cells.join("\n"));
    const name = `Check ${cells.length} cells of ${algo} in another order`;
    const taken = await user.row(name, () => choose().then(() => user.closed()));
    report(name, taken / 1000, 1, "s");
    await user.page.getByText("It tries up, left, down, right").first().waitFor();
  }
}

/** Sets a personal exercise on the hardest starter level, and does all that a class does with it. */
async function personalExercise(user, algo) {
  const { page, board } = user;
  const row = (what, action) => user.row(`Personal Sokoban level 30, ${algo}, ${what}`, action);
  await user.visit("#v1/sokoban?algo=walk");
  await board.evaluate(({ app }, name) => {
    app.navigate((screen) => screen.openExample(1));
    app.navigate((screen) => screen.configure(["level", "30"]));
    app.navigate((screen) => screen.configure(["algo", name, "mode", "watch"]));
  }, algo);
  await user.press("Share");
  await row("set it", async () => {
    await user.press("Exercise");
    await page.getByLabel("A different board").check();
  });
  const link = await page.getByLabel("The exercise's link").inputValue();
  await page.getByLabel("Student ids").fill(CLASS.slice(0, 5).join("\n"));
  await row("5 worksheets", () => user.download("Worksheet and key"));

  await user.visit(link.slice(link.indexOf("#")));
  await row("start", () => user.startExercise("ada"));
  await row("reload", () => page.reload().then(() => user.button("Not ada?").waitFor()));
  await row("My boards", async () => {
    await user.press("My boards");
    await page.getByText("ada: 0 of").first().waitFor();
  });
  await user.press("Close");
  const code = await board.evaluate(({ app }) => app.practice.result.code);
  await user.press("Not ada?");
  await user.press("Mark hand-ins…");
  const choose = user.choose(CLASS.map((student) => handInAs(code, student)).join("\n"));
  const marked = () => page.getByText(`${CLASS.length} marked`).waitFor();
  const taken = await row(`mark ${CLASS.length} hand-ins`, () => choose().then(marked));
  report(`Personal Sokoban level 30, ${algo}, marking`, taken / 1000, 30, "s");
}

/** The hand-in `code`, which is ada's, under another name. docs/formats.md has the format. */
function handInAs(code, student) {
  const bytes = inflateRawSync(Buffer.from(code.slice(4, -1), "base64url").subarray(0, -4));
  const at = bytes.indexOf("\x03ada");
  const name = [Buffer.from([student.length]), Buffer.from(student)];
  const renamed = Buffer.concat([bytes.subarray(0, at), ...name, bytes.subarray(at + 4)]);
  const sum = Buffer.alloc(4);
  sum.writeUInt32LE(crc32(renamed, crc32("hand-in")));
  return `SB1-${Buffer.concat([deflateRawSync(renamed), sum]).toString("base64url")}.`;
}

async function longProgram(user) {
  await user.visit("#v1/maze?algo=bfs");
  await user.press("Run a program");
  await user.page.getByLabel("Programming language").selectOption("javascript");
  await user.page.getByRole("textbox", { name: "Your program" }).fill(floodProgram(130));
  await user.row("A program of 200,000 lines, run", () =>
    user.press("Run").then(() => user.closed()),
  );
  await user.row("The same, go to the end", () =>
    user.press("To the end").then(() => user.arrive()),
  );
}

async function sokoban(user) {
  await user.visit("#v1/sokoban?mode=edit");
  await user.board.evaluate(({ app }) =>
    app.act((screen) => screen.configure(["grade", "harder"])),
  );
  await user.row("Sokoban, generate the hardest level", async () => {
    const link = () => user.board.evaluate((element) => element.link);
    const before = await link();
    await user.press("Generate");
    while ((await link()) === before) await setTimeout(50);
  });
  const level = (_, number) => `; ${number}\n########\n#      #\n#@ $ . #\n#      #\n########\n`;
  await user.open("50,000 Sokoban levels", Array.from({ length: 50_000 }, level).join("\n"));
  await user.press("By hand");
  await user.open("A million Sokoban moves", "ud".repeat(500_000));
}

async function gobang(user) {
  for (const algo of ["alphabeta", "mcts"]) {
    await user.visit(`#v1/gobang?algo=${algo}&moves=h8h7i5j7j9`);
    await user.row(`Gobang, ${algo}, go to the end`, () =>
      user.press("To the end").then(() => user.arrive()),
    );
  }
  await user.open("5,000 gobang games", "(;GM[4]SZ[15];B[hh];W[hi];B[ii];W[gg])\n".repeat(5000));
}

async function hanoi(user) {
  await user.visit("#v1/hanoi?mode=play&pegs=4&discs=12");
  await user.row("Hanoi, 12 discs on 4 pegs, three moves by hand", async () => {
    await user.page.locator(".stage canvas").first().focus();
    await user.page.keyboard.type("abacad", { delay: 300 });
  });
  await user.visit("#v1/hanoi?mode=play&discs=20");
  await user.open("A million Hanoi moves", "A->B\nB->A\n".repeat(500_000));
}

const SCENES = {
  1001: async (user) => largeMaze(user, "1001×1001 maze", await perfectMaze(1001)),
  4096: (user) => largeMaze(user, "4096×4096 field", openField(4096)),
  check,
  walk: (user) => personalExercise(user, "walk"),
  astar: (user) => personalExercise(user, "astar"),
  program: longProgram,
  sokoban,
  gobang,
  hanoi,
};

/** Runs in the page, before its own scripts. */
function watchTasks() {
  window.longTasks = [];
  const note = (list) => window.longTasks.push(...list.getEntries().map((it) => it.duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

const server = await serve({ "/": join(root, "dist") });
const browser = await chromium.launch(chromiumOptions());
try {
  const chosen = process.argv.slice(2);
  for (const name of chosen.length > 0 ? chosen : Object.keys(SCENES)) {
    const page = await freshPage(browser, { serviceWorkers: "block" });
    page.setDefaultTimeout(900_000);
    await page.addInitScript(watchTasks);
    await SCENES[name](new User(page, server.url));
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
