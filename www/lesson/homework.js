// The end of a lesson with exercises: one hand-in for them all, and its marking.

import { h, render } from "preact";
import { markHomework } from "#core";
import { readHandIns, results } from "../practice/marking.js";
import { saveHandIn } from "../practice/question.js";
import { connectScorm, together } from "../practice/scorm.js";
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

  part("input").addEventListener("change", async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    const [names, contents] = [files.map(({ name }) => name), await readHandIns(files)];
    const links = parts.map(({ lastLink }) => lastLink);
    const marks = app.run(() => markHomework(app.appearance.lang, links, names, contents));
    if (marks) render([h("p", {}, marked(marks.summary)), results(app, marks)], part("output"));
  });

  connectScorm(parts);
  show();
}
