// Pages written against release afcf14d, and a browser that it has stored things in. They use only
// what that release documented. Tests are added here, and never changed to suit the code.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "./hosts.js";
import { expect, openSite, ready } from "./support.js";

const TINY_MAZE = "#v1/maze?has=board&algo=bfs&step=3&board=Y2BiNmZgYGQFANRXFjU";

const samples = readFileSync(new URL("../released/afcf14d/stored.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const withElement = (site, body) => `<script src="${site.url}stepboard.js"></script>${body}`;

const links = (page) =>
  page.locator("step-board").evaluateAll(async (boards) => {
    await Promise.all(boards.map((board) => board.ready));
    return boards.map((board) => board.link);
  });

const store = (page, entries) =>
  page.addInitScript((all) => {
    for (const [key, value] of all) localStorage.setItem(`stepboard/v1/${key}`, value);
  }, entries);

test("the element's attributes", async ({ page, site, course }) => {
  writeFileSync(join(course.folder, "level.xsb"), "#####\n#@$.#\n#####\n");
  const cases = [
    ['puzzle="hanoi" algo="stack" discs="4" step="5"', /^#v1\/hanoi\?.*stack&discs=4&step=5/],
    ['algo="dfs" order="DRUL" step="12" line="2"', /order=DRUL&step=12&line=2/],
    ['algo="bfs" mode="compare" compare="dfs,astar"', /mode=compare&compare=dfs,astar/],
    ['src="level.xsb" mode="play"', /^#v1\/sokoban\?.*mode=play/],
    [`link="${TINY_MAZE}" base="https://example.edu/s/"`, /^https:\/\/example.edu\/s\/#.*step=3/],
  ];
  const boards = cases.map(([attributes]) => `<step-board ${attributes}></step-board>`);
  const inline = "<step-board>#####\n#@$.#\n#####</step-board>";
  await page.goto(course.page(withElement(site, boards.join("") + inline)));
  const patterns = [...cases.map(([, pattern]) => pattern), /^#v1\/sokoban/];
  expect(await links(page)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});

test("the element's look", async ({ page, site, course }) => {
  const style = "--stepboard-board-height: 123px";
  const attributes = `puzzle="hanoi" lang="zh" panels="none" autoplay style="${style}"`;
  await page.goto(course.page(withElement(site, `<step-board ${attributes}></step-board>`)));
  const board = await ready(page);
  await expect.poll(() => board.evaluate((it) => it.step > 0n)).toBe(true);
  await board.evaluate((it) => it.pause());
  expect(await board.evaluate((it) => it.describe())).toMatch(/\p{Script=Han}/u);
  expect((await board.locator("canvas").first().boundingBox()).height).toBeCloseTo(123, -1);

  const set = (...given) => board.evaluate((it, pair) => it.setAttribute(...pair), given);
  const picture = () =>
    board
      .locator("canvas")
      .first()
      .evaluate((it) => it.toDataURL());
  const text = () => board.evaluate((it) => it.shadowRoot.textContent.length);
  const bare = await text();
  await set("panels", "all");
  await expect.poll(text).toBeGreaterThan(bare);
  const light = await picture();
  await set("theme", "dark");
  await expect.poll(picture).not.toBe(light);
});

test("the element's members and events", async ({ page, site, course }) => {
  await page.goto(course.page(withElement(site, '<step-board puzzle="hanoi"></step-board>')));
  const seen = await (await ready(page)).evaluate(async (board, link) => {
    const detail = (type) =>
      new Promise((resolve) => board.addEventListener(type, (event) => resolve(event.detail)));
    const [step, finish, error] = ["step", "finish", "error"].map(detail);
    const steps = [];
    for (const [method, given] of [["seek", 3], ["next"], ["previous"], ["pause"], ["seek", 6n]]) {
      await board[method](given).then(() => steps.push(board.step));
    }
    await board.play();
    await finish;
    board.step = 2;
    steps.push(board.step);
    board.link = link;
    await board.ready;
    steps.push(board.step);
    board.setAttribute("algo", "none-such");
    return { steps, step: await step, finish: await finish, error: await error };
  }, TINY_MAZE);
  expect(seen).toMatchObject({
    steps: [3n, 4n, 3n, 3n, 6n, 2n, 3n],
    step: { step: 3n, line: 0, text: expect.any(String) },
    finish: { step: 7n, status: "solved" },
    error: { message: expect.stringContaining("none-such") },
  });
});

test("an iframe's messages", async ({ page, site, course }) => {
  const listen = `<script>heard = []; addEventListener("message", (it) => heard.push(it.data))</script>`;
  const frame = `<iframe src="${site.url}#v1/hanoi?step=1" width="900" height="640"></iframe>`;
  await page.goto(course.page(listen + frame));
  const hear = (message) =>
    expect.poll(() => page.evaluate("heard")).toContainEqual(expect.objectContaining(message));
  const tell = (verb, step) =>
    page.evaluate((it) => frames[0].postMessage(it, "*"), { subject: `stepboard.${verb}`, step });
  const text = expect.any(String);

  await hear({ subject: "stepboard.ready", step: "1", text });
  await hear({ subject: "stepboard.height", height: expect.any(Number) });
  await hear({ subject: "lti.frameResize", height: expect.any(Number) });
  const moves = [
    ["seek", "3", "3"],
    ["previous", undefined, "2"],
    ["seek", 4, "4"],
    ["next", undefined, "5"],
    ["seek", 0n, "0"],
  ];
  for (const [verb, given, step] of moves) {
    await tell(verb, given);
    await hear({ subject: "stepboard.step", step, text });
  }
  const board = page.frameLocator("iframe");
  await tell("play");
  await expect(board.getByRole("button", { name: "Pause" })).toBeVisible();
  await tell("pause");
  await expect(board.getByRole("button", { name: "Pause" })).toBeHidden();
  await tell("seek", 7);
  await hear({ subject: "stepboard.finish", step: "7", text, status: "solved" });
});

test("the stored language, and a board too large for an address", async ({ page }) => {
  const [options, payload] = TINY_MAZE.split("&board=");
  const name = payload.slice(-12);
  await store(page, [
    ["choice/lang", "zh"],
    [`board/${name}`, `1700000000000 ${payload}`],
  ]);
  const board = await openSite(page, `${options}&board=kept.${name}`);
  expect((await links(page))[0]).toContain(TINY_MAZE);
  expect(await board.evaluate((it) => it.describe())).toMatch(/\p{Script=Han}/u);
});

test("the board last shown", async ({ page }) => {
  await store(page, [["last/maze", TINY_MAZE]]);
  const board = await openSite(page, "#v1/hanoi?discs=2");
  await board.getByRole("button", { name: "Maze", exact: true }).click();
  await expect.poll(async () => (await links(page))[0]).toContain(TINY_MAZE);
});

test("a student's stored answers", async ({ page }) => {
  const { stored } = samples.findLast((sample) => sample.stored.is === "kept");
  const shelf = stored.kept.map(([key, value]) => [`shelf/${key}`, value]);
  await store(page, shelf);
  const board = await openSite(page, stored.link);
  await expect(board).toContainText("20240001");
  await expect(board).toContainText(/5 (of|out of|\/) 7/);
});
