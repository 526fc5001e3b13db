import { readFile } from "node:fs/promises";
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

const SAVE = "11\t11\t2\t\r\n1\t2\t1\t\r\n2\t3\t2\t\r\n";

const button = (board, name) => board.getByRole("button", { name, exact: true });
const sentence = (board) => board.locator(".sentence");

/** Opens a game at these moves, played by hand. */
function openGame(page, moves, options = "") {
  return openSite(page, `#v1/gobang?mode=play&moves=${moves}${options}`);
}

test("the classroom board is saved step by step, and byte for byte", async ({ page }) => {
  const board = await openSite(page, "#v1/gobang?algo=save&step=8");
  await expect(sentence(board)).toContainText("9 numbers and the dense one 121");
  await expect(board.locator("[data-panel=sparse]")).toBeVisible();
  await expect(board.locator("[data-panel=file]")).toContainText("2\t3\t2");
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await button(board, "Save").click();
  expect((await download).suggestedFilename()).toBe("save.txt");
  expect(await readFile(await (await download).path(), "latin1")).toBe(SAVE);
});

test("a file opens with its turn inferred, and a bad one changes nothing", async ({ page }) => {
  const board = await openSite(page, "#v1/gobang?algo=load");
  const open = async (text) => {
    const file = { name: "map.data", mimeType: "text/plain", buffer: Buffer.from(text) };
    await button(board, "Open…").click();
    await board.locator("dialog input[type=file]").setInputFiles(file);
  };
  await open("11,11,3\n1,2,1\n2,3,2\n5,6,1");
  await expect(board.locator(".notice")).toContainText("White is taken to move next");
  await open("11,11,2\n1,2,1\n1,2,2");
  await expect(board.locator("dialog")).toContainText("Line 3: The point 1,2 is repeated");
  await page.keyboard.press("Escape");
  await expect(sentence(board)).toContainText("The file has 4 lines");
});

test("two players play to a five by mouse, undo it, and reload", async ({ page }) => {
  let board = await openSite(page, "#v1/gobang?algo=save");
  await chooseMode(board, "By hand");
  for (const col of [3, 4, 5]) {
    await clickCell(board, 1, col);
    await clickCell(board, 8, col);
  }
  await clickCell(board, 1, 6);
  await expect(sentence(board)).toContainText("Black wins with 5 in a row, from c10 to g10");
  await expectAccessible(page);

  await button(board, "Undo").click();
  await expect(sentence(board)).toContainText("White played f3. Black to move");
  await expect.poll(() => board.evaluate(({ link }) => link.endsWith(location.hash))).toBe(true);
  await page.reload();
  board = await ready(page);
  await button(board, "Redo").click();
  await expect(sentence(board)).toContainText("Black wins");
});

test("the keyboard alone plays, and hears why a point is forbidden", async ({ page }) => {
  const board = await openGame(page, "f8a1g8c1h9e1h10g1", "&rule=renju");
  await board.locator("canvas").first().focus();
  await page.keyboard.press("Enter");
  await expect(sentence(board)).toContainText("h8 is forbidden to Black: double three");
  await expect(board.getByRole("status").filter({ hasText: "f8 g8 h8 is a three" })).toHaveCount(1);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(sentence(board)).toContainText("Black played h7. White to move");
  await page.keyboard.press("[");
  await expect(sentence(board)).toContainText("White played g1");
  await expectAccessible(page);
});

test("the computer answers from its worker, and gives a hint", async ({ page }) => {
  const board = await openGame(page, "g7g8a1g9c1g10e1g11o15", "&computer=black&level=8");
  await clickCell(board, 12, 12);
  await expect(sentence(board)).toContainText("Black played g12");
  await button(board, "Hint").click();
  await expect(sentence(board)).toContainText("Hint: try");
  await expect(board.locator("[data-panel=engine]")).toContainText("depth");
  await expectAccessible(page);
});

test("a review draws its graph and names the losing move", async ({ page }) => {
  const board = await openGame(page, "h8h9g7i9f6e5j7j9o15g9f9k9");
  await button(board, "Review").click();
  await expect(board.locator("[data-panel=review]")).toContainText(
    "Black lost the game with move",
    {
      timeout: 30_000,
    },
  );
  await expect(board.locator("[data-panel=graph] svg")).toBeVisible();
  await expectAccessible(page);
});

test("a named save outlives the page", async ({ page }) => {
  let board = await openGame(page, "h8i9j10");
  await button(board, "My boards").click();
  await board.getByLabel("Name", { exact: true }).fill("<b>mine</b>");
  await page.keyboard.press("Enter");
  await expect(button(board, "Open <b>mine</b>")).toBeVisible();

  await page.goto("about:blank");
  board = await openGame(page, "");
  await button(board, "My boards").click();
  await button(board, "Open <b>mine</b>").click();
  await expect(sentence(board)).toContainText("Black played j10");
});

test("alpha-beta and minimax reach one value with different work", async ({ page }) => {
  const position = "moves=h8i9i7g9h9h7j8g8&ordering=true";
  const board = await openSite(page, `#v1/gobang?algo=alphabeta&${position}&step=999`);
  await expect(sentence(board)).toContainText("worth 104, expecting");
  await expect(board.locator("[data-panel=tree] svg")).toBeVisible();
  await expectAccessible(page);

  await chooseMode(board, "Compare");
  await board.evaluate((element) => element.seek(999));
  await expect(board.getByRole("row", { name: /^value/ })).toHaveText(/104\s*104/);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a tap aims and a second one places", async ({ page }) => {
    const board = await openGame(page, "");
    const tap = async () => {
      const { x, y } = await cellPoint(board, 7, 8);
      await page.touchscreen.tap(x, y);
    };
    await tap();
    await expect(sentence(board)).toContainText("Tap i8 again");
    await expectAccessible(page);
    await tap();
    await expect(sentence(board)).toContainText("Black played i8");
  });
});
