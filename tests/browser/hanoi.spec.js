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

const open = (page, options) => openSite(page, `#v1/hanoi?${options}`);
const press = (board, name) => board.getByRole("button", { name, exact: true }).click();
const says = (board, words) => expect(board.locator(".sentence")).toContainText(words);
const step = (board) => board.evaluate((element) => String(element.step));

/** Makes moves such as "AC AB" by two clicks each. */
async function clickMoves(board, moves) {
  for (const peg of moves.replaceAll(" ", "")) await clickCell(board, 0, "ABC".indexOf(peg));
}

async function setDiscs(board, discs) {
  await board.getByLabel("Discs", { exact: true }).fill(String(discs));
  await board.page().keyboard.press("Enter");
}

test("the classroom tower steps through its seven moves", async ({ page }) => {
  const board = await open(page, "algo=recursive");
  await board.locator("canvas").focus();
  for (const [disc, from, to] of ["1AC", "2AB", "1CB", "3AC", "1BA", "2BC", "1AC"]) {
    await page.keyboard.press("ArrowRight");
    await says(board, `move disc ${disc} from ${from} to ${to}`);
  }
  await says(board, "Done in 7 moves");
  await expectAccessible(page);
});

test("a link shows the middle move of 64 discs, and the end can be reached", async ({ page }) => {
  const board = await open(page, "discs=64&step=9223372036854775808");
  await says(board, "move disc 64 from A to C");
  await expectAccessible(page);
  await board.locator("canvas").focus();
  await page.keyboard.press("End");
  await says(board, "Done in 18,446,744,073,709,551,615 moves");
});

test("no discs is an ordinary puzzle", async ({ page }) => {
  const board = await open(page, "discs=3");
  await setDiscs(board, 0);
  await says(board, "Nothing to move");
  await press(board, "Play");
  await chooseMode(board, "By hand");
  await clickCell(board, 0, 0);
  await says(board, "Peg A is empty.");
});

test("the debugger steps into, over and out, and a call can be clicked", async ({ page }) => {
  const board = await open(page, "discs=4");
  await press(board, "Step into");
  await press(board, "Step into");
  await says(board, "Call hanoi(3, A, B, C)");
  await press(board, "Step over");
  await says(board, "hanoi(2, A, C, B) is finished");
  await press(board, "Step out");
  await says(board, "hanoi(3, A, B, C) is finished");
  expect(await step(board)).toBe("7");
  await board.locator("[data-action=tree-go]", { hasText: "n=3, B→C" }).click();
  await says(board, "Call hanoi(3, B, C, A)");
  await page.keyboard.press("u");
  await says(board, "hanoi(3, B, C, A) is finished");
});

test("it is played by dragging and clicking, with refusals and undo", async ({ page }) => {
  const board = await open(page, "mode=play");
  const [from, to] = [await cellPoint(board, 0, 0), await cellPoint(board, 0, 2)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await says(board, "Moved disc 1 from A to C. 6 moves to go.");
  await clickMoves(board, "AC");
  await says(board, "it is larger than disc 1");
  await clickMoves(board, "CB");
  await says(board, "That move was wasted.");
  await expectAccessible(page);
  await press(board, "Undo");
  await clickMoves(board, "AB CB AC BA BC AC");
  await says(board, "Solved in 7 moves.");
});

test("it is played by keyboard alone, and a reload keeps the moves", async ({ page }) => {
  let board = await open(page, "mode=play&discs=2");
  const unplayed = page.url().split("board=")[1];
  await board.locator("canvas").focus();
  for (const key of ["Enter", "ArrowLeft", "Enter", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await says(board, "Moved disc 1 from A to B.");
  const payload = await board.evaluate((element) => element.link.split("board=")[1]);
  expect(payload).not.toBe(unplayed);
  await expect.poll(() => page.url()).toContain(payload);
  await page.reload();
  board = await ready(page);
  await board.locator("canvas").focus();
  await page.keyboard.press("h");
  await says(board, "Hint: move disc 2 from A to C.");
  await page.keyboard.type("ac23");
  await says(board, "Solved in 3 moves.");
});

test("Solve goes on from moves made by hand", async ({ page }) => {
  const board = await open(page, "algo=iterative&mode=play&discs=2");
  await clickMoves(board, "AB");
  await press(board, "Solve");
  await says(board, "Done in 2 moves");
});

test("Solve starts afresh after Restart", async ({ page }) => {
  const board = await open(page, "mode=play&discs=2");
  await clickMoves(board, "AB AC");
  await press(board, "Restart");
  await press(board, "Solve");
  await says(board, "Done in 3 moves");
});

test("changing the discs while it plays starts the new tower", async ({ page }) => {
  const board = await open(page, "discs=10");
  await press(board, "Play");
  await expect.poll(() => step(board)).not.toBe("0");
  await setDiscs(board, 2);
  await expect(board.locator(".total")).toHaveText("of 3");
  await board.locator("canvas").focus();
  await page.keyboard.press("End");
  await says(board, "move disc 1 from B to C. Done in 3 moves");
});

test("the graph and the editor set the start and the goal", async ({ page }) => {
  const board = await open(page, "mode=edit");
  await board.locator('[data-panel=graph] [data-value="BBA"]').click();
  await press(board, "Goal");
  await board.locator("canvas").focus();
  await page.keyboard.type("cacacb");
  await expectAccessible(page);
  await chooseMode(board, "Watch");
  await says(board, "Disc 3 will move twice: that takes 5 moves");
});

test("a list of moves is replayed, and its illegal move pointed out", async ({ page }) => {
  const board = await open(page, "discs=3");
  const buffer = Buffer.from("move disc 1 from A to C\r\n1 2\r\nA->B\r\n");
  await press(board, "Open…");
  await board
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "moves.txt", mimeType: "text/plain", buffer });
  await expect(board.locator(".notice")).toContainText("Move 3 (A → B, line 3) is illegal.");
  await says(board, "Moved disc 2 from A to B.");
});
