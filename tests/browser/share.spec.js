// The Share dialog, and the files that it makes.

import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import {
  downloaded,
  expectStep,
  fragmentOf,
  framed,
  HOSTILE,
  linkOf,
  openShare,
  stepOf,
  test,
} from "./hosts.js";
import { expect, expectAccessible, openSite, ready } from "./support.js";

const linkField = (dialog) => dialog.getByRole("textbox", { name: "Link" });
const group = (dialog, name) => dialog.getByRole("group", { name });
const button = (within, name) => within.getByRole("button", { name, exact: true });

/** A picture file's size and pixels, as the browser decodes it. */
function decoded(page, bytes, type) {
  return page.evaluate(
    async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      return {
        width,
        height,
        data: new Uint8Array(context.getImageData(0, 0, width, height).data),
      };
    },
    `data:${type};base64,${bytes.toString("base64")}`,
  );
}

/** The text of each element with one of these tags in an SVG file. */
function svgTexts(page, bytes, selector) {
  const read = ([svg, selector]) =>
    [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll(selector)].map(
      (node) => node.textContent,
    );
  return page.evaluate(read, [bytes.toString(), selector]);
}

test("the link, its QR code and its preview follow the choices", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await openSite(page, "#v1/maze?algo=bfs&step=20");
  const dialog = await openShare(board);
  await expect(linkField(dialog)).toHaveValue(await linkOf(board));
  await expect(dialog.locator(".warnings")).toContainText("Others cannot open this link");
  await expect(button(dialog, "Download this board")).toBeVisible();
  const preview = dialog.locator("step-board");
  await expectStep(preview, 20);

  await dialog.getByLabel("Address of the stepboard site").fill("example.edu/cs101");
  await expect(dialog.locator(".warnings")).toContainText("should start with https://");
  await dialog.getByLabel("Address of the stepboard site").fill("https://example.edu/cs101");
  await dialog.getByRole("checkbox", { name: "Pseudocode" }).uncheck();
  await expect(linkField(dialog)).toHaveValue(
    /^https:\/\/example\.edu\/cs101\/#v1.*panels=structure,counters,note&board=/,
  );
  await expect(dialog.locator(".warnings")).toBeEmpty();
  await expect(preview.locator('[data-panel="code"]')).toHaveCount(0);
  await expect(preview.locator(".counters")).toHaveCount(1);

  const link = await linkField(dialog).inputValue();
  await button(dialog, "Copy").click();
  await expect(dialog.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const code = await decoded(page, await dialog.locator(".qr").screenshot(), "image/png");
  expect(jsQR(Uint8ClampedArray.from(code.data), code.width, code.height).data).toBe(link);

  await page.keyboard.press("Escape");
  await expect(button(board, "Share")).toBeFocused();
  expect(await linkOf(board)).not.toContain("panels");
  await page.reload();
  await expect(linkField(await openShare(await ready(page)))).toHaveValue(
    /^https:\/\/example\.edu\/cs101\//,
  );
});

test("every tab is accessible, in both themes and on a phone", async ({ page }) => {
  const dialog = await openShare(await openSite(page));
  for (const [tab, colorScheme, width] of [
    ["Link", "dark", 360],
    ["Embed", "light", 360],
    ["Download", "light", 1280],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await button(dialog, tab).click();
    await expect(page.locator(".app").first()).toHaveAttribute("data-theme", colorScheme);
    await expectAccessible(page);
    expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  }
});

test("the snippets work, with a hostile title kept as text", async ({ page, course }) => {
  const dialog = await openShare(await openSite(page, "#v1/hanoi?discs=5&step=9"), "Embed");
  await dialog.getByLabel("Title").fill(HOSTILE);
  const snippets = [];
  for (const [host, start] of [
    ["iframe", /^<iframe.*迷宫/],
    ["element", /^<script/],
  ]) {
    await dialog.getByLabel("Embed it as").selectOption(host);
    await expect(dialog.getByLabel("Text to paste")).toHaveValue(start);
    snippets.push(await dialog.getByLabel("Text to paste").inputValue());
  }
  await page.goto(course.page(snippets.join("")));
  for (const board of [await ready(framed(page)), await ready(page)]) {
    expect(await fragmentOf(board)).toMatch(/hanoi.*discs=5.*step=9/);
  }
  await expect(page.locator("iframe")).toHaveAttribute("title", HOSTILE);
  await expect(page.locator("step-board")).toHaveAttribute("aria-label", HOSTILE);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a downloaded board opens offline and in a sandbox, and can be downloaded again", async ({
  page,
  context,
  course,
  server,
}) => {
  let board = await openSite(page, "#v1/maze?algo=bfs&step=20");
  const fragment = await fragmentOf(board);
  let file;
  for (const generation of ["from the site", "from the download"]) {
    const dialog = await openShare(board, "Download");
    await dialog.getByLabel("Title").fill(HOSTILE);
    file = await downloaded(button(dialog, "Download this board"));
    await context.setOffline(true);
    await page.goto("about:blank");
    await page.goto(pathToFileURL(file.path).href);
    board = await ready(page);
    expect(await fragmentOf(board), generation).toBe(fragment);
    await expect(page).toHaveTitle(HOSTILE);
    await expect(page.locator("img")).toHaveCount(0);
  }
  await expect((await openShare(board)).locator(".warnings")).toContainText("Others cannot open");
  await context.setOffline(false);
  const { url } = await server({ "/": test.info().outputDir });
  await page.goto(
    course.page(`<iframe sandbox="allow-scripts" src="${url}${file.name}"></iframe>`),
  );
  expect(await stepOf(await ready(framed(page)))).toBe(20);
});

test("pictures: SVG, PNG, GIF and a strip", async ({ page }) => {
  const board = await openSite(page, "#v1/maze?step=20");
  const said = await board.evaluate((element) => element.describe());
  const dialog = await openShare(board, "Download");
  const still = group(dialog, "This step as a picture");
  const svg = await downloaded(button(still, "SVG"));
  expect(said).toContain((await svgTexts(page, svg.bytes, "desc"))[0]);
  expect((await downloaded(button(still, "SVG"))).bytes).toEqual(svg.bytes);
  const png = await downloaded(button(still, "PNG"));
  expect(png.bytes.readUInt32BE(16)).toBe(2 * Number(/ width="(\d+)"/.exec(svg.bytes)[1]));

  const animation = group(dialog, "An animation");
  await animation.getByLabel("Steps").fill("9-3");
  await button(animation, "GIF").click();
  await expect(dialog.getByRole("alert")).toContainText("“9-3” names no steps");
  await animation.getByLabel("Steps").fill("46-60");
  const gif = await downloaded(button(animation, "GIF"));
  const frames = await page.evaluate(async (data) => {
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount } = decoder.tracks.selectedTrack;
    return (await decoder.decode({ frameIndex: frameCount - 1 })).complete && frameCount;
  }, new Uint8Array(gif.bytes));
  expect(frames).toBe(3);

  await dialog.getByLabel("Title").fill(HOSTILE);
  await group(dialog, "A strip to print").getByLabel("Steps").fill("0, 7");
  const strip = await downloaded(button(group(dialog, "A strip to print"), "SVG"));
  expect(await svgTexts(page, strip.bytes, "text")).toEqual(
    expect.arrayContaining(["Step 0", "Step 7"]),
  );
  expect((await svgTexts(page, strip.bytes, "title"))[0]).toBe(HOSTILE);
  expect(await stepOf(board)).toBe(20);
});

test("a level's own title stays text in the page and in its picture", async ({ page }) => {
  const board = await openSite(page, "#v1/sokoban?algo=walk");
  await button(board, "Open…").click();
  await board
    .getByRole("dialog")
    .getByRole("textbox")
    .fill(`######\n#@ $.#\n######\nTitle: ${HOSTILE}\nComment: ${HOSTILE}\n`);
  await button(board, "Open the text").click();
  await expect(board.getByRole("dialog")).toHaveCount(0);
  const dialog = await openShare(board, "Download");
  const svg = await downloaded(button(group(dialog, "This step as a picture"), "SVG"));
  expect(await svgTexts(page, svg.bytes, "parsererror, img, script")).toEqual([]);
  const file = await downloaded(button(dialog, "Download this board"));
  await page.goto(pathToFileURL(file.path).href);
  const level = await (await ready(page)).evaluate(({ app }) =>
    new TextDecoder().decode(app.screen.export("xsb")),
  );
  expect(level).toContain(HOSTILE);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the trace as text, CSV and JSON lines", async ({ page }) => {
  const traces = group(
    await openShare(await openSite(page, "#v1/hanoi?step=2"), "Download"),
    "The trace",
  );
  const lines = async (name) =>
    (await downloaded(button(traces, name))).bytes.toString().trimEnd().split("\n");
  expect(await lines("Text")).toHaveLength(7);
  const table = await lines("CSV");
  expect(table[0]).toMatch(/^\ufeffstep,action,disc,from,to,/);
  expect(table[4]).toMatch(/^4,move,3,A,C,/);
  expect(JSON.parse((await lines("JSON lines"))[3])).toMatchObject({
    step: "4",
    disc: 3,
    from: "A",
    to: "C",
  });
});

test("a long job can be cancelled, and an endless trace stops at its limit", async ({ page }) => {
  const dialog = await openShare(await openSite(page, "#v1/hanoi?discs=64"), "Download");
  await group(dialog, "An animation").getByLabel("Steps").fill("0-499");
  await button(dialog, "GIF").click();
  await button(dialog, "Cancel").click();
  await expect(dialog.locator(".progress")).toBeEmpty();
  const file = await downloaded(button(dialog, "Text"));
  expect(file.name).toBe("hanoi-recursive.txt");
  expect(file.bytes.toString().trimEnd().split("\n")).toHaveLength(100_000);
  await expect(dialog.getByText("its first 100,000 steps")).toBeVisible();
});

test("in a sandbox, the link and the files are offered as text", async ({
  page,
  site,
  course,
  guard,
}) => {
  guard.allow(/Download is disallowed|permissions policy/i);
  await page.goto(
    course.page(
      `<iframe sandbox="allow-scripts" src="${site.url}stepboard.html" width="1000" height="760"></iframe>`,
    ),
  );
  const board = await ready(framed(page));
  let dialog = await openShare(board);
  await button(dialog, "Copy").click();
  await expect(dialog.getByText("The clipboard is blocked here")).toBeVisible();
  const selected = ({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd);
  expect(await linkField(dialog).evaluate(selected)).toBe(await linkOf(board));

  await button(dialog, "Download").click();
  await button(dialog, "CSV").click();
  await board.getByRole("button", { name: "Show it as text" }).click();
  await expect(board.getByRole("dialog").getByRole("textbox").first()).toHaveValue(
    /step,action,cell_row,cell_col/,
  );
  await button(board, "Close").click();
  dialog = await openShare(board, "Download");
  await button(dialog, "PNG").first().click();
  await board.getByRole("button", { name: "Show it here" }).click();
  await expect(board.getByRole("img", { name: "maze-dfs.png" })).toBeVisible();
  await expect(board.getByRole("dialog").getByRole("textbox")).toHaveValue(/^data:image\/png/);
});

test("a board too large for a link is offered as one file", async ({ page, site, course }) => {
  let seed = 1;
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 2 ? "#" : ".";
  };
  const maze = Array.from({ length: 450 }, () => Array.from({ length: 450 }, cell).join("")).join(
    "\n",
  );
  await page.goto(
    course.page(
      `<script src="${site.url}stepboard.js"></script><step-board puzzle="maze">${maze}</step-board>`,
    ),
  );
  const board = await ready(page);
  const fragment = await fragmentOf(board);
  const dialog = await openShare(board);
  await expect(dialog.locator(".warnings")).toContainText("too large for a link");
  await expect(linkField(dialog)).toHaveCount(0);
  const file = await downloaded(button(dialog, "Download this board"));
  await page.goto(pathToFileURL(file.path).href);
  expect(await fragmentOf(await ready(page))).toBe(fragment);
});
