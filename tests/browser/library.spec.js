// My boards, Back and Forward, and the address: nothing made is lost.

import { downloaded, fragmentOf, openShare, test } from "./hosts.js";
import { chooseMode, clickCell, expect, expectAccessible, openSite, ready } from "./support.js";

const level = (gap, title) => {
  const wall = "#".repeat(gap + 5);
  return `${wall}\n#@${" ".repeat(gap)}$.#\n${wall}\nTitle: ${title}\n`;
};
const LEVELS = [
  "Set: Mine\n",
  `${level(1, "First")}Solution\nrR\n`,
  "#####\n#@$ #\n#####\nTitle: Broken\n",
  level(3, "Third"),
].join("\n");

const button = (board, name) => board.getByRole("button", { name, exact: true });
const press = (board, name) => button(board, name).click();
const payloadOf = async (board) => (await fragmentOf(board)).split("&board=")[1];
const expectShown = (board, link) => expect.poll(() => fragmentOf(board)).toBe(link);
const cards = (board, purpose = "board") => board.locator(`[data-purpose=${purpose}] li`);
const written = (board) => board.evaluate(({ app }) => app.keeper.flush());

async function openFile(board, text) {
  await press(board, "Open…");
  const file = { name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await board.locator("[type=file]").setInputFiles(file);
  await expect(board.getByRole("dialog", { name: /^Open/ })).toBeHidden();
}

async function keys(board, ...names) {
  await board.evaluate((element) => element.focus());
  for (const name of names) await board.page().keyboard.press(name);
}

/** The board of the site's own page, after a wall has been drawn in the classroom maze. */
async function editedMaze(page, row = 1) {
  const board = await openSite(page, "#v1/maze?mode=edit");
  await clickCell(board, row, 3);
  await written(board);
  return board;
}

/** The payload of each board in the library. */
async function keptPayloads(board) {
  await press(board, "My boards");
  const { bytes } = await downloaded(button(board, "Export all"));
  await press(board, "Close");
  return JSON.parse(bytes).entries.map(({ snapshot }) => snapshot.link.split("&board=")[1]);
}

function largeMaze(seed) {
  let state = seed;
  const cell = () => {
    state = (state * 48271) % 2147483647;
    return state % 3 ? "." : "#";
  };
  const rows = Array.from({ length: 520 }, () => Array.from({ length: 520 }, cell).join(""));
  return `S${rows.join("\n").slice(1, -1)}G`;
}

test("the plain address, and a tab after a cut link, go on from the edited maze", async ({
  page,
}) => {
  const edited = await fragmentOf(await editedMaze(page));
  await page.goto("about:blank");
  expect(await fragmentOf(await openSite(page))).toBe(edited);

  await page.goto("about:blank");
  const board = await openSite(page, edited.slice(0, -6));
  await expect(board.getByRole("alert")).toContainText(/cut|damaged/);
  await press(board, "Maze");
  await expectShown(board, edited);
});

test("a maze too large for an address outlasts another puzzle, a reload and another tab", async ({
  page,
  context,
}) => {
  const board = await openSite(page);
  await openFile(board, largeMaze(1));
  await expect(page).toHaveURL(/board=kept\./);
  const [payload, address] = [await payloadOf(board), page.url()];
  await press(board, "Hanoi");
  await written(board);
  await page.reload();
  await press(await ready(page), "Maze");
  await expect.poll(() => payloadOf(board)).toBe(payload);

  const other = await openSite(await context.newPage(), "#v1/maze?mode=edit");
  await openFile(other, largeMaze(2));
  for (const row of [50, 150, 250, 350, 450]) await clickCell(other, row, 200);
  await page.reload();
  expect(await payloadOf(await ready(page))).toBe(payload);
  await other.page().goto(address);
  await expect.poll(() => payloadOf(other)).toBe(payload);
});

test("two tabs that change one board each keep their own", async ({ page, context }) => {
  const first = await editedMaze(page);
  const second = await openSite(await context.newPage());
  await clickCell(second, 3, 3);
  await written(second);
  await clickCell(first, 5, 3);
  const both = [await payloadOf(first), await payloadOf(second)];
  expect((await keptPayloads(first)).sort()).toEqual([...both].sort());
  for (const [index, board] of [first, second].entries()) {
    await board.page().reload();
    expect(await payloadOf(await ready(board.page()))).toBe(both[index]);
  }
});

test("collections are kept whole, with their place and progress", async ({ page }) => {
  const board = await openSite(page, "#v1/sokoban?mode=play");
  await openFile(board, LEVELS);
  await keys(board, "ArrowRight", "ArrowRight", "n", "ArrowRight");
  const third = await fragmentOf(board);
  await page.reload();
  expect(await fragmentOf(await ready(page))).toBe(third);
  await expect(board.getByLabel("Level", { exact: true })).toHaveValue("3");

  const padding = `Comment:\n${`${"long ".repeat(20)}\n`.repeat(6000)}Comment-End:\n`;
  await openFile(board, `Set: Large\n\n${level(4, "A")}\n${level(5, "B")}${padding}`);
  await written(board);
  await page.reload();
  await press(await ready(page), "My boards");
  await expect(cards(board, "collection")).toHaveText([/1 of 2, 0 solved/, /3 of 3, 1 solved/]);
  await expectAccessible(page);
  await press(board, "Open Mine");
  await expectShown(board, third);
  await keys(board, "p");
  await expect(button(board, "The file’s solution")).toBeVisible();
  await press(board, "Open…");
  const saved = await downloaded(button(board, "The whole collection (SOK)"));
  expect(String(saved.bytes)).toMatch(/Solution\nrR\n\n#####\n#@\$ #/);
});

test("Back and Forward go between the boards visited, each as it was left", async ({ page }) => {
  const board = await editedMaze(page);
  const left = [];
  const leaveBy = async (action) => {
    left.push(await fragmentOf(board));
    await action();
    await expect.poll(() => fragmentOf(board)).not.toBe(left.at(-1));
  };
  await clickCell(board, 3, 3);
  await leaveBy(() => press(board, "Random maze"));
  await leaveBy(() => press(board, "Random maze"));
  await leaveBy(() => press(board, "Sokoban"));
  await chooseMode(board, "By hand");
  await leaveBy(() => openFile(board, LEVELS));
  await keys(board, "ArrowRight");
  await leaveBy(() => keys(board, "n"));
  await chooseMode(board, "Edit");
  await clickCell(board, 1, 3);
  await chooseMode(board, "By hand");
  const edited = await payloadOf(board);
  await leaveBy(() => board.locator("[data-panel=levels] button").nth(4).click());
  await leaveBy(async () => {
    await press(board, "Open…");
    await board.locator("h3 + .row button").nth(1).click();
  });
  left.push(await fragmentOf(board));

  for (const link of left.toReversed().slice(1)) {
    await page.goBack();
    await expectShown(board, link);
  }
  await page.reload();
  await ready(page);
  for (const link of left.slice(1)) {
    await page.goForward();
    await expectShown(board, link);
  }
  expect(await keptPayloads(board)).toContain(edited);
});

test("Back to another algorithm keeps the newest edits, and Undo", async ({ page }) => {
  const board = await editedMaze(page);
  const once = await payloadOf(board);
  await board.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
  await clickCell(board, 3, 3);
  const twice = await payloadOf(board);
  await page.goBack();
  await expect(page).toHaveURL(new RegExp(`algo=dfs.*${twice}`));
  await press(board, "Undo");
  expect(await payloadOf(board)).toBe(once);
});

test("a score in Predict outlasts a reload, and leaving Predict", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?mode=predict");
  for (const cell of ["2,1", "9,9"]) {
    await board.getByLabel("Your answer", { exact: true }).fill(cell);
    await page.keyboard.press("Enter");
  }
  await page.reload();
  await expect(board.locator(".prompt")).toContainText("Question 3");
  await chooseMode(board, "Watch");
  await press(board, "My boards");
  await expect(cards(board, "score")).toHaveText([/1 of 2 right/]);
  await cards(board, "score").locator(".opener").click();
  await expect(board.locator(".prompt")).toContainText("Question 3");
});

test("deleting leaves the game on the board, lasts, and can be undone", async ({ page }) => {
  const board = await openSite(page, "#v1/gobang?mode=play&moves=h8i9");
  await press(board, "New game");
  await clickCell(board, 2, 2);
  const playing = await fragmentOf(board);
  await press(board, "My boards");
  await expect(cards(board)).toHaveText([/1 move played/, /2 moves played/]);
  for (const card of await cards(board).all()) await press(card, "Delete Gobang");
  await expect(cards(board)).toHaveText([/Deleted/, /Deleted/]);
  await expect(button(cards(board).last(), "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(cards(board)).toHaveText([/Deleted/, /2 moves played/]);
  expect(await fragmentOf(board)).toBe(playing);
  await page.reload();
  await press(await ready(page), "My boards");
  await expect(cards(board)).toHaveText([/2 moves played/]);
});

test("an export opens in another browser, once, and a damaged one changes nothing", async ({
  page,
  browser,
  site,
}) => {
  const board = await editedMaze(page);
  await openFile(board, LEVELS);
  await chooseMode(board, "By hand");
  await keys(board, "ArrowRight", "ArrowRight");
  await press(board, "My boards");
  const { bytes } = await downloaded(button(board, "Export all"));

  const elsewhere = await browser.newPage({ locale: "en-US" });
  await elsewhere.goto(site.url);
  const other = await ready(elsewhere);
  await press(other, "Open…");
  for (const [buffer, said] of [
    [bytes.subarray(0, -9), "cut short"],
    [bytes, "Boards added: 3"],
    [bytes, "Boards added: 0"],
  ]) {
    const file = { name: "my-boards.json", mimeType: "application/json", buffer };
    await other.locator("[type=file]").setInputFiles(file);
    await expect(other.getByRole("dialog", { name: "My boards" })).toContainText(said);
  }
  await expect(cards(other, "collection")).toHaveText([/Level 1 of 3, 1 solved/]);
  await expect(cards(other).locator("img")).toHaveCount(2);
  await elsewhere.close();
});

test("what the release stored is taken over once, and its keys are left alone", async ({
  page,
}) => {
  const old = {
    "stepboard/v1/shelf/gobang/save/Opening": "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])\n",
    "stepboard/v1/shelf/sokoban/collection": `${level(1, "First")}\n${level(2, "Second")}`,
    "stepboard/v1/shelf/sokoban/best/787c2cea/pushes": "rR",
    "stepboard/v1/last/maze": "#v1/maze?has=board&algo=bfs&step=3&board=Y2BiNmZgYGQFANRXFjU",
  };
  await page.addInitScript((all) => localStorage.length || Object.assign(localStorage, all), old);
  const board = await openSite(page);
  expect(await fragmentOf(board)).toBe(old["stepboard/v1/last/maze"]);
  await press(board, "My boards");
  await expect(cards(board, "collection")).toHaveText([/Level 1 of 2, 1 solved/]);
  await press(board, "Delete Sokoban");
  await press(board, "Open Opening");
  await expect(board.locator(".sentence")).toContainText("Black played j10");
  await page.reload();
  await press(await ready(page), "My boards");
  await expect(cards(board)).toHaveCount(2);
  await expect(cards(board, "collection")).toHaveCount(0);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(old);
});

test("with storage denied it says one thing, and a reload still comes back", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const board = await openSite(page);
  await expect(board.locator(".notice")).toHaveCount(0);
  await openFile(board, level(1, "First"));
  await chooseMode(board, "By hand");
  await keys(board, "ArrowRight", "ArrowRight");
  await expect(board.locator(".notice")).toHaveText([/does not let the page keep anything/]);
  const played = await fragmentOf(board);
  await page.reload();
  expect(await fragmentOf(await ready(page))).toBe(played);
});

test("when room runs out it says so, drops nothing, and writes once there is room", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function putIfRoom(...given) {
      if (window.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, given);
    };
    navigator.storage.estimate = async () => ({ usage: 95, quota: 100 });
  });
  const board = await editedMaze(page);
  await expect(board.locator(".notice")).toContainText("nearly used up");
  const first = await payloadOf(board);
  await page.evaluate("window.isFull = true");
  await press(board, "Random maze");
  await expect(board.locator(".notices")).toContainText("no room for your latest work");
  const second = await payloadOf(board);
  await press(board, "Hanoi");
  await page.evaluate("window.isFull = false");
  await written(board);
  await page.reload();
  expect(await keptPayloads(await ready(page))).toEqual([second, first]);
});

test("an embedded board keeps only what its reader does, and starts as its page asks", async ({
  page,
  site,
  course,
}) => {
  const script = `<script src="${site.url}stepboard.js"></script>`;
  await page.goto(course.page(`${script}<step-board mode="edit"></step-board>`));
  const board = await ready(page);
  const [given, items] = [await fragmentOf(board), await page.evaluate("history.length")];
  const list = async () => {
    await board.getByLabel("More", { exact: true }).click();
    await press(board, "My boards");
  };
  await list();
  await expect(board.getByRole("dialog")).toContainText("Nothing is here yet");
  await press(board, "Close");
  await press(board, "Random maze");
  await written(board);
  expect(await page.evaluate("[history.length, history.state]")).toEqual([items, null]);
  await page.reload();
  expect(await fragmentOf(await ready(page))).toBe(given);
  await list();
  await expect(cards(board)).toHaveCount(1);
});

test("Share keeps what was typed, and on an open exercise makes that exercise", async ({
  page,
}) => {
  const board = await openSite(page, "#v1/maze?algo=bfs");
  let dialog = await openShare(board, "Exercise");
  await dialog.getByLabel("Title").fill("Week 3");
  await dialog.getByLabel("Instructions").fill("Mind the order");
  await dialog.getByLabel(/Questions/).fill("4");
  await page.keyboard.press("Escape");
  await page.reload();
  dialog = await openShare(await ready(page), "Exercise");
  await expect(dialog.getByLabel("Title")).toHaveValue("Week 3");
  await expect(dialog.getByLabel("Instructions")).toHaveValue("Mind the order");
  const link = await dialog.locator("textarea[readonly]").inputValue();

  await page.goto("about:blank");
  await page.goto(link);
  await (await ready(page)).getByLabel("Student id").fill("ada");
  await page.keyboard.press("Enter");
  dialog = await openShare(board, "Exercise");
  await expect(dialog.getByLabel(/Questions/)).toHaveValue("4");
  await expect(dialog.locator("textarea[readonly]")).toHaveValue(link);
});

/** Runs in the page: a few seeded clicks and keys, on whatever is there. */
function wander(element, seed) {
  let state = seed * 7919;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const pick = (items) => items[below(items.length)];
  const { app, shadowRoot } = element;
  // These open a dialog, or set going what would change the board afterwards.
  const skipped = /Save|Check|Solve|Hint|Review|Shorten|Generate/;
  const click = (selector) => () => {
    const all = [...shadowRoot.querySelectorAll(selector)];
    pick(all.filter(({ textContent }) => !skipped.test(textContent)))?.click();
  };
  const cell = () => {
    const { clientWidth, clientHeight } = app.stage.canvases[0];
    const at = [clientWidth * (0.3 + below(40) / 100), clientHeight * (0.2 + below(60) / 100)];
    app.act((screen) => screen.press(...at, false));
    app.act((screen) => screen.release(...at));
  };
  const arrow = () => app.act((screen) => screen.arrow(pick([..."RDLU"])));
  const seek = () => app.state.hasTransport && element.seek(below(12));
  const buttons = [".modes .segments button", ".actions button, .ask button", ".side button"];
  const actions = [...buttons.map(click), cell, cell, arrow, arrow, seek];
  for (let done = 0; done < 14; done++) {
    pick(actions)();
    app.draw();
  }
}

test("after any walk, a reload or leaving and coming back shows the same board", async ({
  page,
}) => {
  test.setTimeout(240_000);
  const board = await openSite(page);
  const puzzles = ["Maze", "Sokoban", "Gobang", "Hanoi"];
  const shown = () =>
    board.evaluate(({ app }) => [app.screen.keeping().snapshot, app.practice.tally]);
  const ways = {
    reload: () => page.reload(),
    async "another site, and Back"() {
      await page.goto("about:blank");
      await page.goBack();
    },
    async "the plain address"() {
      await written(board);
      await page.goto("about:blank");
      await page.goto("./");
    },
    async "another puzzle, and Back"(puzzle) {
      await press(board, puzzle === "Maze" ? "Hanoi" : "Maze");
      await page.goBack();
    },
    async "another puzzle, a reload and the tab"(puzzle) {
      await press(board, puzzle === "Maze" ? "Hanoi" : "Maze");
      await written(board);
      await page.reload();
      await press(await ready(page), puzzle);
    },
  };
  let seed = 0;
  for (const [way, leaveAndReturn] of Object.entries(ways)) {
    for (const puzzle of puzzles) {
      await press(board, puzzle);
      await expect(button(board, puzzle)).toHaveAttribute("aria-current", "page");
      if (puzzle === "Sokoban" && way.includes("Back")) await openFile(board, LEVELS);
      await board.evaluate(wander, ++seed);
      const before = await shown();
      await leaveAndReturn(puzzle);
      await ready(page);
      await expect.poll(shown, { message: `${puzzle}, seed ${seed}: ${way}` }).toEqual(before);
    }
  }
});
