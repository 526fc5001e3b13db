// How long a seek takes with its redraw: on a 1001×1001 maze, at 64 discs, and on large trees.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { freshPage, onWholeCore } from "../fresh-page.mjs";
import { openField, perfectMaze } from "../mazes.mjs";
import { report } from "../report.mjs";

const SEEKS = 300;
const SIDE = 1001;

/** Runs in the page. Reading a pixel and a height makes the browser finish painting and layout. */
async function measure(element, seeks) {
  const { app } = element;
  await element.seek(2n ** 64n);
  const length = element.step;
  const context = app.stage.canvases[0].getContext("2d");
  const times = [];
  let [state, bytes] = [1n, 0];
  for (let seek = 0; seek < seeks; seek++) {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await element.seek((state * (length + 1n)) >> 64n);
    app.draw();
    context.getImageData(0, 0, 1, 1);
    element.getBoundingClientRect();
    times.push(performance.now() - start);
    bytes = Math.max(bytes, app.screen.timelineBytes());
  }
  times.sort((a, b) => a - b);
  return {
    length: String(length),
    median: times[seeks >> 1],
    p95: times[Math.floor(seeks * 0.95)],
    bytes,
  };
}

const server = await serve({ "/": join(root, "dist") });
const browser = await chromium.launch(chromiumOptions());
try {
  const mazes = ["dfs", "ball", "bfs", "astar"].flatMap((algo) => [
    [`1001×1001 maze, ${algo}`, `maze?algo=${algo}`, 16, () => perfectMaze(SIDE)],
    [`1001×1001 open field, ${algo}`, `maze?algo=${algo}`, 16, () => openField(SIDE)],
  ]);
  // Four fifths of 360×360 cells are over 100,000 nodes.
  const trees = [
    ...["dfs", "bfs"].map((algo) => [
      `tree of 100,000, ${algo}`,
      `maze?algo=${algo}&view=tree`,
      16,
      () => openField(360),
    ]),
    [
      "tree of tic-tac-toe",
      "gobang?algo=minimax&size=3&connect=3&depth=all&breadth=all&view=tree",
      16,
    ],
    ["tree of 64 discs", "hanoi?discs=64&view=tree", 16],
  ];
  const cases = [...mazes, ["64 discs", "hanoi?discs=64", 16], ...trees];
  for (const [name, link, target, maze] of cases) {
    const page = await freshPage(browser, { serviceWorkers: "block" });
    await page.goto(`${server.url}#v1/${link}`);
    const board = page.locator("step-board");
    await board.evaluate(onWholeCore);
    if (maze) {
      const open = ({ app }, text) =>
        app.navigate((screen) => screen.openFile(new TextEncoder().encode(text)));
      await board.evaluate(open, await maze());
    }
    const { length, median, p95, bytes } = await board.evaluate(measure, SEEKS);
    report(
      `${name}, seek and redraw, 95th percentile`,
      p95,
      target,
      "ms",
      `, median ${median.toFixed(1)}, over ${length} steps`,
    );
    report(`${name}, timeline`, bytes / 2 ** 20, 64, "MB", ` (${bytes} bytes)`);
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
