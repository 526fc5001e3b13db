// The Share dialog's tab in which a teacher writes a lesson around the boards on show.

import { h } from "preact";
import { Lesson } from "#core";
import { runtime } from "../core.js";
import { download } from "../files.js";
import { store, stored } from "../storage.js";
import { button, hint, row, withValue } from "../view/controls.js";

/** @import { Sharing } from "../share/sharing.js" */
/** @import { ComponentChild } from "preact" */

const DRAFT = "lesson/draft";

const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);

/**
 * @param {Sharing} sharing
 * @returns {ComponentChild[]}
 */
export function lessonTab(sharing) {
  const { app } = sharing;
  const text = sharing.field("lesson", stored(DRAFT) ?? `${app.say("lesson_start")}\n`);
  /** @param {string} draft */
  const write = (draft) => {
    store(DRAFT, draft);
    sharing.setField("lesson", draft);
  };
  /** @param {string} attributes */
  const add = (attributes) => {
    let number = 1;
    while (text.includes(`id="board${number}"`)) number++;
    const first = `id="board${number}"${attributes}`;
    write(`${text.trimEnd()}\n\n\`\`\`stepboard\n${first}\n${sharing.link}\n\`\`\`\n\n`);
  };
  const task = app.state?.mode === "play" ? "solve" : "predict";

  /**
   * @param {string} label
   * @param {string} name
   * @param {string} type
   * @param {(lesson: Lesson, script: string) => string | Uint8Array} build
   */
  const product = (label, name, type, build) =>
    button(label, () =>
      sharing.save(name, async () => {
        const script = await runtime.assets.script();
        const lesson = new Lesson(bytesOf(text), sharing.lang);
        try {
          return new Blob([/** @type {BlobPart} */ (build(lesson, script))], { type });
        } finally {
          lesson.free();
        }
      }),
    );
  const students = bytesOf(sharing.field("students", ""));

  const area = h("textarea", {
    rows: 12,
    value: text,
    spellcheck: false,
    onInput: withValue(write),
  });
  return [
    row(
      button(app.say("lesson_add_board"), () => add(""), { primary: true }),
      button(app.say("lesson_add_exercise"), () =>
        add(app.practice?.exercise ? "" : ` task="${task}"`),
      ),
    ),
    h("label", { class: "block" }, app.say("lesson_text"), area),
    hint(app.say("lesson_hint")),
    row(
      product(app.say("exercise_file"), "lesson.html", "text/html", (it, script) =>
        it.page(script),
      ),
      product(app.say("exercise_worksheet"), "lesson-worksheet.html", "text/html", (it) =>
        it.worksheet(students),
      ),
      product(app.say("exercise_scorm"), "lesson-scorm.zip", "application/zip", (it, script) =>
        it.scormPackage(script),
      ),
      button(app.say("lesson_save"), () => download(app, "lesson.md", text, "text/markdown")),
    ),
  ];
}
