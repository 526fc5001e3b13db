// What stands above the board in an exercise, in place of the toolbar.

import { h } from "preact";
import { button, row } from "../view/controls.js";
import { plain } from "../view/text.js";
import { showMarking } from "./marking.js";
import { handsIn, showHandIn } from "./question.js";

/** @import { App } from "../app.js" */
/** @import { AttemptResult } from "#core" */

/**
 * @param {App} app
 * @param {[heading: string, instructions: string]} exercise
 * @param {AttemptResult | undefined} result
 */
export function exerciseHeader(app, [heading, instructions], result) {
  const leave = () => app.act((screen) => screen.changeStudent());
  const { setting } = app;
  const asksId = setting === "alone" || setting === "homework";
  const controls = result
    ? [
        asksId && button(app.say("change_student", { student: result.student }), leave),
        handsIn(app) &&
          !result.score.finished &&
          button(app.say("hand_in"), () => showHandIn(app, result)),
      ]
    : [setting === "alone" && button(app.say("mark"), () => showMarking(app))];
  return h(
    "div",
    { class: "exercise-header", key: "exercise" },
    row(h("h2", {}, plain(heading)), row(controls)),
    instructions && h("p", {}, instructions),
    app.practice?.conditions && h("div", { class: "hint" }, app.practice.conditions),
  );
}
