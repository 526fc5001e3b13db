// `<step-board>` as a guest in someone else's page.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectStep, fragmentOf, HOSTILE, stepOf, test } from "./hosts.js";
import { expect, ready } from "./support.js";

const script = (site) => `<script src="${site.url}stepboard.js"></script>`;

/** Notes the memory of every wasm instance that the page makes. */
function watchInstances() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.memories.push((made.instance ?? made).exports.memory);
    return made;
  };
}

test("members and events are those of the interface", async ({ page, site, course }) => {
  await page.goto(course.page(`${script(site)}<step-board puzzle="hanoi"></step-board>`));
  const seen = await (await ready(page)).evaluate(async (board) => {
    const [events, steps] = [[], []];
    for (const type of ["step", "finish"]) {
      board.addEventListener(type, ({ detail }) => events.push(`${type} ${detail.step}`));
    }
    for (const move of [
      () => board.seek(3),
      () => board.next(),
      () => board.previous(),
      () => board.seek(-5),
      () => board.seek(10n ** 30n),
    ]) {
      move();
      steps.push(board.step);
    }
    return { events, steps, said: board.describe(), link: board.link };
  });
  expect(seen.steps).toEqual([3n, 4n, 3n, 0n, 7n]);
  expect(seen.events).toEqual(["step 3", "step 4", "step 3", "step 0", "step 7", "finish 7"]);
  expect(seen.said).toContain("7");
  expect(seen.link).toMatch(/^#v1\/hanoi\?.*step=7/);
});

test("attributes take effect when they change", async ({ page, site, course }) => {
  writeFileSync(join(course.folder, "maze.txt"), "S..\n##.\nG..\n");
  await page.goto(
    course.page(`${script(site)}<step-board src="maze.txt" algo="bfs" step="2"></step-board>`),
  );
  const board = await ready(page);
  const set = (attributes) =>
    board.evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return element.ready;
    }, attributes);
  expect(await stepOf(board)).toBe(2);
  await set({ algo: "dfs", step: "4", order: "DRUL" });
  expect(await fragmentOf(board)).toMatch(/algo=dfs.*order=DRUL.*step=4/);
  await set({ panels: "none", theme: "dark", lang: "zh-CN" });
  await expect(board.locator(".side")).toHaveCount(0);
  await expect(board.locator(".app")).toHaveAttribute("data-theme", "dark");
  await expect(board.locator(".play")).toHaveText("播放");
  await set({ mode: "edit" });
  await expect(board.locator(".app")).toHaveAttribute("data-mode", "edit");
});

test("bad content is an error in place and an event, with its words kept as text", async ({
  page,
  site,
  course,
  guard,
}) => {
  guard.allow(/404/);
  const listen = `<script>errors = []; addEventListener("error", (event) => errors.push(event.detail.message), true)</script>`;
  const content = HOSTILE.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const boards = `<step-board puzzle="maze">S.G\n.?.\n${content}</step-board><step-board src="missing.txt"></step-board>
    <step-board algo="&lt;img src=x&gt;"></step-board>`;
  await page.goto(course.page(listen + script(site) + boards));
  await expect(page.getByRole("alert")).toHaveText([/Line 2/, /missing\.txt.*404/, /<img src=x>/]);
  expect(await page.evaluate(() => errors.length)).toBe(3);
  await expect(page.locator("img")).toHaveCount(0);
});

test("twenty share one instance and keep to themselves", async ({ page, site, course }) => {
  await page.addInitScript(watchInstances);
  const puzzles = ["maze", "sokoban", "gobang", "hanoi"];
  const boards = Array.from(
    { length: 20 },
    (_, index) => `<step-board puzzle="${puzzles[index % 4]}" step="${index % 5}"></step-board>`,
  );
  await page.goto(course.page(script(site) + boards.join("") + script(site)));
  await expect(page.locator(".sentence")).toHaveCount(20, { timeout: 45_000 });
  expect(
    await page.evaluate(() => [memories.length, scrollY, document.activeElement.localName]),
  ).toEqual([1, 0, "body"]);
  await page.locator("step-board").nth(4).locator("canvas").focus();
  await page.keyboard.press("ArrowRight");
  const steps = await page
    .locator("step-board")
    .evaluateAll((all) => all.map(({ step }) => Number(step)));
  expect(steps).toEqual(boards.map((_, index) => (index === 4 ? 5 : index % 5)));
});

test("the host's CSS does not change a board", async ({ page, site, course }) => {
  const picture = async (css) => {
    const frame = `<div style="position:absolute; left:0; top:0; width:900px; background:#fff">`;
    await page.goto(
      course.page(
        `<style>${css}</style>${script(site)}${frame}<step-board step="9"></step-board></div>`,
      ),
    );
    await expect((await ready(page)).locator(".counters")).toBeVisible();
    return page.screenshot({ clip: { x: 0, y: 0, width: 900, height: 600 } });
  };
  const hostile = `html { font-size: 40px; direction: rtl; --ink: red; --paper: red; --role-wall: red }
    * { color: red; font: italic bold 3em/3 serif; letter-spacing: 9px; text-transform: uppercase;
      text-align: right; white-space: pre; text-indent: 2em; text-shadow: 2px 2px red; box-sizing: content-box }
    button, canvas, select, .card, .app { display: none !important }`;
  expect((await picture(hostile)).equals(await picture(""))).toBe(true);
});

test("it plays only while in sight", async ({ page, site, course }) => {
  const gap = `<div style="height:3000px"></div>`;
  await page.goto(
    course.page(
      `${script(site)}${gap}<step-board puzzle="hanoi" discs="20" autoplay></step-board>`,
    ),
  );
  const board = await ready(page);
  await page.waitForTimeout(800);
  expect(await stepOf(board)).toBe(0);
  await board.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(board)).toBeGreaterThan(1);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(board.locator(".play")).toHaveText("Play");
});

test("removing one frees its memory, and it can come back", async ({ page, site, course }) => {
  await page.addInitScript(watchInstances);
  await page.goto(course.page(`${script(site)}<step-board step="7"></step-board>`));
  const board = await ready(page);
  const sizes = await page.evaluate(async () => {
    const sizes = [];
    const open = `${".".repeat(200)}\n`.repeat(200);
    // Held on to, so that the garbage collector cannot be what frees them.
    window.removed = [];
    for (let round = 0; round < 12; round++) {
      const extra = Object.assign(document.createElement("step-board"), { textContent: open });
      extra.setAttribute("step", "50");
      await document.body.appendChild(extra).ready;
      if (extra.step !== 50n) throw new Error("The maze did not open.");
      extra.remove();
      window.removed.push(extra);
      await new Promise(requestAnimationFrame);
      sizes.push(memories[0].buffer.byteLength);
    }
    return sizes;
  });
  expect(sizes.at(-1)).toBe(sizes[4]);
  await board.evaluate(async (element) => {
    await element.seek(11);
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.prepend(element);
  });
  await expectStep(board, 11);
});

test("removing one ends its worker", async ({ page, site, course }) => {
  const thinking = `puzzle="gobang" mode="play" moves="h8 i9 g9" computer="white" level="8" seconds="60"`;
  await page.goto(course.page(`${script(site)}<step-board ${thinking}></step-board>`));
  await expect.poll(() => page.workers().length).toBe(1);
  await page.locator("step-board").evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});
