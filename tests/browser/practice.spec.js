// Predict, Check my trace, exercises, SCORM and marking.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { serve } from "../../scripts/lib/server.js";
import { stepboard } from "./command.js";
import { clickCell, expect, expectAccessible, openSite, ready, test } from "./support.js";

const press = (board, name) => board.getByRole("button", { name, exact: true }).click();

/** Makes an exercise of the classroom maze in the Share dialog, and downloads it. */
async function setExercise(page, way, file, { personal = false } = {}) {
  const board = await openSite(page);
  await press(board, "Share");
  await press(board, "Exercise");
  await board.getByLabel("Title").fill("Week 3 <b>&</b> </script>");
  await board.getByLabel("Instructions").fill("Right is tried first.");
  if (personal) await board.getByLabel("A different board").check();
  const downloaded = page.waitForEvent("download");
  await press(board, way);
  await (await downloaded).saveAs(file);
  return board.getByLabel("The exercise's link").inputValue();
}

async function answer(board, typed) {
  await board.getByRole("textbox", { name: "Your answer" }).fill(typed);
  await board.page().keyboard.press("Enter");
}

/** The cells of a student's own run, found by handing in nonsense and reading the corrections. */
async function rightAnswers(page, link, student) {
  await page.goto(link);
  const board = await ready(page);
  return board.evaluate(({ app }, id) => {
    app.run((screen) => screen.startExercise(id, ""));
    while (app.practice.question) app.run((screen) => screen.answer("0,0"));
    return app.practice.result.items.map(({ expected }) => expected);
  }, student);
}

test("a wrong prediction gets its reason, and the run goes on from the right step", async ({
  page,
}) => {
  const board = await openSite(page, "#v1/maze?mode=predict&step=6");
  await clickCell(board, 4, 4);
  await expect(board.locator(".sentence")).toContainText(
    "4,4 is open, but right is tried before down",
  );
  await answer(board, "3,6");
  await expect(board.getByRole("status")).toContainText(/^Right\..*Question 3\./);
  await expect(board.locator(".counters")).toHaveText("right1wrong1");
});

test("Check my trace names the variant, goes to the difference, and finds a wall", async ({
  page,
}) => {
  const printed = stepboard(["maze", "trace", "--order", "DRUL", "--json"])
    .trim()
    .split("\n")
    .map(JSON.parse);
  const pushes = printed.filter(({ action }) => action === "push").map(({ cell }) => `(${cell})`);
  const board = await openSite(page, "#v1/maze?mode=predict");
  const check = async (trace) => {
    await board.locator(".actions").getByText("Check my trace…").click();
    await board.getByLabel("Paste what your own program").fill(trace);
    await press(board, "Check");
  };
  await check(pushes.join("\n"));
  const verdict = board.locator("[data-panel=check]");
  await expect(verdict).toContainText(/3,1.*2,2/);
  await expect(verdict).toContainText(/down, right, up, left|DRUL/);
  expect(await board.evaluate((element) => Number(element.step))).toBe(3);
  await expectAccessible(page);
  await check("1,1\n2,1\n2,2\n3,2\n4,2");
  await expect(verdict).toContainText(/breaks the rules.*3,2/);
});

test("an exercise file is done offline by keyboard, with everything spoken", async ({
  page,
  context,
}, info) => {
  const file = info.outputPath("exercise.html");
  await setExercise(page, "One HTML file", file);
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  let board = await ready(page);
  await expect(board.locator(".exercise-header h2")).toHaveText("Week 3 <b>&</b> </script>");
  await expectAccessible(page);
  const tabTo = async (target) => {
    for (let tabs = 0; !(await target.evaluate((it) => it.matches(":focus"))); tabs++) {
      expect(tabs).toBeLessThan(30);
      await page.keyboard.press("Tab");
    }
  };
  const type = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  await tabTo(board.getByLabel("Student id"));
  await type("张伟");
  const spoken = board.getByRole("status");
  await expect(spoken).toContainText(/Right is tried first\..*Question 1 of 10\..*row,col/);
  for (const cell of ["2,2", "2,4", "3,2"]) await type(cell);
  await expect(spoken).toContainText(/Not quite\. 3,2 is a wall.*push 3,4.*Question 4 of 10/);

  await page.reload();
  board = await ready(page);
  await expect(board.locator(".prompt")).toContainText("Question 4 of 10");
  await tabTo(board.getByRole("application"));
  await page.keyboard.press("Enter");
  await expect(spoken).toContainText(/7,8.*wall/);
  await tabTo(board.getByLabel("Your answer", { exact: true }));
  for (const cell of ["3,5", "3,6", "2,7", "3,7", "3,6", "3,5", "1,3"]) await type(cell);
  await expect(spoken).toContainText("9 of 10 right.");
  await page.keyboard.press("Enter");
  const code = await board.getByLabel("This code holds").inputValue();
  await expectAccessible(page);
  expect(JSON.parse(stepboard(["mark", file, "-", "--json"], code))).toMatchObject({
    student: "张伟",
    score: 9,
    q3: 0,
  });
});

test("homework under SCORM: own boards, resuming, and 8 of 10 reported", async ({
  page,
  browser,
  guard,
}, info) => {
  const zip = info.outputPath("homework.zip");
  const link = await setExercise(page, "SCORM 1.2 zip", zip, { personal: true });
  const files = unzipSync(readFileSync(zip));
  const launch = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "text/xml");
    const resource = manifest.querySelector("resource");
    const scorm = "http://www.adlnet.org/xsd/adlcp_rootv1p2";
    const [version, title] = ["schemaversion", "item > title"].map(
      (tag) => manifest.querySelector(tag).textContent,
    );
    return {
      version,
      title,
      type: resource.getAttributeNS(scorm, "scormtype"),
      href: resource.getAttribute("href"),
    };
  }, strFromU8(files["imsmanifest.xml"]));
  expect(launch).toEqual({
    version: "1.2",
    title: "Week 3 <b>&</b> </script>",
    type: "sco",
    href: "index.html",
  });

  const folder = info.outputPath("platform");
  mkdirSync(folder);
  writeFileSync(join(folder, "sco.html"), files[launch.href]);
  writeFileSync(
    join(folder, "player.html"),
    '<iframe src="sco.html" width="1100" height="640"></iframe>',
  );
  writeFileSync(
    join(folder, "index.html"),
    '<link rel="icon" href="data:,"><script src="scorm12.js"></script>',
  );
  const library = dirname(createRequire(import.meta.url).resolve("scorm-again"));
  writeFileSync(join(folder, "scorm12.js"), readFileSync(join(library, "scorm12.js")));
  const platform = await serve({ "/": folder });
  guard.allowOrigin(platform.url);

  /** A visit from a browser that has kept nothing, with the API two frames above the exercise. */
  const visit = async (cmi) => {
    const context = await browser.newContext();
    guard.watch(context);
    const tab = await context.newPage();
    await tab.goto(platform.url);
    await tab.evaluate((data) => {
      window.API = new window.Scorm12API({ logLevel: 5 });
      window.API.loadFromJSON({ cmi: data });
      document.body.innerHTML = '<iframe src="player.html" width="1150" height="680"></iframe>';
    }, cmi);
    const board = tab.frameLocator("iframe").frameLocator("iframe").locator("step-board");
    await expect(board.locator(".prompt")).toContainText("Question");
    const leave = async () => {
      await tab.evaluate(() => document.querySelector("iframe").remove());
      const kept = await tab.evaluate(() => ({
        cmi: JSON.parse(JSON.stringify(window.API.cmi)),
        finished: window.API.isTerminated(),
      }));
      await context.close();
      return kept;
    };
    return { board, leave };
  };
  const picture = ({ board }) => board.locator("canvas").evaluate((canvas) => canvas.toDataURL());

  const [first, second] = [
    await visit({ core: { student_id: "s1" } }),
    await visit({ core: { student_id: "s2" } }),
  ];
  expect(await picture(first)).not.toBe(await picture(second));
  await second.leave();
  const answers = (await rightAnswers(page, link, "s1")).with(1, "0,0").with(7, "0,0");
  for (const typed of answers.slice(0, 5)) await answer(first.board, typed);
  const halfway = await first.leave();
  expect(halfway).toMatchObject({
    finished: true,
    cmi: { core: { lesson_status: "incomplete", exit: "suspend" } },
  });

  const again = await visit({
    core: { student_id: "s1", lesson_status: "incomplete" },
    suspend_data: halfway.cmi.suspend_data,
  });
  await expect(again.board.locator(".prompt")).toContainText("Question 6 of 10");
  for (const typed of answers.slice(5)) await answer(again.board, typed);
  await expect(again.board.locator(".prompt")).toHaveText("8 of 10 right.");
  await expect(again.board.getByRole("alert")).toHaveCount(0);
  const { cmi } = await again.leave();
  expect(cmi.core).toMatchObject({
    lesson_status: "completed",
    score: { raw: "80", min: "0", max: "100" },
  });
  expect(cmi.suspend_data.length).toBeLessThanOrEqual(4096);
  await platform.close();
});

test("200 hand-ins are marked into a CSV in which names stay text", async ({ page }) => {
  test.slow();
  const board = await openSite(page, stepboard(["maze", "exercise", "--personal"]).trim());
  const students = [
    "=1+1",
    "张伟",
    'O"Neil, A',
    ...Array.from({ length: 197 }, (_, id) => `s${id}`),
  ];
  const results = await board.evaluate((element, ids) => {
    const { app } = element;
    const heard = new Map();
    element.addEventListener("result", ({ detail }) => heard.set(detail.student, detail));
    for (const [index, id] of ids.entries()) {
      const run = (answers) => {
        app.run((screen) => screen.startExercise(id, ""));
        for (const typed of answers) app.run((screen) => screen.answer(typed));
      };
      run(Array(10).fill("999,999"));
      run(
        heard.get(id).items.map(({ expected }, item) => (item < index % 11 ? expected : "999,999")),
      );
    }
    app.run((screen) => screen.changeStudent());
    return ids.map((id) => heard.get(id).code);
  }, students);
  const texts = [...results, results[5], results[6].slice(0, -8)];
  const files = texts.map((text, index) => ({
    name: `${index}.txt`,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await press(board, "Mark hand-ins…");
  await board.locator("[type=file]").setInputFiles(files);
  await expect(board.getByRole("dialog")).toContainText("200 marked; 2 damaged", {
    timeout: 60_000,
  });
  const downloaded = page.waitForEvent("download");
  await press(board, "Download the marks (CSV)");
  const bytes = readFileSync(await (await downloaded).path());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = parse(bytes, { bom: true, columns: true });
  expect(rows.slice(0, 3).map(({ student }) => student)).toEqual(["'=1+1", "张伟", 'O"Neil, A']);
  expect(rows.slice(0, 200).map(({ score }) => Number(score))).toEqual(
    students.map((_, index) => index % 11),
  );
  expect(rows.slice(200).map(({ status }) => status)).toEqual(["duplicate", "damaged"]);
});

test("all 24 direction orders are recognised on random mazes", async ({ page }) => {
  const board = await openSite(page);
  const missed = await board.evaluate(async ({ app }) => {
    const { init, Maze } = await import("./stepboard.mjs");
    await init();
    const orders = (left) =>
      left
        ? [...left].flatMap((way) => orders(left.replace(way, "")).map((rest) => way + rest))
        : [""];
    const words = { R: "right", D: "down", L: "left", U: "up" };
    let seed = 7;
    const cell = () => {
      seed = (seed * 48271) % 2147483647;
      return seed % 5 ? "." : "#";
    };
    return orders("RDLU").filter((order) => {
      const rows = Array.from({ length: 9 }, () => Array.from({ length: 9 }, cell).join(""));
      const maze = rows
        .with(4, `${rows[4].slice(0, 3)}.S.${rows[4].slice(6)}`)
        .with(8, `${rows[8].slice(0, 8)}G`)
        .join("\n");
      const pushes = [...Maze.parse(maze, { order }).steps("dfs")].filter(
        ({ action }) => action === "push",
      );
      const encode = (text) => new TextEncoder().encode(text);
      app.run((screen) => screen.openFile(encode(maze)));
      app.run((screen) => screen.check(encode(pushes.map((step) => step.cell).join("\n"))));
      const said = app.practice.verdict.join(" ");
      const named =
        said.includes(order) || said.includes([...order].map((way) => words[way]).join(", "));
      return !named && !said.includes("It matches");
    });
  });
  expect(missed).toEqual([]);
});

test("the worksheet prints its questions, and its key on a page of its own", async ({
  page,
}, info) => {
  const file = info.outputPath("worksheet.html");
  await setExercise(page, "Worksheet and key", file);
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator("section").first().locator("li")).toHaveCount(10);
  await expect(page.locator("section").last()).toHaveCSS("break-before", "page");
  await expect(page.locator("section").last().locator("li").nth(2)).toContainText("push 3,4");
  await expectAccessible(page);
});
