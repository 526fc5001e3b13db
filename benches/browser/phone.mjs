// How soon a phone on a slow network has its board, on a first visit and on the next.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { root } from "../../scripts/lib/shell.js";
import { freshPage, onWholeCore, settled, watchForPaint } from "../fresh-page.mjs";
import { report } from "../report.mjs";

const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;
const SLOWER = 4;
const VISITS = 3;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A static host such as GitHub Pages. The latency is its own, so a service worker has it too. */
async function host() {
  const gzipped = new Map();
  const server = createServer(async ({ url }, response) => {
    const name = url === "/" ? "index.html" : url;
    const delay = setTimeout(LATENCY_MS);
    if (!gzipped.has(name)) gzipped.set(name, gzipSync(readFileSync(join(root, "dist", name))));
    await delay;
    const type = TYPES[extname(name)] ?? "text/plain";
    const headers = { "Content-Encoding": "gzip", "Cache-Control": "max-age=600" };
    response.writeHead(200, { "Content-Type": type, ...headers }).end(gzipped.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

async function phone(browser) {
  const screen = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, isMobile: true };
  const page = await freshPage(browser, screen);
  const device = await page.context().newCDPSession(page);
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  await page.addInitScript(watchForPaint);
  return page;
}

/** Runs in the page: what had been downloaded by the time of the first board. */
function kilobytesBy(time) {
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const had = entries.filter(({ responseEnd }) => responseEnd <= time);
  return had.reduce((sum, { transferSize }) => sum + transferSize / 1000, 0);
}

async function twoVisits(browser, url) {
  const page = await phone(browser);
  await page.goto(url, { waitUntil: "commit" });
  const first = await page.evaluate(() => window.firstDraw);
  await page.locator("step-board").evaluate(onWholeCore);
  const whole = await page.evaluate(() => performance.now());
  const kilobytes = await page.evaluate(kilobytesBy, first);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
  await settled();
  await page.goto(url, { waitUntil: "commit" });
  const second = await page.evaluate(() => window.firstDraw);
  await page.close();
  return { first, whole, kilobytes, second };
}

const server = await host();
const browser = await chromium.launch(chromiumOptions());
try {
  for (const puzzle of ["maze", "sokoban", "gobang", "hanoi"]) {
    const url = `http://localhost:${server.address().port}/#v1/${puzzle}?step=3`;
    const visits = [];
    while (visits.length < VISITS) visits.push(await twoVisits(browser, url));
    const median = (name) => visits.map((it) => it[name]).sort((a, b) => a - b)[VISITS >> 1];
    report(`${puzzle}, first board`, median("first"), 3500, "ms");
    report(`${puzzle}, downloaded by then`, median("kilobytes"), 500, "KB");
    report(`${puzzle}, the whole core in use`, median("whole"), undefined, "ms");
    report(`${puzzle}, second visit`, median("second"), 1000, "ms");
  }
} finally {
  await browser.close();
  server.closeAllConnections();
  server.close();
}
