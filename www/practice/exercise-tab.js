// The Share dialog's tab that makes an exercise of the board.

import { h } from "preact";
import { inBackground } from "../background.js";
import { isRefusal } from "../core.js";
import { baseField, Copyable } from "../share/parts.js";
import { button, checkbox, labelled, row, segments, withValue } from "../view/controls.js";

/** @import { Screen } from "#core" */
/** @import { Sharing } from "../share/sharing.js" */
/** @import { ComponentChild } from "preact" */

/**
 * The exercise's settings, as the user has left them.
 * @param {Sharing} sharing
 */
function settingsOf(sharing) {
  const { state } = sharing.app;
  const initial = {
    instructions: "",
    task: state?.mode === "play" && sharing.app.screen?.canBeSolvedByHand() ? "solve" : "predict",
    from: String(state?.outcome ? 0 : state?.step),
    questions: "10",
    hints: "true",
    personal: "false",
  };
  const chosen = Object.entries(initial).map(([name, value]) => [name, sharing.field(name, value)]);
  return /** @type {typeof initial} */ (Object.fromEntries(chosen));
}

/**
 * @param {Sharing} sharing
 * @returns {ComponentChild[]}
 */
export function exerciseTab(sharing) {
  const { app } = sharing;
  const { screen } = app;
  if (!screen) return [];
  const settings = settingsOf(sharing);
  /** @param {string} name */
  const set = (name) => (/** @type {unknown} */ value) => sharing.setField(name, String(value));
  /**
   * @param {string} label
   * @param {"from" | "questions"} name
   */
  const number = (label, name) =>
    labelled(
      label,
      h("input", { type: "number", min: 0, value: settings[name], onInput: withValue(set(name)) }),
    );
  /**
   * @param {string} label
   * @param {string} name
   */
  const area = (label, name) => {
    const props = { rows: 2, value: sharing.field(name, ""), onInput: withValue(set(name)) };
    return h("label", { class: "block", key: name }, label, h("textarea", props));
  };
  /** @type {[string, string][]} */
  const tasks = [
    ["predict", app.say("exercise_predict")],
    ["solve", app.say("exercise_solve")],
  ];
  const range = [
    number(app.say("exercise_from"), "from"),
    number(app.say("exercise_questions"), "questions"),
  ];
  return [
    area(app.say("exercise_instructions"), "instructions"),
    screen.canBeSolvedByHand() &&
      segments(app.say("exercise_task"), settings.task, tasks, set("task")),
    settings.task === "predict" && row(range),
    checkbox(app.say("exercise_hints"), settings.hints === "true", set("hints")),
    checkbox(app.say("exercise_personal"), settings.personal === "true", set("personal")),
    settings.personal === "true" && area(app.say("exercise_students"), "students"),
    handOuts(sharing, screen, [
      ...Object.entries(settings).flat(),
      "title",
      sharing.field("title", sharing.title),
    ]),
    h("p", { class: "hint" }, app.say("exercise_caveat")),
  ];
}

/**
 * The ways in which the exercise can travel, or why it cannot be set.
 * @param {Sharing} sharing
 * @param {Screen} screen
 * @param {string[]} settings
 * @returns {ComponentChild[]}
 */
function handOuts(sharing, screen, settings) {
  const { app } = sharing;
  try {
    // Setting it runs the algorithm, and the dialog is redrawn often.
    const wanted = JSON.stringify(settings);
    if (wanted !== sharing.exerciseSettings) sharing.exerciseLink = screen.exerciseLink(settings);
    sharing.exerciseSettings = wanted;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [h("div", { class: "notice error", role: "alert" }, h("p", {}, error.message))];
  }
  const link = sharing.exerciseLink;
  const stem = `${sharing.stem}-exercise`;
  const saveFile = () => sharing.saveOneFile(link, `${stem}.html`);
  /** @type {Parameters<Sharing["save"]>[1]} */
  const worksheet = (signal, progress) =>
    inBackground(app, "worksheet", [link, sharing.field("students", "")], { signal, progress });
  const scorm = async () => {
    const zip = screen.scormPackage(settings, await sharing.page(link));
    return new Blob([/** @type {BlobPart} */ (zip)], { type: "application/zip" });
  };
  const { address, warnings } = sharing.publish(link);
  return [
    row(
      button(app.say("exercise_file"), saveFile),
      button(app.say("exercise_worksheet"), () =>
        sharing.save(`${stem}-worksheet.html`, worksheet),
      ),
      button(app.say("exercise_scorm"), () => sharing.save(`${stem}-scorm.zip`, scorm)),
    ),
    address && h(Copyable, { app, label: app.say("exercise_link"), text: address, rows: 2 }),
    baseField(sharing, warnings, saveFile),
  ];
}
