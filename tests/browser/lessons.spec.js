import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { stepboard } from "./command.js";
import { expect, openSite, test } from "./support.js";

const press = (board, name) => board.getByRole("button", { name, exact: true }).click();

const HOMEWORK = `# Week 3

\`\`\`stepboard
puzzle="hanoi" discs="1" task="solve"
\`\`\`

\`\`\`stepboard
puzzle="hanoi" discs="2" task="solve"
\`\`\`
`;

async function play(board, keys) {
  await board.locator("canvas").focus();
  for (const key of keys) await board.page().keyboard.press(key);
}

test("the course is one link away, its phrases drive boards, and it keeps scores", async ({
  page,
}) => {
  const site = await openSite(page);
  await site.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: "A stack finds the way out" }).click();
  await page.getByRole("link", { name: "the first dead end" }).click();
  await expect(page.locator("#stack .sentence")).toContainText("Dead end at 2,7");
  await expect(page.locator("#stack .toolbar")).toHaveCount(0);

  const check = page.locator("step-board").last();
  await expect(check.locator(".prompt")).toContainText("Question 1 of 6");
  await check.evaluate(({ app }) => {
    while (app.practice.question) {
      const { choices } = app.practice.question;
      app.run((screen) => screen.answer(choices[0]?.[0] ?? "0,0"));
    }
  });
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.locator("a[data-score]")).toHaveAttribute("data-score", /^\d\/6$/);
});

test("homework asks for one id, gives one hand-in and marks it, offline", async ({
  page,
}, info) => {
  const [source, built] = ["week3.md", "week3.html"].map((name) => info.outputPath(name));
  writeFileSync(source, HOMEWORK);
  stepboard(["lesson", source, "-o", built]);
  await page.goto(pathToFileURL(built).href);
  const [first, second] = [0, 1].map((index) => page.locator("step-board").nth(index));
  await first.locator("#student").fill("li");
  await press(first, "Start");
  await play(first, "ac");
  await play(second, "ab");
  await expect(page.locator(".hand-in [role=status]")).toHaveText("1 of 2 answered, by li.");

  const buffer = Buffer.from(await page.locator(".hand-in textarea").inputValue());
  await page.getByText("For the teacher").click();
  await page
    .locator(".hand-in input")
    .setInputFiles({ name: "li.txt", mimeType: "text/plain", buffer });
  await expect(page.locator(".hand-in tbody tr")).toHaveText(["limarked12501li.txt"]);
});

test("a teacher writes a lesson around the board on show", async ({ page }, info) => {
  const site = await openSite(page, "#v1/maze?algo=bfs&step=7");
  await press(site, "Share");
  await site.getByText("Lesson", { exact: true }).click();
  await press(site, "Add this board");
  const text = site.getByLabel("Your lesson");
  await text.fill(`${await text.inputValue()}Go [on](#board1?step=9).`);
  const saving = page.waitForEvent("download");
  await site.locator(".way").getByRole("button", { name: "One HTML file" }).click();
  const built = info.outputPath("lesson.html");
  await (await saving).saveAs(built);
  expect(readFileSync(built, "utf8")).toContain("<h1>My lesson</h1>");

  await page.goto(pathToFileURL(built).href);
  const step = () => page.locator("step-board").evaluate((board) => String(board.step));
  await expect.poll(step).toBe("7");
  await page.getByRole("link", { name: "on" }).click();
  await expect.poll(step).toBe("9");
});

test("each puzzle greets a newcomer with a line, pictures and a way to take part", async ({
  page,
}) => {
  for (const [puzzle, action, mode] of [
    ["maze", "Guess its next step", "predict"],
    ["sokoban", "Play it yourself", "play"],
    ["gobang", "Play it yourself", "play"],
    ["hanoi", "Play it yourself", "play"],
  ]) {
    const site = await openSite(page, `#v1/${puzzle}?step=0`);
    await expect(site.locator(".welcome")).toContainText("Press Play");
    await expect(site.locator(".welcome .thumbnail svg")).toHaveCount(3);
    await expect(site.locator(".algorithm optgroup").last()).toHaveAttribute("label", /^More/);
    await press(site, action);
    await expect(site.locator(".app")).toHaveAttribute("data-mode", mode);
    await expect(site.locator(".welcome")).toHaveCount(0);
  }
});
