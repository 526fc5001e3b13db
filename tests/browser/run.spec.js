// Running a program in the page. Pyodide is slow to start, so most of these run JavaScript.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, expect, expectAccessible, openSite, ready, test } from "./support.js";

const SLOW = { timeout: 150_000 };

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const editor = (page) => page.getByRole("textbox", { name: "Your program" });

async function write(page, language, source) {
  await page.getByLabel("Programming language").selectOption(language);
  await editor(page).fill(source);
}

async function start(page, language, source) {
  await press(page, "Run a program");
  await write(page, language, source);
  await press(page, "Run");
}

/** Waits until the run is on the board, and goes to its end. */
async function played(page) {
  await expect(page.getByRole("dialog")).toBeHidden(SLOW);
  const board = await ready(page);
  await board.evaluate((element) => element.seek(1e9));
  return board;
}

function runtimeRequests(page) {
  const asked = [];
  page.on("request", (request) => request.url().includes("/run/") && asked.push(request.url()));
  return asked;
}

test("an error is shown at its line, and the mended program plays", async ({ page, guard }) => {
  // Typing over coloured text makes Chromium try to carry its style on, which the policy refuses.
  guard.allow(/Applying inline style/);
  const asked = runtimeRequests(page);
  await openSite(page);
  expect(asked).toEqual([]);
  await start(page, "JavaScript", "let n = 1;\nlet 2;");
  await expect(page.getByRole("alert")).toContainText("Line 2: SyntaxError", SLOW);
  await expect(page.locator(".cm-line.faulty")).toHaveText("let 2;");
  await expectAccessible(page);

  await write(page, "JavaScript", "const n = prompt();\nconsole.log(n * 1111);");
  await page.getByLabel("Input, if").fill("7");
  await press(page, "Run");
  await expect(await played(page)).toContainText("7777");
  expect(asked.filter((url) => /pyodide|llvm/.test(url))).toEqual([]);
});

test("a link carries the source and runs nothing", async ({ page, context }) => {
  await openSite(page);
  await start(page, "JavaScript", "console.log(11 * 101);");
  const link = await (await played(page)).evaluate((element) => element.link);

  const other = await context.newPage();
  const asked = runtimeRequests(other);
  await other.goto(link);
  const board = await ready(other);
  await expect(board).toContainText("11 * 101");
  await expect(board).not.toContainText("1111");
  expect(asked).toEqual([]);
  await press(other, "Edit and run");
  await expect(editor(other)).toHaveText("console.log(11 * 101);");
});

test("Stop ends a program that no probe can reach, and keeps what ran", async ({ page }) => {
  await openSite(page);
  await start(page, "JavaScript", `console.log(11 * 101);\n/(a+)+b/.test("a".repeat(99));`);
  await expect(page.getByText("Lines run: 2")).toBeVisible(SLOW);
  await press(page, "Stop");
  const board = await played(page);
  await press(page, "Output");
  await expect(board).toContainText("1111");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a language that has been used works offline, and the draft is kept", async ({
  page,
  context,
}) => {
  await openSite(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, SLOW);
  await start(page, "JavaScript", "console.log(11 * 101);");
  await played(page);
  await context.setOffline(true);
  await page.reload();
  await ready(page);
  await press(page, "Run a program");
  await expect(editor(page)).toHaveText("console.log(11 * 101);");
  await press(page, "Run");
  await expect(await played(page)).toContainText("1111");
});

test("Python that gets at its worker reaches no server and no storage", async ({ page, guard }) => {
  test.setTimeout(300_000);
  guard.allow(/Content Security Policy|Request to another origin|Failed to load/);
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    await openSite(page);
    await start(page, "Python", "print(11 * 101)");
    await expect(await played(page)).toContainText("1111");

    // The worst that a program could do is to run any script of its own in this worker.
    const worker = page.workers().find((each) => each.url().startsWith("blob:null"));
    const reached = await worker.evaluate(
      async (addresses) => {
        const realFetch = WorkerGlobalScope.prototype.fetch.bind(self);
        const ways = [
          ...addresses.map((address) => () => realFetch(address, { mode: "no-cors" })),
          ...addresses.map(
            (address) => () => WorkerGlobalScope.prototype.importScripts.call(self, address),
          ),
          () => indexedDB.open("stepboard"),
          () => caches.keys(),
        ];
        const outcomes = await Promise.allSettled(ways.map(async (way) => way()));
        return [self.origin, ...outcomes.map(({ status }) => status)];
      },
      [url, new URL("service-worker.js", page.url()).href],
    );
    expect(reached).toEqual(["null", ...Array(6).fill("rejected")]);
    await fetch(`${url}control`);
    expect(heard).toEqual(["/control"]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test("C is compiled in the page", async ({ page }) => {
  test.setTimeout(300_000);
  await openSite(page);
  await start(page, "C", `int main() { printf("%d", 11 * 101); }`);
  await expect(await played(page)).toContainText("1111");
});

test("Java is handed back as a tracing copy", async ({ page }) => {
  await openSite(page);
  await press(page, "Run a program");
  await write(page, "Java", "public class Lab { public static void main(String[] args) {} }");
  const download = page.waitForEvent("download");
  await press(page, "Download a tracing copy");
  expect((await download).suggestedFilename()).toBe("Lab.java");
  await expect(page.getByRole("dialog")).toContainText("stepboard-recording.jsonl");
});

test("the one file says where programs can be run", async ({ page }) => {
  await page.goto(pathToFileURL(join(dist, "stepboard.html")).href);
  await ready(page);
  await press(page, "Run a program");
  await expect(page.getByRole("dialog")).toContainText("npx stepboard run");
});
