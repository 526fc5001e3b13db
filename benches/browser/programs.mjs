// How soon a program plays after Run: with a runtime to download and start, and with one that is up.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { freshPage } from "../fresh-page.mjs";
import { floodProgram } from "../mazes.mjs";
import { report } from "../report.mjs";

const LONG = {
  python:
    "grid = [[0] * 50 for _ in range(50)]\nfor i in range(50000):\n    grid[i % 50][i % 47] = i",
  javascript: "const grid = [[0], [0]];\nfor (let i = 0; i < 50000; i++)\n  grid[i % 2][0] = i;",
  c: "int grid[50][50];\nint main() {\nfor (int i = 0; i < 50000; i++)\n  grid[i % 50][i % 47] = i;\n}",
};

/** The programs other than JavaScript's are the listings that the page shows. */
const CASES = [
  { language: "python", listing: "algo=bfs&code=python", seconds: 2 },
  { language: "javascript", source: floodProgram(12), seconds: 2 },
  { language: "c", listing: "algo=dfs&code=c", seconds: 8 },
  { language: "cpp", listing: "algo=bfs&code=cpp", seconds: 8 },
];

const server = await serve({ "/": join(root, "dist") });
const browser = await chromium.launch(chromiumOptions());
for (const { language, listing, source, seconds } of CASES) {
  const page = await freshPage(browser);
  page.setDefaultTimeout(240_000);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const secondsToPlay = async (text) => {
    await page.getByLabel("Programming language").selectOption(language);
    if (text) await page.getByRole("textbox", { name: "Your program" }).fill(text);
    const start = performance.now();
    await press("Run");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    return (performance.now() - start) / 1000;
  };
  await page.goto(`${server.url}#v1/maze?${listing ?? "algo=bfs"}`);
  await press(listing ? "Edit and run" : "Run a program");
  report(`${language}, first run`, await secondsToPlay(source), undefined, "s");
  const times = [];
  for (let run = 0; run < 3; run++) {
    await press("Edit and run");
    times.push(await secondsToPlay());
  }
  report(`${language}, median of 3 more`, times.sort((a, b) => a - b)[1], seconds, "s");
  if (LONG[language]) {
    await press("Edit and run");
    report(`${language}, 100,000 lines`, await secondsToPlay(LONG[language]), undefined, "s");
  }
  await page.close();
}
await browser.close();
await server.close();
