import { expect, expectAccessible, openSite, test } from "./support.js";

const press = (board, name) => board.getByRole("button", { name, exact: true }).click();

test("a tab shows real code, lit in step, and the address keeps it", async ({ page }) => {
  const board = await openSite(page, "#v1/hanoi?algo=recursive&step=1");
  const lit = board.locator('[data-panel="code"] li.current');
  await press(board, "Java");
  await expect(lit).toHaveText("move(from, to);");
  await expect(lit).toBeInViewport();
  await expect(page).toHaveURL(/code=java/);
  await expectAccessible(page);
  await board.evaluate((element) => element.setAttribute("code", "python"));
  await expect(lit).toHaveText("move(source, target)");
  await press(board, "Pseudocode");
  await expect(lit).toContainText("move disc n");
  await expect(page).not.toHaveURL(/code=/);
});

test("on a phone, a link that asks for real code opens on it", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const board = await openSite(page, "#v1/hanoi?algo=recursive&step=1&code=c");
  const lit = board.locator('[data-panel="code"] li.current');
  await expect(lit).toHaveText("push(to, pop(from));");
  await press(board, "Pseudocode");
  await expect(lit).toContainText("move disc n");
});
