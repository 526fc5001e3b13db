import {
  cellPoint,
  chooseMode,
  clickCell,
  expect,
  expectAccessible,
  openSite,
  ready,
  test,
} from "./support.js";

const button = (board, name) => board.getByRole("button", { name, exact: true });

async function paste(board, text) {
  await button(board, "Open…").click();
  await board.getByRole("textbox", { name: /paste a board/ }).fill(text);
  await button(board, "Open the text").click();
}

/** Presses on a cell and moves to another, leaving the button down. */
async function dragTo(board, from, to) {
  const { mouse } = board.page();
  const [start, end] = [await cellPoint(board, ...from), await cellPoint(board, ...to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
}

async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the site opens on the classroom maze, which the keyboard steps through", async ({ page }) => {
  const board = await openSite(page);
  await board.locator("canvas").first().focus();
  await pressAll(page, ["ArrowRight", "ArrowRight", "ArrowRight"]);
  await expect(board.locator(".sentence")).toContainText("push 2,2");
  await expect(board.locator("[data-panel=stack]")).toContainText("2,2");
  await page.keyboard.press("End");
  await expect.poll(() => board.evaluate((element) => String(element.step))).toBe("48");
  await expectAccessible(page);
});

test("F1 starts the ball", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?algo=ball");
  await board.locator("canvas").first().focus();
  await page.keyboard.press("F1");
  await expect.poll(() => board.evaluate((element) => element.step > 1n)).toBe(true);
});

test("the path follows the mouse, and a reload comes back to the edited maze", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?algo=bfs&mode=edit");
  const sentence = board.locator(".sentence");
  await dragTo(board, [12, 15], [10, 15]);
  await expect(sentence).toContainText("35 moves");
  await page.mouse.up();
  await clickCell(board, 8, 6);
  await expect(sentence).toContainText("no way");
  await expectAccessible(page);
  await button(board, "Undo").click();
  await expect(sentence).toContainText("35 moves");
  await dragTo(board, [10, 7], [10, 6]);
  await page.mouse.up();
  await expect(sentence).toContainText("31 moves");

  const link = await board.evaluate((element) => element.link);
  await expect.poll(() => link.endsWith(new URL(page.url()).hash)).toBe(true);
  await page.reload();
  await expect((await ready(page)).locator(".sentence")).toContainText("31 moves");
});

test("a maze is edited by keyboard alone", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?algo=bfs&mode=edit");
  const sentence = board.locator(".sentence");
  await board.locator("canvas").first().focus();
  // The cursor appears in the middle, at 7,8, just above the only way through.
  await pressAll(page, ["Enter", "ArrowDown", "Enter"]);
  await expect(sentence).toContainText("no way");
  await pressAll(page, ["6", "ArrowLeft", "Enter"]);
  await expect(sentence).toContainText("23 moves");
  await expect(button(board, "Goal")).toHaveAttribute("aria-pressed", "true");
});

test("a pasted array says which digit is the wall, and can be swapped", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?algo=bfs&mode=edit");
  await paste(board, "int[][] m = {{1,0,0}, // top\n{1,1,1},\n{0,0,1}};");
  await expect(board.locator(".notices")).toContainText("0 was taken as a wall");
  await expect(board.locator(".sentence")).toContainText("4 moves");
  await board.getByRole("checkbox", { name: "Swap 0 and 1" }).uncheck();
  await expect(board.locator(".sentence")).toContainText("no way");
  await expectAccessible(page);
});

test("a faulty maze is refused with its place, and the board stays", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?step=5");
  const before = await board.evaluate((element) => element.link);
  await paste(board, "S..\n.?.\n..G");
  await expect(board.locator(".notice.error:visible")).toContainText("Line 2, column 2");
  expect(await board.evaluate((element) => element.link)).toBe(before);
});

test("a PNG is read a pixel a cell", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?algo=bfs&mode=edit");
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 5, height: 3 });
    const context = canvas.getContext("2d");
    [..."#.####...####.#"].forEach((cell, index) => {
      context.fillStyle = cell === "#" ? "black" : "white";
      context.fillRect(index % 5, Math.floor(index / 5), 1, 1);
    });
    return canvas.toDataURL();
  });
  await button(board, "Open…").click();
  const buffer = Buffer.from(address.split(",")[1], "base64");
  await board
    .getByLabel("Choose a file…")
    .setInputFiles({ name: "maze.png", mimeType: "image/png", buffer });
  await expect(board.locator(".sentence")).toContainText("4 moves");
});

test("a generated maze is watched, then solved", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?algo=kruskal&size=3x9&step=1");
  await expect(board.locator("[data-panel=sets]")).toContainText("3 sets");
  await expectAccessible(page);
  await button(board, "Solve this maze").click();
  await chooseMode(board, "Edit");
  await expect(board.locator(".sentence")).toContainText("6 moves");
});
