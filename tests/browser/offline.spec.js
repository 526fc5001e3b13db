// The site's service worker.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMPUTER_OPENS, downloaded, expectComputersMove, openShare, test } from "./hosts.js";
import { dist, expect, ready } from "./support.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function isSettled() {
  const { installing, waiting, active } = await navigator.serviceWorker.ready;
  return !installing && !waiting && active.state === "activated";
}

/** Turns a copy of dist/ into another release, whose script has a new name and marks the page. */
function release(folder, number) {
  const old = readdirSync(folder).find((name) => /^site-.*\.js$/.test(name));
  const fresh = `site-${String(number).padStart(12, "0")}.js`;
  const edit = (name, change) =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  renameSync(join(folder, old), join(folder, fresh));
  edit(fresh, (script) => `${script};window.release=${number};`);
  edit("index.html", (page) => page.replace(old, fresh));
  edit("service-worker.js", (script) =>
    script.replace(old, fresh).replace(/"[0-9a-f]{12}"/, `"${fresh.slice(5, 17)}"`),
  );
}

test("after one visit, the site, its worker and its download need no server", async ({
  page,
  server,
}) => {
  const site = await server({ "/a/b/": dist });
  await page.goto(`${site.url}a/b/`);
  await controlled(page);
  await site.close();
  await page.goto(`${site.url}a/b/?from=mail${COMPUTER_OPENS}`);
  const board = await ready(page);
  await expectComputersMove(board);
  const dialog = await openShare(board, "Download");
  const file = await downloaded(dialog.getByRole("button", { name: "Download this board" }));
  expect(file.bytes.length).toBeGreaterThan(100_000);
});

test("a new version shows at the next load, is kept for offline, and old ones are dropped", async ({
  page,
  server,
}, testInfo) => {
  const folder = testInfo.outputPath("site");
  cpSync(dist, folder, { recursive: true });
  const site = await server({ "/": folder });
  await page.goto(site.url);
  await controlled(page);
  const kept = async () => {
    const names = await page.evaluate(() => caches.keys());
    return names.filter((name) => name.startsWith("stepboard ")).map((name) => name.slice(-12));
  };
  for (const number of [1, 2]) {
    release(folder, number);
    await page.reload();
    await ready(page);
    expect(await page.evaluate(() => window.release)).toBe(number);
    await expect.poll(kept, { timeout: 45_000 }).toContain(`00000000000${number}`);
    await expect.poll(() => page.evaluate(isSettled), { timeout: 45_000 }).toBe(true);
  }
  await expect.poll(kept).toEqual(["000000000001", "000000000002"]);
  await site.close();
  await page.reload();
  await expect((await ready(page)).locator(".sentence")).toBeVisible();
  expect(await page.evaluate(() => window.release)).toBe(2);
});
