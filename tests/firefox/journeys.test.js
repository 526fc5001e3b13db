// The main journeys, in Firefox. Everything else is tested in Chromium.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";

const COMPUTER_OPENS = "#v1/gobang?mode=play&size=9&moves=&computer=black&level=1";

const executablePath = findFirefox();

describe("Firefox", { skip: !executablePath && "Firefox is not installed" }, () => {
  let browser, site, folder, page, errors;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "stepboard-"));
    site = await serve({ "/": join(root, "dist"), "/course/": folder });
    const extraPrefsFirefox = { "browser.download.dir": folder, "browser.download.folderList": 2 };
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox,
      timeout: 90_000,
    });
  });

  after(async () => {
    await browser?.close();
    await site.close();
    rmSync(folder, { recursive: true });
  });

  beforeEach(async () => {
    page = await browser.newPage();
    errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 800 });
  });

  afterEach(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });

  async function open(address) {
    await page.goto(new URL(address, site.url).href);
    await page.waitForFunction(() =>
      document.querySelector("step-board").shadowRoot?.querySelector(".sentence"),
    );
  }

  /** Waits until `holds` is true of the board. */
  const until = (holds) => page.waitForFunction(`(${holds})(document.querySelector("step-board"))`);

  async function press(name) {
    const button = await page.waitForFunction(
      (name) => {
        const { shadowRoot } = document.querySelector("step-board");
        const buttons = (shadowRoot.querySelector("dialog") ?? shadowRoot).querySelectorAll(
          "button",
        );
        return [...buttons].find((each) => (each.ariaLabel ?? each.textContent) === name);
      },
      {},
      name,
    );
    await button.click();
  }

  async function clickCell(row, col) {
    const point = await page.$eval(
      "step-board",
      ({ app }, ...cell) => {
        app.draw();
        const { left, top } = app.stage.canvases[0].getBoundingClientRect();
        const [x, y] = app.screen.pixelOf(...cell);
        return [left + x, top + y];
      },
      row,
      col,
    );
    await page.mouse.click(...point);
  }

  async function downloaded(ending) {
    for (let waited = 0; waited < 300; waited++) {
      const names = readdirSync(folder);
      const name =
        !names.some((name) => name.endsWith(".part")) &&
        names.find((name) => name.endsWith(ending));
      if (name && readFileSync(join(folder, name)).length > 0) return join(folder, name);
      await sleep(100);
    }
    assert.fail(`No ${ending} file arrived.`);
  }

  test("a shared link opens on a phone, drawn and at its step, and plays", async () => {
    await page.setViewport({ width: 360, height: 740 });
    await open("#v1/maze?algo=bfs&step=20");
    await until((board) => {
      const canvas = board.shadowRoot.querySelector("canvas");
      const row = canvas.getContext("2d").getImageData(0, canvas.height >> 1, canvas.width, 1);
      return board.step === 20n && new Set(new Uint32Array(row.data.buffer)).size > 2;
    });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await press("Play");
    await until((board) => board.step > 22n);
  });

  test("each puzzle runs to its end by keyboard", async () => {
    for (const puzzle of ["maze", "sokoban", "gobang", "hanoi"]) {
      await page.goto("about:blank");
      await open(`#v1/${puzzle}?step=0`);
      await page.$eval("step-board", (board) => board.focus());
      await page.keyboard.press("ArrowRight");
      await until((board) => board.step === 1n);
      await page.keyboard.press("End");
      await until((board) => board.app.state.outcome === "solved");
    }
  });

  test("a student opens their own maze, and a reload comes back to it", async () => {
    await open("");
    await press("Open…");
    await (await page.waitForSelector("step-board >>> dialog textarea")).type("S.#\n#.G");
    await press("Open the text");
    await until((board) => !board.shadowRoot.querySelector("dialog"));
    await press("To the end");
    await page.waitForFunction(() => location.hash.includes("step=4&"));
    await page.reload();
    await until((board) => board.step === 4n && board.app.state.outcome === "solved");
  });

  test("the computer answers a move made with the mouse", async () => {
    await open("#v1/gobang?mode=play&size=9&moves=&computer=white&level=1");
    await clickCell(4, 4);
    await until(({ app }) => /^e5[a-i]\d/.test(new TextDecoder().decode(app.screen.export("pos"))));
  });

  test("a lecturer downloads a GIF and the board, which opens from the disk", async () => {
    await open("#v1/hanoi?step=4");
    await press("Share");
    await press("Download");
    await press("GIF");
    assert.equal(readFileSync(await downloaded(".gif")).toString("latin1", 0, 6), "GIF89a");
    await press("Download this board");
    await open(pathToFileURL(await downloaded("recursive.html")).href);
    await until((board) => board.step === 4n && board.app.state.puzzle === "hanoi");
  });

  test("the one file runs its worker in a sandbox", async () => {
    const frame = `<iframe sandbox="allow-scripts" src="/stepboard.html${COMPUTER_OPENS}" width="900" height="640"></iframe>`;
    writeFileSync(join(folder, "page.html"), `<!doctype html><meta charset="utf-8">${frame}`);
    await page.goto(`${site.url}course/page.html`);
    const board = await (await page.$("iframe")).contentFrame();
    const hasStone = () => {
      const screen = document.querySelector("step-board")?.app?.screen;
      return screen && /[a-i]\d/.test(new TextDecoder().decode(screen.export("pos")));
    };
    await board.waitForFunction(hasStone, { polling: 100 });
  });
});
