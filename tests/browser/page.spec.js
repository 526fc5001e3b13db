// What the page does for every puzzle: the transport, the address, errors, themes and narrow screens.

import {
  cellPoint,
  chooseMode,
  expect,
  expectAccessible,
  openSite,
  ready,
  test,
} from "./support.js";

const PUZZLES = ["maze", "sokoban", "gobang", "hanoi"];
const step = (board) => board.evaluate((element) => Number(element.step));
const link = (board) => board.evaluate((element) => element.link);
const press = (board, name) => board.getByRole("button", { name, exact: true }).click();

async function paste(board, text) {
  await press(board, "Open…");
  await board.getByLabel("Or paste a board").fill(text);
  await press(board, "Open the text");
}

test("the transport steps, scrubs, plays and stops at the end", async ({ page }) => {
  const board = await openSite(page);
  await press(board, "One step forward");
  await expect(board.locator(".sentence")).toContainText("push 1,1");
  await board.getByRole("slider").fill("22");
  await expect(board.getByRole("status")).toContainText("push 8,1");
  await press(board, "One step back");
  await expect(board.getByRole("textbox", { name: "Step" })).toHaveValue("21");
  await board.getByRole("textbox", { name: "Step" }).fill("40");
  await page.keyboard.press("Enter");
  expect(await step(board)).toBe(40);
  await board.getByLabel("Speed").selectOption("10");
  await press(board, "Play");
  await expect.poll(() => step(board)).toBe(48);
  await expect(board.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("the keys step by step and by line, and a reload comes back to the line", async ({ page }) => {
  const board = await openSite(page);
  for (const key of ["End", "Home", "ArrowRight", "PageDown", "ArrowDown", "ArrowDown"]) {
    await page.keyboard.press(key);
  }
  await expect(page).toHaveURL(/step=2&line=2&/);
  await expect(board.locator(".code .current")).toContainText("if its top is the goal");
  await page.reload();
  await expect((await ready(page)).locator(".code .current")).toContainText(
    "if its top is the goal",
  );
  await page.keyboard.press("?");
  await expect(board.getByRole("dialog")).toContainText("Play or pause");
});

test("focus, half-typed text and a panel's scrolling survive a redraw", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?step=30");
  const redraw = () =>
    board.evaluate(({ app }) => {
      app.notify({ text: `Note ${app.notices.length}` });
      app.draw();
    });
  const field = board.getByRole("textbox", { name: "Step" });
  const stack = board.locator(".scroller:has(.stack)");
  await stack.evaluate((scroller) => scroller.scrollTo(0, 40));
  await field.fill("1x");
  await redraw();
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("1x");
  expect(await stack.evaluate((scroller) => scroller.scrollTop)).toBe(40);
  // Text that is refused gives way to the step once the field is left.
  await page.keyboard.press("Tab");
  await expect(field).toHaveValue("30");
});

test("an entry lights its cell, and a cell its entry", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?step=5");
  const { x, y } = await cellPoint(board, 2, 2);
  await page.mouse.move(x, y);
  await expect(board.locator(".lit")).toContainText("2,2");
  await board.locator(".stack li", { hasText: "2,3" }).hover();
  expect(await board.evaluate(({ app }) => app.state.lit)).toEqual([2, 3]);
});

test("bad input names its line, and leaves the board and the text as they were", async ({
  page,
}) => {
  const board = await openSite(page, "#v1/gobang?step=2");
  const before = await link(board);
  await paste(board, "11 11 2\n1 2 1\n2 30 2");
  await expect(board.getByRole("alert")).toContainText("Line 3");
  await expect(board.getByLabel("Or paste a board")).toHaveValue(/2 30 2/);
  expect(await link(board)).toBe(before);
});

test("a file finds its own puzzle, and opening it can be undone", async ({ page }) => {
  const board = await openSite(page);
  await paste(board, "#####\n#@$.#\n#####");
  await expect(page).toHaveURL(/#v1\/sokoban/);
  await press(board, "Maze");
  const classroom = await link(board);
  await paste(board, "S..\n##G");
  expect(await link(board)).not.toBe(classroom);
  await press(board, "Undo");
  expect(await link(board)).toBe(classroom);
});

test("an address that only names a puzzle opens its example, and says so", async ({ page }) => {
  const board = await openSite(page, "#v1/hanoi");
  await expect(board.locator(".notice")).toContainText("holds no board");
  await expect(board.locator(".code")).toContainText("hanoi(");
});

test("a file saved as GBK opens", async ({ page }) => {
  const board = await openSite(page, "#v1/sokoban?mode=play");
  const title = Buffer.from([0xb5, 0xda, 0xd2, 0xbb, 0xb9, 0xd8]);
  const buffer = Buffer.concat([Buffer.from("#####\r\n#@$.#\r\n#####\r\nTitle: "), title]);
  await press(board, "Open…");
  await board
    .locator("[type=file]")
    .setInputFiles({ name: "a.xsb", mimeType: "text/plain", buffer });
  await expect(board.locator(".layout")).toContainText("第一关");
});

test("a board too large for an address survives a reload", async ({ page, browser }) => {
  const board = await openSite(page);
  let seed = 1;
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 3 ? "." : "#";
  };
  const rows = Array.from({ length: 520 }, () => Array.from({ length: 520 }, cell).join(""));
  await paste(board, `S${rows.join("\n").slice(1, -1)}G`);
  await expect(page).toHaveURL(/board=kept\./);
  const payload = (await link(board)).split("&board=")[1];
  await page.reload();
  expect((await link(await ready(page))).split("&board=")[1]).toBe(payload);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expect(elsewhere.getByRole("alert")).toContainText("kept only in the browser that made it");
  await elsewhere.close();
});

test("a fault inside the core shows a message, and the board comes back", async ({
  page,
  guard,
}) => {
  guard.allow(/unreachable/);
  const board = await openSite(page, "#v1/maze?algo=bfs&step=9");
  await page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    const fault = () => {
      CanvasRenderingContext2D.prototype.clearRect = clearRect;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    // Not sooner, since a redraw of step 9 may still be due.
    const arm = () => Object.assign(CanvasRenderingContext2D.prototype, { clearRect: fault });
    window.addEventListener("keydown", arm, { once: true, capture: true });
  });
  await page.keyboard.press("ArrowRight");
  await expect(board.getByRole("alert")).toContainText("fault of its own");
  await press(board, "Bring the board back");
  await expect.poll(() => step(board)).toBe(10);
  await press(board, "One step forward");
  expect(await step(board)).toBe(11);
});

test("a worker that crashes leaves the board, and the engine can be asked again", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function crash() {
      Worker.prototype.postMessage = postMessage;
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
    };
  });
  const board = await openSite(page, "#v1/sokoban?mode=play");
  const before = await link(board);
  await press(board, "Solve");
  await expect(board.getByRole("alert")).toContainText("engine stopped");
  expect(await link(board)).toBe(before);
  await press(board, "Solve");
  await expect.poll(() => link(board), { timeout: 30_000 }).not.toBe(before);
});

test("Chinese covers the controls, the pseudocode, the sentence and errors", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ locale: "zh-CN" });
  await page.goto(`${site.url}#v1/maze?step=3`);
  const board = await ready(page);
  await expect(board.getByRole("button", { name: "播放" })).toBeVisible();
  await expect(board.locator(".code")).toContainText("栈");
  await expect(board.locator(".sentence")).toContainText(/[一-鿿]/);
  await board.getByRole("textbox").fill("x");
  await page.keyboard.press("Enter");
  await expect(board.getByRole("alert")).toContainText("整数");
  await page.close();
});

async function expectNoSidewaysScroll(board) {
  const overflow = await board
    .locator(".app")
    .first()
    .evaluate((app) => app.scrollWidth - app.clientWidth);
  expect(overflow).toBe(0);
}

const SCREENS = {
  "wide and light": { colorScheme: "light" },
  "a phone, dark": { colorScheme: "dark", viewport: { width: 360, height: 720 }, hasTouch: true },
  "200% zoom in forced colours": {
    forcedColors: "active",
    viewport: { width: 640, height: 360 },
    deviceScaleFactor: 2,
  },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    const { forcedColors, ...options } = screen;
    test.use({ ...options, contextOptions: { forcedColors } });

    for (const puzzle of PUZZLES) {
      test(`${puzzle}: every mode fits and passes axe`, async ({ page }) => {
        const board = await openSite(page, `#v1/${puzzle}?step=3`);
        const modes = board.getByRole("group", { name: "Mode" }).getByRole("button");
        for (const mode of await modes.allTextContents()) {
          await chooseMode(board, mode);
          await expect(modes.filter({ hasText: mode })).toHaveAttribute("aria-pressed", "true");
          await expectNoSidewaysScroll(board);
          await expectAccessible(page);
        }
      });
    }

    test("every menu and dialog fits and passes axe", async ({ page }) => {
      const board = await openSite(page);
      for (const path of [
        ["Options"],
        ["More"],
        ["Open…"],
        ["More", "Keys"],
        ["More", "Check my trace…"],
        ["Share", "Exercise"],
      ]) {
        for (const label of path) {
          await board
            .getByText(label, { exact: true })
            .or(board.getByLabel(label, { exact: true }))
            .first()
            .click();
        }
        await expect(board.locator(".sheet:visible, dialog").first()).toBeVisible();
        await expectNoSidewaysScroll(board);
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
    });
  });
}
