import { setTimeout } from "node:timers/promises";

/** Chromium goes on working on every core for most of a second after a window opens or closes. */
export const settled = () => setTimeout(1500);

/** A blank page in a new profile, once the browser is idle. */
export async function freshPage(browser, options) {
  const page = await browser.newPage(options);
  await settled();
  return page;
}

/** Runs in the page: waits until the board has left its first core. */
export const onWholeCore = (element) => element.ready.then(() => element.app.handover.done());

/** Runs in the page: notes the first animation frame that finds paint on the board's canvas. */
export function watchForPaint() {
  window.firstDraw = new Promise((resolve) => {
    const look = () => {
      const now = performance.now();
      const canvas = document.querySelector("step-board")?.shadowRoot?.querySelector("canvas");
      const middle = canvas?.width && [0, canvas.height >> 1, canvas.width, 1];
      const row = middle && canvas.getContext("2d").getImageData(...middle).data;
      if (row && new Set(new Uint32Array(row.buffer)).size > 2) resolve(now);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}
