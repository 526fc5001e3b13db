// How soon each engine answers in Chromium, and its speed there beside the native build's.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { freshPage, onWholeCore, settled } from "../fresh-page.mjs";
import { report } from "../report.mjs";

const MOVES = "h8h7i5j7j9";
/** Levels of XSokoban that take long enough to time. Both builds make the same search. */
const LEVELS = [11, 19, 31];
const ROUNDS = 5;
/** The per cent of the native speed that the browser may lose. */
const MOST_LOST = 35;
const SLOWEST_MS = 200;

/** Runs in the page: times the first worker from its creation, and keeps its last report. */
function watchWorker() {
  window.firstJob = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(...given) {
        const began = performance.now();
        super(...given);
        let job;
        this.addEventListener("message", ({ data: { report } }) => {
          if (report) job = { report: JSON.parse(report), ms: performance.now() - began };
          if (!report || job.report.Solved) resolve(job);
        });
      }
    };
  });
}

/** The first job on a page of a new profile, where none of the wasm has been compiled yet. */
async function firstJob(link, start) {
  const page = await freshPage(browser, { serviceWorkers: "block" });
  await page.addInitScript(watchWorker);
  await page.goto(server.url + link);
  await start(page.locator("step-board"));
  const job = await page.evaluate(() => window.firstJob);
  await page.close();
  await settled();
  return job;
}

function gobangReply(level) {
  const before = MOVES.slice(0, -2);
  const link = `#v1/gobang?mode=play&moves=${before}&computer=white&level=${level}&seconds=4`;
  return firstJob(link, async (board) => {
    await board.evaluate(onWholeCore);
    await board.evaluate(
      ({ app }, moves) => app.act((screen) => screen.act("moves", moves)),
      MOVES,
    );
  });
}

function sokobanSolution(...level) {
  const link = native("sokoban", "link", ...level, "--base", "").printed.trim();
  return firstJob(`${link.slice(link.indexOf("#"))}&mode=play`, (board) =>
    board.getByRole("button", { name: "Solve", exact: true }).click(),
  );
}

function native(...given) {
  const began = performance.now();
  const printed = execFileSync(program, given, { encoding: "utf8" });
  return { printed, ms: performance.now() - began };
}

function buildNative() {
  const command = ["build", "--release", "--message-format=json-render-diagnostics"];
  const lines = execFileSync("cargo", command, { cwd: root, encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => JSON.parse(line).executable).find(Boolean);
}

async function gobangShare() {
  const { report, ms } = await gobangReply(8);
  const { nodes } = report;
  return native("gobang", "best", "--moves", MOVES, "--time=600", `--nodes=${nodes}`).ms / ms;
}

async function sokobanShare() {
  const file = join(process.env.STEPBOARD_CORPUS, "sokoban/xsokoban.xsb");
  let [here, there] = [0, 0];
  for (const level of LEVELS) {
    const { report, ms } = await sokobanSolution(file, `--level=${level}`);
    const solved = native("sokoban", "solve", file, `--level=${level}`, "--time=600", "--json");
    if (JSON.parse(solved.printed).lurd !== report.Solved.moves) {
      throw new Error(`The two builds searched level ${level} differently.`);
    }
    [here, there] = [here + solved.ms, there + ms];
  }
  return here / there;
}

async function median(measure) {
  const figures = [];
  for (let round = 0; round < ROUNDS; round++) figures.push(await measure());
  return figures.sort((a, b) => a - b)[ROUNDS >> 1];
}

const program = buildNative();
const server = await serve({ "/": join(root, "dist") });
const browser = await chromium.launch(chromiumOptions());
try {
  const engines = [
    ["gobang", () => gobangReply(1), gobangShare],
    ["Sokoban", () => sokobanSolution(), process.env.STEPBOARD_CORPUS && sokobanShare],
  ];
  for (const [name, easyJob, share] of engines) {
    const wait = await median(async () => (await easyJob()).ms);
    report(`${name} engine, first answer`, wait, SLOWEST_MS, "ms");
    if (!share) console.log("Its speed is skipped, since STEPBOARD_CORPUS is not set.");
    else
      report(
        `${name} engine, slower than native by`,
        100 * (1 - (await median(share))),
        MOST_LOST,
        "%",
      );
  }
} finally {
  await browser.close();
  await server.close();
}
