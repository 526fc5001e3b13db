// The size of the one-file app, and how soon a first visit has a board drawn.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { freshPage } from "../fresh-page.mjs";
import { report } from "../report.mjs";

const LARGEST_KB = 1500;
const SLOWEST_MS = 300;
const VISITS = 9;

/** Runs in the page: notes the first animation frame that finds paint on the board's canvas. */
function watchForPaint() {
  window.firstDraw = new Promise((resolve) => {
    const look = () => {
      const now = performance.now();
      const canvas = document.querySelector("step-board")?.shadowRoot?.querySelector("canvas");
      const middle = canvas?.width && [0, canvas.height >> 1, canvas.width, 1];
      const row = middle && canvas.getContext("2d").getImageData(...middle).data;
      if (row && new Set(new Uint32Array(row.buffer)).size > 2) resolve(now);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

/** Milliseconds from the start of the navigation, each visit with an empty cache. */
async function firstDraws(browser, url) {
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await freshPage(browser);
    await page.addInitScript(watchForPaint);
    await page.goto(url);
    times.push(await page.evaluate(() => window.firstDraw));
    await page.close();
  }
  return times.sort((a, b) => a - b);
}

const dist = join(root, "dist");
const gzipped = gzipSync(readFileSync(join(dist, "stepboard.html")), { level: 9 });
report("stepboard.html, gzipped", gzipped.length / 1000, LARGEST_KB, "KB");

const server = await serve({ "/": dist });
const browser = await chromium.launch(chromiumOptions());
try {
  for (const file of ["index.html", "stepboard.html"]) {
    const times = await firstDraws(browser, server.url + file);
    const range = `, median of ${VISITS} from ${Math.round(times[0])} to ${Math.round(times.at(-1))}`;
    report(`${file}, first board drawn`, times[VISITS >> 1], SLOWEST_MS, "ms", range);
  }
} finally {
  await browser.close();
  await server.close();
}
