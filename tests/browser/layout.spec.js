// The keys keep working, nothing moves under the pointer, and everything shown can be read.

import { expectStep, framed, linkOf, stepOf, test } from "./hosts.js";
import { installRules } from "./layout.js";
import { cellPoint, clickCell, expect, openSite, ready } from "./support.js";

/** Each puzzle with the modes that it has, and the algorithm to compare. */
const PUZZLES = {
  maze: [["watch", "predict", "compare", "edit"], "bfs"],
  sokoban: [["watch", "predict", "compare", "play", "edit"], "astar"],
  gobang: [["watch", "predict", "compare", "play", "edit"], "alphabeta"],
  hanoi: [["watch", "predict", "compare", "play", "edit"], "recursive"],
};
const PHONE = { width: 360, height: 660 };
const SCREENS = [PHONE, { width: 760, height: 900 }, { width: 1280, height: 800 }];

const button = (board, name) => board.getByRole("button", { name, exact: true });
const box = async (locator) => {
  await locator.page().evaluate(() => document.querySelector("step-board").app.draw());
  return locator.boundingBox();
};

async function paste(board, text) {
  await button(board, "Open…").click();
  await board.getByLabel("Or paste a board").fill(text);
  await button(board, "Open the text").click();
}

/** Holds the button down on the board while one notice goes and another comes. */
async function slowClick(page) {
  const { x, y, width, height } = await page.locator("canvas").first().boundingBox();
  const afterNotice = (text) =>
    page.evaluate((text) => {
      if (text) rules.app.notify({ text });
      rules.app.draw();
      return rules.boardRectangle();
    }, text);
  const places = [await afterNotice(""), await afterNotice("A first notice.")];
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  places.push(await afterNotice(""), await afterNotice("A second notice, which is longer."));
  await page.mouse.up();
  places.push(await afterNotice(""));
  return new Set(places).size === 1 ? [] : [`a slow click moves the board: ${places.join(" → ")}`];
}

for (const screen of SCREENS) {
  test(`every puzzle and mode keeps the rules at ${screen.width} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(screen);
    await openSite(page);
    await page.evaluate(installRules);
    const faults = [];
    for (const [puzzle, [modes, compared]] of Object.entries(PUZZLES)) {
      for (const mode of modes) {
        const options = { mode, step: "3", ...(mode === "compare" && { algo: compared }) };
        await page.evaluate((board) => rules.open(...board), [puzzle, options]);
        expect(await page.evaluate(() => rules.app.state.mode)).toBe(mode);
        const found = [
          ...(await page.evaluate(() => [...rules.clipped(), ...rules.covering()])),
          ...(await slowClick(page)),
          ...(await page.evaluate(() => rules.pressing())),
        ];
        faults.push(...found.map((fault) => `${puzzle}, ${mode}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });

  test(`every algorithm's words can be read at ${screen.width} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(screen);
    await openSite(page);
    await page.evaluate(installRules);
    const faults = await page.evaluate(async () => {
      const faults = [];
      for (const { name: puzzle, algorithms } of rules.app.appearance.locale.puzzles) {
        for (const { name: algo } of algorithms) {
          await rules.open(puzzle, { algo, step: "4" });
          faults.push(...rules.clipped().map((fault) => `${puzzle}, ${algo}: ${fault}`));
        }
      }
      return faults;
    });
    expect(faults).toEqual([]);
  });
}

test("the arrows and a clicker step after a list, a field, a switch or a panel", async ({
  page,
}) => {
  const board = await openSite(page, "#v1/maze?step=3");
  const expectSteps = async (key) => {
    const before = await stepOf(board);
    await page.keyboard.press(key);
    await expectStep(board, before + 1);
  };
  const list = board.getByLabel("Algorithm").first();
  await list.focus();
  await list.selectOption("bfs");
  await expectSteps("ArrowRight");
  const field = board.getByRole("textbox", { name: "Step" });
  await field.fill("7");
  await page.keyboard.press("Enter");
  await expectSteps("ArrowRight");
  await field.click();
  await expectSteps("PageDown");
  await board.locator(".code").click();
  await expectSteps("ArrowRight");
  await board.getByText("Options", { exact: true }).click();
  await board.getByRole("checkbox").first().click();
  await expectSteps("ArrowRight");
});

test("a list that is walked by its arrows keeps them", async ({ page }) => {
  const board = await openSite(page);
  const list = board.getByLabel("Algorithm").first();
  await list.focus();
  await page.keyboard.press("ArrowDown");
  await expect(list).not.toHaveValue("dfs");
  await expect(list).toBeFocused();
});

test("past the last step, a clicker goes on to the deck", async ({ page, site, course }) => {
  const slides = {
    element: `<script src="${site.url}stepboard.js"></script><step-board puzzle="hanoi" step="6"></step-board>`,
    iframe: `<iframe width="900" height="600" src="${site.url}#v1/hanoi?step=6"></iframe>`,
  };
  for (const [kind, slide] of Object.entries(slides)) {
    await page.goto(course.deck(`<section>${slide}</section><section>After</section>`));
    const board = await ready(kind === "iframe" ? framed(page) : page);
    const slideNumber = () => page.evaluate(() => Reveal.getIndices().h);
    await board.locator("canvas").click();
    await page.keyboard.press("PageDown");
    expect([await slideNumber(), await stepOf(board)]).toEqual([0, 7]);
    await page.keyboard.press("PageDown");
    if (kind === "iframe") {
      await expect(page.locator("iframe")).not.toBeFocused();
      await page.keyboard.press("PageDown");
    }
    await expect.poll(slideNumber).toBe(1);
    await page.keyboard.press("PageUp");
    await expect.poll(slideNumber).toBe(0);
  }
});

test("a notice in a dialog moves none of its buttons", async ({ page }) => {
  const board = await openSite(page);
  await button(board, "Open…").click();
  const before = await box(button(board, "Open the text"));
  await button(board, "Open the text").click();
  await expect(board.getByRole("dialog").getByRole("alert")).toBeInViewport();
  expect(await box(button(board, "Open the text"))).toEqual(before);
});

/** A double click with a redraw between its clicks, as there is for a person. */
async function doubleClick(page, { x, y, width = 0, height = 0 }) {
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.evaluate(() => document.querySelector("step-board").app.draw());
  }
}

test("a double click does not press what its first click has put there", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?mode=predict");
  await doubleClick(page, await cellPoint(board, 1, 1));
  expect(await board.evaluate(({ app }) => app.practice.question.number)).toEqual(2);

  await button(board, "Watch").click();
  await doubleClick(page, await box(button(board, "Play")));
  await expect(button(board, "Pause")).toBeVisible();
  await button(board, "To the start").click();
  await doubleClick(page, await box(button(board, "One step forward")));
  expect(await stepOf(board)).toBe(2);
});

test("a double click on Next level opens it, unplayed, and the arrows work", async ({ page }) => {
  const board = await openSite(page, "#v1/sokoban?mode=play");
  await paste(board, "#####\n#@$.#\n#####\n\n#######\n#@ $ .#\n#######");
  await board.evaluate((element) => element.focus());
  await page.keyboard.press("ArrowRight");
  await doubleClick(page, await box(button(board, "Next level")));
  await page.keyboard.press("ArrowRight");
  expect(await board.evaluate(({ app }) => [Number(app.state.moves), app.state.job])).toEqual([
    1,
    undefined,
  ]);
});

test("the click that closes Options draws nothing, and the next one does", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?mode=edit");
  const before = await linkOf(board);
  await board.getByText("Options", { exact: true }).click();
  await clickCell(board, 11, 14);
  await expect(board.locator(".sheet:visible")).toHaveCount(0);
  expect(await linkOf(board)).toBe(before);
  await clickCell(board, 11, 14);
  expect(await linkOf(board)).not.toBe(before);
});

test("a cost that has just been typed counts for the next stroke", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?mode=edit");
  await button(board, "Terrain").click();
  await board.getByLabel("Cost").fill("8");
  await clickCell(board, 2, 2);
  await expect(board.locator(".legend")).toContainText("costs 8 or more");
});

test("after a reload, the live region has the question", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?mode=predict&step=6");
  await expect(board.getByRole("status")).toContainText("Which cell is pushed next?");
});

test("a browser that is too old is told so", async ({ page, guard }) => {
  guard.allow(/needs a newer browser/);
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  for (const file of ["index.html", "stepboard.html"]) {
    await page.goto(file);
    await expect(page.getByRole("alert")).toContainText("Safari or iOS 16.4");
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test("the board, its words, the transport and the top entry are in sight together", async ({
    page,
  }) => {
    const board = await openSite(page);
    await page.evaluate(installRules);
    for (const [puzzle, algo] of [
      ["maze", "dfs"],
      ["maze", "bfs"],
      ["maze", "astar"],
      ["sokoban", "walk"],
      ["hanoi", "recursive"],
    ]) {
      await page.evaluate((each) => rules.open(...each), [puzzle, { algo, step: "3" }]);
      for (const part of ["canvas", ".sentence", ".transport", ".counters", ".entries li"]) {
        await expect(board.locator(part).first(), `${algo} ${part}`).toBeInViewport({
          ratio: 0.95,
        });
      }
    }
  });

  test("a pinch in Edit zooms and draws nothing", async ({ page }) => {
    const board = await openSite(page, "#v1/maze?mode=edit");
    const before = await linkOf(board);
    const { x, y } = await cellPoint(board, 6, 8);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) => {
      const touchPoints = offsets.map((offset, id) => ({ id, x: x + offset, y }));
      return session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", -20);
    await touch("touchStart", -20, 20);
    await touch("touchMove", -60, 60);
    await touch("touchEnd");
    await expect(board.locator(".stage")).toHaveAttribute("data-zoomed");
    expect(await linkOf(board)).toBe(before);
  });

  test("an option's error is shown beside the option", async ({ page }) => {
    const board = await openSite(page);
    await board.getByText("Options", { exact: true }).click();
    await board.locator(".sheet [name=order]").fill("RRRR");
    await page.keyboard.press("Enter");
    await expect(board.locator(".sheet").getByRole("alert")).toBeInViewport({ ratio: 1 });
  });

  test("a named variant and a review come into sight", async ({ page }) => {
    const board = await openSite(page);
    const trace = "1,1\n2,1\n3,1\n2,2";
    await board.evaluate(
      ({ app }, text) => app.act((screen) => screen.check(new TextEncoder().encode(text))),
      trace,
    );
    await expect(board.locator("[data-panel=check] p").last()).toBeInViewport({ ratio: 1 });

    await page.goto("./#v1/gobang?mode=play&size=9&moves=e5e6d4");
    await button(board, "Review").click();
    await expect(board.locator("[data-panel=review] p")).toBeInViewport({ ratio: 1 });
  });
});
