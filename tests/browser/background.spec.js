// Long work in a worker: it gives what the page would have, and can be stopped.

import { readFileSync } from "node:fs";
import { stepboard } from "./command.js";
import { expect, expectAccessible, openSite, ready, test } from "./support.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

const pinned = readFileSync(new URL("../practice/personal-boards.tsv", import.meta.url), "utf8");
const [LINK, STUDENT, LEVEL, , CODE] = pinned.split("\n")[4].split("\t");

const levelOf = (board) =>
  board.evaluate(({ app }) => new TextDecoder().decode(app.screen.export("position")));

/** Keeps what the page sends to its workers from them, until `window.isHeld` is cleared. */
function holdWorkers(page) {
  return page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    window.isHeld = true;
    Worker.prototype.postMessage = function (message) {
      if (!window.isHeld) send.call(this, message);
    };
  });
}

const releaseWorkers = (page) => page.evaluate(() => Object.assign(window, { isHeld: false }) && 0);

function choose(page, text) {
  const file = { name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("dialog [type=file]").setInputFiles(file);
}

test("a slow personal board can be stopped, asked for again, and reloaded", async ({ page }) => {
  const board = await openSite(page, LINK);
  await holdWorkers(page);
  await page.getByLabel("Student id or name").fill(STUDENT);
  await press(page, "Start");
  await expect(page.getByRole("progressbar", { name: "Making your board…" })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Stop");
  await expect(page.getByRole("progressbar")).toBeHidden();

  await releaseWorkers(page);
  await page.getByLabel("Student id or name").fill(STUDENT);
  await press(page, "Start");
  await expect(board.locator(".ask")).toContainText("Question 1 of 6", { timeout: 60_000 });
  await board.locator(".ask").getByRole("button").first().click();
  await expect(board.locator(".ask")).toContainText("Question 2 of 6");
  await board.evaluate(({ app }) => app.keeper.flush());
  await page.reload();
  await ready(page);
  expect(await board.evaluate(({ app }) => app.practice.result.score.answered)).toBe(1);
  expect((await levelOf(board)).trimEnd().replaceAll("\n", "|")).toBe(LEVEL);
});

test("stopping the marking of some files keeps the marks of the earlier ones", async ({ page }) => {
  test.slow();
  await openSite(page, LINK);
  await press(page, "Mark hand-ins…");
  const status = page.getByRole("dialog").getByRole("status");
  await choose(page, CODE);
  await expect(status).toContainText("1 marked; 0 damaged", { timeout: 60_000 });
  await holdWorkers(page);
  await choose(page, "stopped");
  await press(page, "Stop");
  await releaseWorkers(page);
  await choose(page, "no code");
  await expect(status).toContainText("1 marked; 1 damaged", { timeout: 60_000 });
  await expect(page.getByRole("row").nth(1)).toContainText("Adamarked36");
});

test("a large file opens as it does on the command line, unless it is stopped", async ({
  page,
}) => {
  const row = (_, at) => (at % 2 ? "0".repeat(800) : `${"1".repeat(799)}0`);
  const maze = Array.from({ length: 800 }, row).join("\n");
  const board = await openSite(page, "#v1/hanoi?discs=3");
  await press(page, "Open…");
  await holdWorkers(page);
  await choose(page, maze);
  await press(page, "Stop");
  expect(await board.evaluate(({ link }) => link)).toContain("#v1/hanoi");

  await releaseWorkers(page);
  await choose(page, maze);
  await expect(page.getByText("Swap 0 and 1", { exact: true })).toBeVisible();
  const payload = (link) => link.trim().split("&board=")[1];
  const expected = stepboard(["maze", "link", "-"], maze);
  expect(payload(await board.evaluate(({ link }) => link))).toBe(payload(expected));

  await press(page, "Open…");
  await choose(page, `${maze}\n${"0".repeat(5000)}`);
  await expect(page.getByRole("alert")).toContainText("too large");
});

test("a long recording plays the same after a worker has read it", async ({ page }) => {
  test.slow();
  const board = await openSite(page);
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message?.errand === "readAhead") window.recording = message.args[1];
      send.call(this, message, ...rest);
    };
  });
  await press(page, "Run a program");
  await page.getByLabel("Programming language").selectOption("javascript");
  await page.getByRole("textbox", { name: "Your program" }).fill(`
    const maze = Array.from({ length: 50 }, () => Array(50).fill(0));
    const queue = [[0, 0]];
    maze[0][0] = -1;
    while (queue.length > 0) {
      const [row, col] = queue.shift();
      for (const [r, c] of [[row, col + 1], [row + 1, col], [row, col - 1], [row - 1, col]]) {
        if (maze[r]?.[c] !== 0) continue;
        maze[r][c] = -1;
        queue.push([r, c]);
      }
    }`);
  await press(page, "Run");
  await expect(page.getByRole("dialog")).toBeHidden({ timeout: 80_000 });
  const seen = () =>
    board.evaluate(async (element) => {
      await element.seek(1500);
      element.app.draw();
      return JSON.stringify([element.app.display, element.app.stage.canvases[0].toDataURL()]);
    });
  const inWorker = await seen();
  await board.evaluate(({ app }) => app.navigate((screen) => screen.openFile(window.recording)));
  expect(await seen()).toBe(inWorker);
  expect(inWorker).toContain("queue");
});

test("where workers are forbidden, the page does their errands itself", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class {
      constructor() {
        throw new DOMException("Forbidden", "SecurityError");
      }
    };
  });
  await openSite(page, LINK);
  await press(page, "Mark hand-ins…");
  await choose(page, CODE);
  await expect(page.getByRole("dialog")).toContainText("1 marked", { timeout: 60_000 });
});
