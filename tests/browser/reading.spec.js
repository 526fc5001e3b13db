import { expect, expectAccessible, openSite, test } from "./support.js";

const MAZE = `// week 3
int maze[3][4] = {
  {0, 1, 0, 0},
  {0, 0, 0, 1},
  {1, 1, 0, 0}
};`;
const LEVEL = "1111111\n1000001\n1020301\n1020301\n1000041\n1111111";

async function open(board, text) {
  await board.evaluate(({ app }) => app.stage.focus());
  await board.locator(".app").evaluate((element, text) => {
    const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true });
    event.clipboardData.setData("text", text);
    element.dispatchEvent(event);
  }, text);
}

function written(board, format) {
  return board.evaluate(
    ({ app }, name) => new TextDecoder().decode(app.screen.export(name)),
    format,
  );
}

test("the lines used are marked, and the board follows the legend", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?algo=bfs");
  const shown = board.getByRole("region", { name: "How it was read" });
  await open(board, MAZE);
  await shown.getByRole("button", { name: "How it was read" }).click();
  await expect(shown.locator("li")).toHaveCount(6);
  await expect(shown.locator(".used .number")).toHaveText(["3", "4", "5"]);
  await expectAccessible(page);
  await shown.getByLabel("What “0” means").selectOption("wall");
  await expect(shown.getByLabel("What “1” means")).toHaveValue("floor");
  expect(await written(board, "text")).toBe("#S##\n###.\n.G##\n");

  await open(board, "S.#\n..G");
  await expect(shown).toBeHidden();
});

test("a level that fits two ways is asked about", async ({ page }) => {
  const board = await openSite(page, "#v1/sokoban?algo=bfs");
  await open(board, LEVEL);
  await board.getByRole("button", { name: "2 = Goal, 3 = Box" }).click();
  expect(await written(board, "xsb")).toContain("# . $ #");
  await board.getByLabel("What “2” means").selectOption("box");
  expect(await written(board, "xsb")).toContain("# $ . #");
});
