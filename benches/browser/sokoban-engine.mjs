// The Sokoban engine in Chromium, run until its memory budget is spent: what the tab takes, and
// how long the page goes without a frame meanwhile.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { report } from "../report.mjs";

/** Too open and too full for the fewest moves to be proved. */
const HALL = `18#|#@15-#|${"#-$-$-$-$-$-$-$--#|#16-#|".repeat(4)}#14.2-#|#14.2-#|18#`;

/** The resident memory of the largest renderer, which holds both the page and its worker. */
async function tabMegabytes(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024;
}

/** Runs in the page. */
function timeFrames() {
  window.gaps = [];
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    window.gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}

const server = await serve({ "/": join(root, "dist") });
const browser = await chromium.launch(chromiumOptions());
try {
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${server.url}#v1/sokoban?mode=play`);
  const board = page.locator("step-board");
  await board.evaluate(async (element, level) => {
    await element.ready;
    await element.app.handover.done();
    await element.app.navigate((screen) => screen.openFile(new TextEncoder().encode(level)));
  }, HALL);
  await board.getByText("Options", { exact: true }).click();
  await board.getByLabel("Solve finds").selectOption("moves");
  await page.keyboard.press("Escape");
  await board.getByRole("button", { name: "Solve", exact: true }).click();
  await page.evaluate(timeFrames);

  let [peak, said] = [0, ""];
  do {
    await page.waitForTimeout(250);
    peak = Math.max(peak, await tabMegabytes(session));
    said = await board.locator(".sentence").innerText();
  } while (said.startsWith("Searching"));
  if (!said.includes("at its limit")) throw new Error(`The budget was not spent: ${said}`);

  const gaps = (await page.evaluate(() => window.gaps)).sort((a, b) => a - b);
  report("the tab, with the engine at its budget", peak, 1000, "MB");
  report("between frames, 95th percentile", gaps[Math.floor(gaps.length * 0.95)], 100, "ms");
} finally {
  await browser.close();
  await server.close();
}
