// Boards on one page share one wasm instance, so a panic in one concerns them all.

import { expectStep, test } from "./hosts.js";
import { expect } from "./support.js";

test("after each fault in one board, its neighbour goes on from its step", async ({
  page,
  site,
  course,
  guard,
}) => {
  guard.allow(/unreachable/);
  await page.goto(
    course.page(`<script src="${site.url}stepboard.js"></script>
      <step-board link="#v1/maze?algo=bfs&step=9"></step-board>
      <step-board link="#v1/hanoi?step=2"></step-board>`),
  );
  const [broken, neighbour] = [0, 1].map((index) => page.locator("step-board").nth(index));
  for (const step of [2, 3]) {
    await expectStep(broken, 9);
    await expectStep(neighbour, step);
    await neighbour.evaluate(({ app }) => app.draw());
    await broken.evaluate(({ app }) => {
      app.draw();
      app.fail(new WebAssembly.RuntimeError("unreachable"));
    });
    await neighbour.getByRole("button", { name: "One step forward" }).click();
    await expectStep(neighbour, step + 1);
    await expect(neighbour.getByRole("alert")).toBeHidden();
    await broken.getByRole("button", { name: "Bring the board back" }).click();
  }
});
