import { expect, expectAccessible, openSite, test } from "./support.js";

const sentence = (board) => board.locator(".sentence");

const SHEET = "#v1/gobang?algo=alphabeta&tree=((3,12,8),(2,4,6),(14,5,2))";

/** Clicks the node whose caption starts with `name`, found by pointing along the stage. */
async function clickNode(board, name) {
  const position = await board.evaluate(({ app: { screen, stage } }, name) => {
    const [{ clientWidth, clientHeight }] = stage.canvases;
    for (let y = 0; y < clientHeight; y += 16) {
      for (let x = 0; x < clientWidth; x += 16) {
        if (screen.hover(x, y) && screen.pointedNode()?.startsWith(name)) return { x, y };
      }
    }
  }, name);
  await board.locator("canvas").click({ position });
}

test("a tree beside the board shows a node's position and goes to its step", async ({ page }) => {
  const board = await openSite(
    page,
    "#v1/gobang?algo=minimax&size=3&connect=3&moves=b2a1&step=999",
  );
  const [canvas, nodes] = [board.locator("canvas"), board.locator("[data-action=tree-go]")];
  await nodes.nth(1).hover();
  await expect(canvas).toHaveAccessibleName(/2 black and 1 white/);
  await nodes.nth(1).click();
  await expect(sentence(board)).toContainText("Black tries");

  await board.locator("[data-action=view]").click();
  await expect(canvas).toHaveAccessibleName(/^Game tree/);
  await expect(page).toHaveURL(/view=tree/);
  await expectAccessible(page);
});

test("the keys walk a tree, and each node is spoken", async ({ page }) => {
  const board = await openSite(page, SHEET);
  await board.locator("canvas").focus();
  for (const key of ["Enter", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(board.locator("[role=status]", { hasText: "C, MIN, not yet" })).toBeAttached();
  await page.keyboard.press("Enter");
  await expect(sentence(board)).toContainText("MAX tries C");
});

test("a student marks the leaves that are never looked at", async ({ page }) => {
  const board = await openSite(page, `${SHEET}&ask=skipped&mode=predict`);
  for (const leaf of ["L5", "L1", "L6", "L1"]) await clickNode(board, leaf);
  await expect(board.getByLabel("Your answer")).toHaveValue("5-6");
  await board.getByRole("button", { name: "Answer" }).click();
  await expect(sentence(board)).toContainText("Right.");
});
