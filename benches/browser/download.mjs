// The size of the one-file app, and how soon a first visit has a board drawn.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { freshPage, watchForPaint } from "../fresh-page.mjs";
import { report } from "../report.mjs";

const LARGEST_KB = 1500;
const SLOWEST_MS = 300;
const VISITS = 9;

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
