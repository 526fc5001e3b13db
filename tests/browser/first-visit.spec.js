// A first visit on a slow network: the board starts on a first core, and moves to the whole one.

import { stepboard } from "./command.js";
import { COMPUTER_OPENS, expectComputersMove, expectStep, linkOf, stepOf, test } from "./hosts.js";
import { chooseMode, expect, ready } from "./support.js";

test.use({ serviceWorkers: "block" });

const WHOLE_CORE = "**/core-*.wasm";

const press = (board, name) => board.getByRole("button", { name, exact: true }).click();

/** Opens the site while the whole core is held back. `arrive` lets it come, and waits for it. */
async function visit(page, fragment) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(WHOLE_CORE, (route) => held.then(() => route.continue()));
  await page.goto(`./${fragment}`);
  const board = page.locator("step-board").first();
  await board.evaluate((element) => element.ready);
  const arrive = () => {
    release();
    return ready(page);
  };
  return { board, arrive };
}

/** What must be the same on both cores. */
function seen(board) {
  return board.evaluate(({ app, link, shadowRoot }) => {
    app.stage.leapt = true;
    app.draw();
    const parts = shadowRoot.querySelectorAll(".toolbar, .sentence, .ask, .side");
    const text = [...parts].map((part) => part.textContent).join();
    return { link, text, corner: [...app.screen.pixelOf(1, 1)], history: history.length };
  });
}

for (const puzzle of ["maze", "sokoban", "gobang", "hanoi"]) {
  test(`${puzzle}: every algorithm steps on the first core, and the handover shows nothing`, async ({
    page,
  }) => {
    const { board, arrive } = await visit(page, `#v1/${puzzle}?lang=zh`);
    const names = await board.evaluate(({ app }) => app.puzzleInfo.algorithms.map((it) => it.name));
    for (const name of names.reverse()) {
      await board.locator("select.algorithm").selectOption(name);
      await board.evaluate((element) => element.seek(2));
      await expect(board.getByRole("alert")).toBeHidden();
    }
    await expectStep(board, 2);
    await board.evaluate(({ app }) => app.stage.zoom(2));
    const before = await seen(board);
    await arrive();
    expect(await seen(board)).toEqual(before);
  });
}

test("a board plays on through the handover", async ({ page }) => {
  const { board, arrive } = await visit(page, "");
  await press(board, "Play");
  await expect.poll(() => stepOf(board)).toBeGreaterThan(1);
  await arrive();
  const step = await stepOf(board);
  expect(step).toBeGreaterThan(1);
  await expect.poll(() => stepOf(board)).toBeGreaterThan(step);
});

test("moves made before it stay, can be undone, and are kept once", async ({ page }) => {
  const { board, arrive } = await visit(page, "#v1/sokoban?mode=play");
  await board.evaluate((element) => element.focus());
  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await arrive();
  await expect(board.locator(".counters")).toContainText("moves2");
  await press(board, "Undo");
  await expect(board.locator(".counters")).toContainText("moves1");
  await press(board, "My boards");
  await expect(board.getByRole("dialog").getByRole("textbox")).toHaveCount(1);
});

test("an exercise goes on from its next question, with the answer being typed", async ({
  page,
}) => {
  const link = stepboard(["maze", "exercise", "--questions", "4", "--base", ""]).trim();
  const { board, arrive } = await visit(page, link.slice(link.indexOf("#")));
  await board.getByLabel("Student id").fill("张伟");
  await press(board, "Start");
  const field = board.getByRole("textbox", { name: "Your answer" });
  await field.fill("1,2");
  await field.press("Enter");
  await field.fill("3,");
  const before = await seen(board);
  expect(before.text).toContain("Question 2 of 4");
  await arrive();
  expect(await seen(board)).toEqual(before);
  await expect(field).toHaveValue("3,");
  await expect(field).toBeFocused();
});

test("what needs the whole core says so, and is done when it comes", async ({ page }) => {
  const { board, arrive } = await visit(page, "");
  await chooseMode(board, "Edit");
  await press(board, "Share");
  await expect(board.getByText("still loading")).toBeVisible();
  await arrive();
  await expect(board.getByRole("dialog", { name: "Share" })).toBeVisible();
  await expect(board.getByText("still loading")).toBeHidden();
});

test("another puzzle's address is followed when it comes", async ({ page }) => {
  const { board, arrive } = await visit(page, "");
  await page.evaluate(() => {
    location.hash = "#v1/hanoi?step=3";
  });
  await arrive();
  await expect.poll(() => linkOf(board)).toMatch(/hanoi.*step=3/);
});

test("the computer moves when it comes", async ({ page }) => {
  const { board, arrive } = await visit(page, COMPUTER_OPENS);
  await arrive();
  await expectComputersMove(board);
});

test("if it does not come, the board still steps, and asking again tries again", async ({
  page,
  guard,
}) => {
  guard.allow(/ERR_FAILED/);
  await page.route(WHOLE_CORE, (route) => route.abort());
  await page.goto("./");
  const board = page.locator("step-board").first();
  await press(board, "Open…");
  await expect(board.getByRole("alert")).toContainText("Check your connection");
  await press(board, "One step forward");
  await expectStep(board, 1);
  await page.unrouteAll();
  await press(board, "Open…");
  await expect(board.getByRole("dialog", { name: "Open a board" })).toBeVisible();
  await expectStep(board, 1);
});
