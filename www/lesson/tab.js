// The Share dialog's tab in which a teacher writes a lesson around the boards on show.

import { h } from "preact";
import { inBackground } from "../background.js";
import { runtime } from "../core.js";
import { download } from "../files.js";
import { store, stored } from "../storage.js";
import { button, hint, row, withValue } from "../view/controls.js";

/** @import { Sharing } from "../share/sharing.js" */
/** @import { ComponentChild } from "preact" */

const DRAFT = "lesson/draft";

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
   * @param {"page" | "worksheet" | "scormPackage"} kind
   */
  const product = (label, name, kind) =>
    button(label, () =>
      sharing.save(name, async (signal, progress) => {
        const given =
          kind === "worksheet" ? sharing.field("students", "") : await runtime.assets.script();
        return inBackground(app, "lesson", [text, kind, given], { signal, progress });
      }),
    );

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
      product(app.say("exercise_file"), "lesson.html", "page"),
      product(app.say("exercise_worksheet"), "lesson-worksheet.html", "worksheet"),
      product(app.say("exercise_scorm"), "lesson-scorm.zip", "scormPackage"),
      button(app.say("lesson_save"), () => download(app, "lesson.md", text, "text/markdown")),
    ),
  ];
}
