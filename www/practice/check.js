// Check my trace: what a student's own program printed, against the algorithm's steps.

import { h } from "preact";
import { inBackground, waitFor } from "../background.js";
import { readFile } from "../files.js";
import { button, row, withValue } from "../view/controls.js";
import { closeDialog, fileButton, showDialog } from "../view/dialogs.js";

/** @import { App } from "../app.js" */

/**
 * What was last pasted on each board, so that it can be mended and checked again.
 * @type {WeakMap<App, string>}
 */
const drafts = new WeakMap();

/** @param {App} app */
export function showCheck(app) {
  if (app.handover.defers(() => showCheck(app))) return;
  /** @param {Uint8Array} printed */
  const check = async (printed) => {
    const link = app.screen?.link() ?? "";
    const checked = await waitFor(app, app.say("checking"), (watch) =>
      inBackground(app, "checkTrace", [link, printed], watch),
    );
    if (checked && app.act((screen) => screen.check(printed, checked.result))) closeDialog(app);
  };
  /** @param {File[]} files */
  const checkFile = ([file]) =>
    readFile(app, file).then(
      ({ bytes }) => check(bytes),
      (error) => app.fail(error),
    );
  const checkTyped = () => check(new TextEncoder().encode(drafts.get(app) ?? ""));
  const onInput = withValue((typed) => drafts.set(app, typed));
  showDialog(app, "check-trace", app.say("check_title"), () => [
    h(
      "label",
      { class: "block" },
      app.say("check_label"),
      h("textarea", { rows: 10, spellcheck: false, value: drafts.get(app) ?? "", onInput }),
    ),
    row(
      button(app.say("check_run"), checkTyped, { primary: true }),
      fileButton(app.say("choose_file"), checkFile),
    ),
  ]);
}
