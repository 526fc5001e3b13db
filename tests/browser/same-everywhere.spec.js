// A link must show the same step on any machine.

import { createHash } from "node:crypto";
import { stepboard } from "./command.js";
import { expect, openSite, test } from "./support.js";

const STEPS = 400;

/** Real numbers are compared as numbers: JSON may write 2 as 2.0. */
const digest = (steps) => createHash("sha256").update(JSON.stringify(steps)).digest("hex");

for (const puzzle of ["maze", "sokoban", "gobang", "hanoi"]) {
  test(`${puzzle}: every algorithm's trace is the same in wasm and natively`, async ({ page }) => {
    test.setTimeout(600_000);
    const board = await openSite(page, `#v1/${puzzle}?step=0`);
    const links = await board.evaluate(({ app }) =>
      app.puzzleInfo.algorithms.map(({ name }) => {
        // The last example on which it has steps to make: the later ones are the larger.
        for (let example = app.puzzleInfo.examples.length - 1; example >= 0; example--) {
          app.run((screen) => {
            screen.openExample(example);
            screen.configure(["algo", name, "mode", "watch"]);
          });
          if (app.state.counted > 1n) return app.screen.link();
        }
        throw new Error(`${name} makes no step on any example`);
      }),
    );
    for (const link of links) {
      const printed = stepboard([puzzle, "trace", link, "--json", "--limit", String(STEPS)]);
      const native = printed.trim().split("\n").map(JSON.parse);
      const wasm = await page.evaluate(
        async ([name, fragment, most]) => {
          const module = await import("./stepboard.mjs");
          await module.init();
          const steps = [];
          for (const step of module[name].fromLink(fragment).steps()) {
            if (steps.push({ ...step, step: String(step.step) }) === most) break;
          }
          return steps;
        },
        [puzzle[0].toUpperCase() + puzzle.slice(1), link, STEPS],
      );
      expect(digest(wasm), link).toBe(digest(native));
    }
  });
}
