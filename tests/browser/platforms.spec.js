// Hosts that are less than perfect: course platforms, redirects, Markdown tools, bad networks.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { stepboard } from "./command.js";
import { dist, expect, openSite, ready, test } from "./support.js";

const exercise = () => stepboard(["hanoi", "exercise", "--discs", "1", "--task", "solve"]).trim();

/** Opens the exercise on a platform whose record is `cmi`. What it commits is in `window.sent`. */
async function launch(context, cmi, { isDown = false } = {}) {
  const page = await context.newPage();
  await page.addInitScript(
    ([given, isDown]) => {
      const record = { "cmi.core.student_id": "li", ...given };
      window.sent = [];
      window.API = {
        LMSInitialize: () => "true",
        LMSFinish: () => "true",
        LMSGetValue: (name) => record[name] ?? "",
        LMSSetValue: (name, value) => Reflect.set(record, name, value),
        LMSCommit: () => !isDown && window.sent.push({ ...record }) > 0,
      };
    },
    [cmi, isDown],
  );
  const board = await openSite(page, exercise());
  await expect.poll(() => board.evaluate(({ app }) => app.setting)).toBe("platform");
  const act = (...keys) =>
    board.evaluate(({ app }, keys) => {
      for (const key of keys) {
        app.act((screen) => (key === "restart" ? screen.act(key, "") : screen.key(key)));
      }
      return window.sent.length;
    }, keys);
  const sent = async (count) => {
    await page.waitForFunction((count) => window.sent.length === count, count);
    return page.evaluate(() => window.sent.at(-1));
  };
  return { board, act, sent };
}

test("SCORM commits after a pause, and a restart leaves the best score", async ({ context }) => {
  const { act, sent } = await launch(context, {});
  expect(await act("a", "b", "b", "c")).toBe(0);
  const best = { "cmi.core.score.raw": "100", "cmi.core.lesson_status": "completed" };
  expect(await sent(1)).toMatchObject(best);
  await act("restart");
  expect(await sent(2)).toMatchObject(best);
});

test("answers that a platform did not take are sent at the next launch", async ({ context }) => {
  const failing = await launch(context, {}, { isDown: true });
  await failing.act("a", "c");
  await expect(failing.board.getByRole("alert")).toContainText("did not take your answers");
  await failing.board.page().close();
  const { sent } = await launch(context, {});
  expect(await sent(1)).toMatchObject({ "cmi.core.score.raw": "100" });
});

test("a visit to browse, to review or for no credit is not marked, and says so", async ({
  context,
}) => {
  for (const mode of ["browse", "review"]) {
    const { board } = await launch(context, { "cmi.core.lesson_mode": mode });
    await expect(board.locator(".notice")).toContainText("not marked");
  }
  const { act, sent } = await launch(context, { "cmi.core.credit": "no-credit" });
  await act("a", "c");
  expect(Object.keys(await sent(1))).not.toContain("cmi.core.score.raw");
});

test("a failed download of the core is explained, and can be tried again", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(baseURL);
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".sentence")).toContainText("Start at 1,1");
  await page.close();
});

test("a board whose rows a Markdown tool has rewritten says so", async ({ page }) => {
  await openSite(page);
  await page.evaluate(() => {
    document.body.innerHTML = "<step-board><h1>#</h1><p>#S.G#</p></step-board>";
  });
  await expect(page.getByText("turned into headings or paragraphs")).toBeVisible();
});

test("the site works offline on a host that redirects index.html", async ({ browser }) => {
  const send = sirv(dist, { dev: true });
  const host = createServer((request, response) =>
    request.url === "/index.html"
      ? response.writeHead(308, { Location: "/" }).end()
      : send(request, response),
  );
  await once(host.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  await page.goto(`http://localhost:${host.address().port}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.closeAllConnections();
  host.close();
  await page.reload();
  await expect((await ready(page)).locator(".sentence")).toContainText("Start at 1,1");
  await page.close();
});
