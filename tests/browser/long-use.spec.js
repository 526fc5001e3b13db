// A seeded user who presses everything, on the real page, for a long time.

import { expect, openSite, test } from "./support.js";

const ROUNDS = 10;
const ACTIONS_A_ROUND = 1000;

/** Runs in the page. It gives each fault it finds, and the memory in use afterwards. */
async function wander(element, [seed, count]) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const pick = (items) => items[below(items.length)];
  const { app, shadowRoot } = element;
  const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const faults = [];
  const links = [element.link];
  // These leave the page, or are slow on purpose.
  const skipped = /Share|Present|Copy|Save|Download|Open…|Keys|Check my/;

  const pointer = (type, canvas, [x, y]) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const place = { clientX: left + (width * x) / 100, clientY: top + (height * y) / 100 };
    canvas.dispatchEvent(new PointerEvent(type, { ...place, pointerId: 1, pointerType: "mouse" }));
  };
  const change = (field, value) => {
    if (!field) return;
    field.value = value(field);
    field.dispatchEvent(new Event(field.type === "range" ? "input" : "change"));
  };
  const click = () =>
    pick(all("button, [type=checkbox]").filter((it) => !skipped.test(it.textContent))).click();
  const drag = () => {
    const [canvas] = all("canvas");
    const from = [below(100), below(100)];
    const to = below(2) ? from : [below(100), below(100)];
    pointer("pointerdown", canvas, from);
    pointer("pointermove", canvas, to);
    pointer("pointerup", canvas, to);
  };
  const actions = [
    click,
    click,
    click,
    drag,
    drag,
    () => change(pick(all(".board select:not(.speed)")), ({ options }) => pick(options).value),
    () => change(pick(all("[type=number], [type=range]")), () => below(12)),
    () => {
      const key = pick([
        "ArrowRight",
        "ArrowLeft",
        "ArrowUp",
        "ArrowDown",
        "Enter",
        " ",
        "Escape",
        "Home",
        "z",
      ]);
      const init = { key, ctrlKey: key === "z", bubbles: true, composed: true };
      all("canvas")[0].dispatchEvent(new KeyboardEvent("keydown", init));
    },
    () => {
      if (below(2)) links[below(20) % (links.length + 1)] = element.link;
      else
        app.navigate((screen) =>
          below(2)
            ? screen.openLink(pick(links))
            : screen.openExample(below(app.puzzleInfo.examples.length)),
        );
    },
  ];

  for (let done = 0; done < count && app.screen; done++) {
    pick(actions)();
    // Several inputs may arrive between two frames.
    if (below(4) > 0) continue;
    app.draw();
    const { mode, seeking } = app.state ?? {};
    const shown = all(".sentence")[0]?.textContent;
    if (mode === "watch" && !seeking && shown !== element.describe())
      faults.push(`stale: ${shown}`);
    // Lets workers answer and timers fire, in the middle of whatever is going on.
    if (below(3) === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  if (!app.screen) faults.push(`crashed after ${app.lastLink}`);
  faults.push(
    ...app.notices.filter(({ text }) => /engine stopped/.test(text)).map(({ text }) => text),
  );
  return { faults, wasm: window.wasmMemory.buffer.byteLength };
}

test("10,000 random actions give no error, no stale words and no steady growth", async ({
  page,
}) => {
  test.setTimeout(900_000);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      window.wasmMemory = instance.exports.memory;
      return instance;
    };
    // A made-up pointer cannot be captured.
    Element.prototype.setPointerCapture = () => {};
  });
  const board = await openSite(page);
  const session = await page.context().newCDPSession(page);
  const rounds = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const { faults, wasm } = await board.evaluate(wander, [round, ACTIONS_A_ROUND]);
    expect(faults).toEqual([]);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize: heap } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    rounds.push({ wasm, heap, nodes });
  }
  const [early, last] = [rounds[2], rounds.at(-1)];
  const seen = JSON.stringify(rounds);
  expect(last.heap - early.heap, seen).toBeLessThan(4 << 20);
  expect(last.nodes - early.nodes, seen).toBeLessThan(10_000);
  // Wasm memory never shrinks, so it shows the peak: at most each puzzle's timeline at its budget.
  expect(last.wasm, seen).toBeLessThan(4 * (64 << 20));
  expect(page.workers().length).toBeLessThanOrEqual(1);
});
