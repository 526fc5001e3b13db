// What stands under the board in Predict and in an exercise: the question, or the result.

import { h } from "preact";
import { useRef } from "preact/hooks";
import { copy, download } from "../files.js";
import { button, hint, row } from "../view/controls.js";
import { showDialog } from "../view/dialogs.js";
import { marked, plain } from "../view/text.js";

/** @import { App } from "../app.js" */
/** @import { AttemptResult, Practice } from "#core" */
/** @import { ComponentChild } from "preact" */

/**
 * @param {App} app
 * @param {Practice} practice
 */
function numbered(app, { question, result }) {
  const number = String(question?.number);
  const total = String(result?.score.total);
  return result ? app.say("question_of", { number, total }) : app.say("question", { number });
}

/**
 * @param {App} app
 * @param {Practice} practice
 * @returns {string} empty while there is no result to tell
 */
function summary(app, { question, result, tally }) {
  if (!tally) return result?.score.finished ? app.say("solved_by_hand") : "";
  if (question) return "";
  const [right, total] = tally.map(String);
  return tally[1] ? app.say("result", { right, total }) : app.say("nothing_to_predict");
}

/**
 * All that someone who cannot see the page needs to go on.
 * @param {App} app
 * @param {Practice} practice
 * @param {string} sentence what has just happened
 */
export function spoken(app, practice, sentence) {
  const { exercise, result, question, verdict } = practice;
  const parts = [sentence, summary(app, practice), ...(verdict ?? [])];
  if (exercise && !result?.code) return plain(exercise.join(". "));
  if (exercise && question?.number === 1) parts.unshift(exercise[1]);
  if (question) {
    const choices = question.choices.map(([, label]) => label).join("; ");
    const how = question.shape
      ? app.say("answer_as", { shape: question.shape })
      : app.say("choices_are", { choices });
    parts.push(numbered(app, practice), question.prompt, how);
  }
  return plain(parts.filter(Boolean).join(" "));
}

/**
 * One field and one button. It is not a real form, which a sandboxed frame would refuse to submit.
 * @param {object} props
 * @param {Record<string, unknown>} props.field
 * @param {string} props.action
 * @param {(typed: string) => boolean} props.submit tells whether to empty the field
 * @param {ComponentChild} [props.after]
 */
function OneFieldForm({ field, action, submit, after }) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  const send = () => {
    const input = ref.current;
    if (input && submit(input.value)) input.value = "";
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Or this same Enter would press whatever button gets the focus next.
    event.preventDefault();
    send();
  };
  const input = { ref, type: "text", autocomplete: "off", spellcheck: false, onKeyDown, ...field };
  return row(h("input", input), button(action, send, { primary: true }), after);
}

/**
 * Runs something that replaces the controls, at once, so that the next key finds the new ones.
 * @param {App} app
 * @param {(screen: import("#core").Screen) => unknown} change
 */
function proceed(app, change) {
  const worked = app.act(change) !== undefined;
  app.draw();
  return worked;
}

/**
 * @param {App} app
 * @param {NonNullable<Practice["question"]>} question
 */
function answerControls(app, { shape, choices, cell, draft }) {
  /** @param {string} answer */
  const give = (answer) => proceed(app, (screen) => screen.answer(answer));
  if (!shape) {
    const buttons = choices.map(([answer, label]) =>
      button(plain(label), () => give(answer), { key: answer }),
    );
    return h(
      "div",
      { class: "row", key: "choices", role: "group", "aria-label": app.say("your_answer") },
      buttons,
    );
  }
  const field = { "aria-label": app.say("your_answer"), placeholder: plain(shape) };
  // Marking a leaf writes the answer afresh.
  if (draft) Object.assign(field, { key: draft, defaultValue: draft });
  const after = cell && hint(app.say("or_pick"));
  return h(OneFieldForm, { key: "answer", field, action: app.say("answer"), submit: give, after });
}

/**
 * @param {App} app
 * @param {Practice} practice
 * @returns {ComponentChild}
 */
export function ask(app, practice) {
  const { exercise, result, question, tally } = practice;
  /** @param {...ComponentChild} parts */
  const box = (...parts) => h("div", { class: "ask fit", key: "ask" }, h("div", {}, ...parts));
  if (exercise && !result) {
    /** @param {string} student */
    const start = (student) => proceed(app, (screen) => screen.startExercise(student));
    const label = h("label", { for: "student" }, app.say("student"));
    const form = { field: { id: "student" }, action: app.say("start"), submit: start };
    return box(label, h(OneFieldForm, { key: "student", ...form }));
  }
  if (question) {
    const number = hint(`${numbered(app, practice)} `);
    return box(
      h("p", { class: "prompt" }, number, marked(question.prompt)),
      answerControls(app, question),
    );
  }
  // The result's place is kept for it, so that nothing moves when it comes.
  if (!summary(app, practice)) return exercise ? h("div", { class: "ask", key: "ask" }) : null;
  const again = () => proceed(app, (screen) => screen.act("step", "0"));
  const afresh = () => proceed(app, (screen) => screen.startExercise(result?.student ?? "", ""));
  const next = result
    ? [
        handsIn(app) &&
          button(app.say("hand_in"), () => showHandIn(app, result), { primary: true }),
        app.setting === "study" && button(app.say("predict_again"), afresh),
      ]
    : Boolean(tally?.[1]) && button(app.say("predict_again"), again);
  return box(h("p", { class: "prompt", key: "result" }, h("b", {}, summary(app, practice))), next);
}

/**
 * @param {App} app
 * @param {AttemptResult} result
 */
export function saveHandIn(app, { student, code }) {
  download(app, `${student.replace(/[^\p{L}\p{N}]+/gu, "-")}.answers.txt`, `${code}\n`);
}

/**
 * Whether this board's answers are handed in on their own.
 * @param {App} app
 */
export function handsIn(app) {
  return app.setting === "alone" || (app.setting === "platform" && app.host.hasAttribute("site"));
}

/**
 * @param {App} app
 * @param {AttemptResult} result
 */
export function showHandIn(app, result) {
  const { code, score } = result;
  showDialog(app, "hand-in", app.say("hand_in_title"), () => [
    !score.finished && h("p", {}, h("b", {}, app.say("hand_in_early"))),
    h(
      "label",
      { class: "block" },
      app.say("hand_in_label"),
      h("textarea", { readonly: true, rows: 4, value: code }),
    ),
    row(
      button(app.say("copy"), () => copy(app, code), { primary: true }),
      button(app.say("hand_in_file"), () => saveHandIn(app, result)),
    ),
  ]);
}
