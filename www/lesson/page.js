// A lesson's page: phrases that drive its boards, and the reader's progress.

import { store, stored } from "../storage.js";
import { runHomework } from "./homework.js";

/** @import { StepBoard } from "../element.js" */

/** Who does the exercises of a lesson that is not handed in. */
const READER = "reader";

/** @param {string} address */
const progressKey = (address) => `lesson/${new URL(address).pathname}`;

/** @param {MouseEvent} event */
function drive(event) {
  const phrase = /** @type {Element} */ (event.target).closest("a[data-link]");
  if (!(phrase instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const board = document.getElementById(decodeURIComponent(phrase.hash.slice(1)));
  board?.setAttribute("link", phrase.dataset.link ?? "");
  const glides = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  board?.scrollIntoView({ block: "nearest", behavior: glides ? "smooth" : "auto" });
}

/** Marks each link to a lesson that has been finished with its score. */
function showProgress() {
  for (const link of document.querySelectorAll("main a[href$='.html']")) {
    const score = link instanceof HTMLAnchorElement && stored(progressKey(link.href));
    if (score) link.dataset.score = score;
  }
}

export async function runLesson() {
  document.addEventListener("click", drive);
  addEventListener("pageshow", showProgress);
  showProgress();

  const boards = /** @type {StepBoard[]} */ ([...document.querySelectorAll("step-board")]);
  await Promise.all(boards.map((board) => board.ready));
  const parts = boards.flatMap(({ app }) => (app?.practice?.exercise ? [app] : []));
  if (parts.length === 0) return;

  document.addEventListener("result", () => {
    const scores = parts.map((app) => app.practice?.result?.score);
    if (!scores.every((score) => score?.finished)) return;
    /** @param {"right" | "total"} figure */
    const sum = (figure) => scores.reduce((sum, score) => sum + (score?.[figure] ?? 0), 0);
    store(progressKey(location.href), `${sum("right")}/${sum("total")}`);
  });

  const handIn = document.querySelector(".hand-in");
  for (const app of parts) {
    app.setting = handIn ? "homework" : "study";
    app.run((screen) => handIn || app.practice?.result || screen.startExercise(READER));
  }
  if (handIn) runHomework(parts, handIn);
}
