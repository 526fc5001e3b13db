// The end of a lesson with exercises: one hand-in for them all, and its marking.

import { h, render } from "preact";
import { inBackground } from "../background.js";
import { readHandIns, results } from "../practice/marking.js";
import { saveHandIn } from "../practice/question.js";
import { connectScorm, together } from "../practice/scorm.js";
import { waiting } from "../view/notices.js";
import { marked } from "../view/text.js";

/** @import { App } from "../app.js" */

/**
 * @param {App[]} parts the boards that are exercises
 * @param {Element} section as src/lesson/page.rs writes it
 */
export function runHomework(parts, section) {
  const [app] = parts;
  const part = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (section.querySelector(name));

  const show = () => {
    const result = together(parts);
    const { answered = 0, total = 0 } = result?.score ?? {};
    const figures = {
      answered: String(answered),
      total: String(total),
      student: result?.student ?? "",
    };
    part("[role=status]").textContent = result
      ? app.say("homework_progress", figures)
      : app.say("homework_unstarted");
    part("div").hidden = !result;
    part("textarea").textContent = result?.code ?? "";
  };

  // A student gives their id once.
  document.addEventListener("result", (event) => {
    const { student } = /** @type {CustomEvent} */ (event).detail;
    for (const other of parts.filter(({ practice }) => practice?.result?.student !== student)) {
      other.run((screen) => screen.startExercise(student));
    }
    show();
  });

  part("button").addEventListener("click", () => {
    const result = together(parts);
    if (result) saveHandIn(app, result);
  });

  let marking = new AbortController();
  part("input").addEventListener("change", async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const links = parts.map(({ lastLink }) => lastLink);
    marking.abort();
    const control = new AbortController();
    marking = control;
    const text = app.say("marking");
    /** @param {number} [share] */
    const progress = (share) => render(waiting(app, { text, share, control }), part("output"));
    progress();
    try {
      const files = await readHandIns([...(input.files ?? [])]);
      const watch = { signal: control.signal, progress };
      const marks = await inBackground(app, "markHomework", [links, files], watch);
      render([h("p", {}, marked(marks.summary)), results(app, marks)], part("output"));
    } catch (error) {
      if (marking === control) render(null, part("output"));
      if (!control.signal.aborted) app.fail(error);
    }
  });

  connectScorm(parts);
  show();
}
