// What the site does as the content of an iframe: it tells its host its height and its step, and
// obeys the host's messages, reveal.js's among them.

import { naturalHeight } from "./view/steady.js";

/** @import { StepBoard } from "./element.js" */

/** @param {StepBoard} board */
export function runIframe(board) {
  if (window.parent === window) return;
  obeyParent(board);
  board.ready.then(() => {
    reportHeight(board);
    const place = () => ({ step: String(board.step), text: board.describe() });
    board.addEventListener("step", () => tell({ subject: "stepboard.step", ...place() }));
    board.addEventListener("finish", (event) => {
      const { status } = /** @type {CustomEvent} */ (event).detail;
      tell({ subject: "stepboard.finish", ...place(), status });
    });
    board.addEventListener("result", (event) => {
      tell({ subject: "stepboard.result", .../** @type {CustomEvent} */ (event).detail });
    });
    tell({ subject: "stepboard.ready", ...place() });
  });
}

/**
 * Any page may be the host, and is told only what it already shows.
 * @param {object} message
 */
function tell(message) {
  window.parent.postMessage(message, "*");
}

/** @param {StepBoard} board */
function obeyParent(board) {
  const slide = followSlide(board);
  /** @type {Record<string, (message: { step?: unknown }) => unknown>} */
  const commands = {
    "stepboard.seek": ({ step }) => isStep(step) && board.seek(step),
    "stepboard.next": () => board.next(),
    "stepboard.previous": () => board.previous(),
    "stepboard.play": () => board.play(),
    "stepboard.pause": () => board.pause(),
    "slide:start": slide.start,
    "slide:stop": slide.stop,
  };
  addEventListener("message", async ({ source, data }) => {
    const subject = typeof data === "string" ? data : data?.subject;
    if (source !== window.parent || typeof subject !== "string") return;
    await board.ready;
    if (Object.hasOwn(commands, subject)) commands[subject](data);
  });
}

/**
 * @param {unknown} step
 * @returns {step is bigint | number | string}
 */
function isStep(step) {
  return typeof step === "string"
    ? /^-?\d+$/.test(step)
    : ["number", "bigint"].includes(typeof step);
}

/**
 * Leaving a slide pauses its board, and coming back lets it play on.
 * @param {StepBoard} board
 */
function followSlide(board) {
  const opensAt = /[?&]step=(\d+)/.exec(board.getAttribute("link") ?? "")?.[1] ?? 0;
  let visited = false;
  let wasPlaying = false;
  return {
    async start() {
      const playsAtFirst = !visited && board.app?.appearance.autoplay;
      visited = true;
      // A slide that waits its turn may be transparent rather than hidden, and have played already.
      if (playsAtFirst) await board.seek(opensAt);
      if (playsAtFirst || wasPlaying) board.play();
      wasPlaying = false;
    },
    stop() {
      wasPlaying ||= board.app?.player.playing ?? false;
      board.pause();
    },
  };
}

/**
 * Reports the height that the board would take at this width, whatever height it has been given.
 * @param {StepBoard} board
 */
function reportHeight(board) {
  let reported = 0;
  let layout = "";
  let firstStep = 0n;
  let frame = 0;
  const measure = () => {
    frame = 0;
    const height = naturalHeight(board);
    const { puzzle, algorithm, mode } = board.app?.state ?? {};
    const now = [innerWidth, puzzle, algorithm, mode].join();
    if (now !== layout) [layout, firstStep] = [now, board.step];
    // While stepping it only grows, so that the host's page does not jump up and down.
    const stepped = board.step !== firstStep;
    if (height === 0 || height === reported || (height < reported && stepped)) return;
    reported = height;
    tell({ subject: "stepboard.height", height });
    tell({ subject: "lti.frameResize", height });
  };
  const measureSoon = () => {
    if (!frame) frame = requestAnimationFrame(measure);
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["open", "class", "style"] };
  if (board.shadowRoot) new MutationObserver(measureSoon).observe(board.shadowRoot, changes);
  addEventListener("resize", measureSoon);
  measure();
}
