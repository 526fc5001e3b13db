// What every browser test imports in place of @playwright/test. It serves dist/, and fails a test
// in which any page threw, logged an error or asked anything of another origin.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";

export { expect };

export const dist = join(root, "dist");

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Collects what went wrong in the pages of a test. */
class Guard {
  problems = [];
  #allowed = [];
  #origins = new Set();

  /** Lets the test pass in spite of problems that match `pattern`. */
  allow(pattern) {
    this.#allowed.push(pattern);
  }

  /** Lets pages load from a server that the test has started. */
  allowOrigin(url) {
    this.#origins.add(new URL(url).origin);
  }

  /** Watches every page of `context`. The test's own context is watched already. */
  watch(context) {
    context.on("weberror", (event) => this.problems.push(`Uncaught: ${event.error().stack}`));
    context.on("console", (message) => {
      if (message.type() !== "error") return;
      this.problems.push(`Console: ${message.text()} (${message.location().url})`);
    });
    context.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      if (/^(http|ws)/.test(protocol) && !this.#origins.has(origin)) {
        this.problems.push(`Request to another origin: ${request.url()}`);
      }
    });
  }

  unexpected() {
    return this.problems.filter((problem) => !this.#allowed.some((ok) => ok.test(problem)));
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await serve({ "/": dist });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  guard: [
    async ({ context, site }, use) => {
      const guard = new Guard();
      guard.allowOrigin(site.url);
      guard.watch(context);
      await use(guard);
      expect(guard.unexpected()).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the first board of a page or frame is ready on the whole core, and returns its locator. */
export async function ready(page) {
  const board = page.locator("step-board").first();
  await board.evaluate(async (element) => {
    await customElements.whenDefined("step-board");
    await element.ready;
    await element.app?.handover.done();
  });
  return board;
}

/** Opens the site at a fragment such as "#v1/maze?algo=bfs", and returns the board's locator. */
export async function openSite(page, fragment = "") {
  await page.goto(`./${fragment}`);
  return ready(page);
}

/** Fails if axe-core finds a violation in the page as it is now. */
export async function expectAccessible(page) {
  // Evaluated, since the site's content security policy refuses an added script tag.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const options = { preload: false, rules: { "target-size": { enabled: true } } };
    const { violations } = await window.axe.run(document, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.flat().join(" ")}: ${node.failureSummary}`),
    );
  });
  expect(violations).toEqual([]);
}

/** Where the centre of a board's cell is in the page, for `page.mouse` and `page.touchscreen`. */
export function cellPoint(board, row, col) {
  return board.evaluate(
    ({ app }, cell) => {
      app.draw();
      const { left, top } = app.stage.canvases[0].getBoundingClientRect();
      const [x, y] = app.screen.pixelOf(...cell);
      return { x: left + x, y: top + y };
    },
    [row, col],
  );
}

/** Clicks a cell of a board. */
export async function clickCell(board, row, col) {
  const { x, y } = await cellPoint(board, row, col);
  await board.page().mouse.click(x, y);
}

/** Switches a board to Watch, Predict, Compare, By hand or Edit. */
export function chooseMode(board, name) {
  return board.getByRole("group", { name: "Mode" }).getByRole("button", { name }).click();
}
