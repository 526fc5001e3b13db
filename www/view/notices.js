// Errors and notes, shown in place.

import { h } from "preact";
import { button } from "./controls.js";
import { iconButton } from "./icons.js";
import { marked } from "./text.js";

/** @import { App } from "../app.js" */

/**
 * The notices, if `place` is what the user is looking at: a dialog, the options or the board.
 * @param {App} app
 * @param {"dialog" | "options" | "board"} place
 */
export function notices(app, place) {
  const inOptions = app.root.querySelector("[data-menu=options][open]") !== null;
  const looking = app.dialog ? "dialog" : inOptions ? "options" : "board";
  if (place !== looking) return null;
  const shown = app.notices.map((notice) => {
    const { text, error, action } = notice;
    const dismiss = () => {
      app.notices = app.notices.filter((other) => other !== notice);
      app.redraw();
    };
    return h(
      "div",
      { key: text, class: error ? "notice error" : "notice", role: error ? "alert" : undefined },
      h("p", {}, marked(text)),
      action && button(action.label, action.run),
      app.screen && iconButton("close", app.say("dismiss"), dismiss),
    );
  });
  return h(
    "div",
    { class: "notices", "aria-live": "polite" },
    app.wait?.isShown && waiting(app, app.wait),
    shown.reverse(),
  );
}

/**
 * @param {App} app
 * @param {import("../background.js").Wait} wait
 */
export function waiting(app, { text, share, control }) {
  return h(
    "div",
    { key: "wait", class: "notice" },
    h("p", {}, text),
    h("progress", { value: share, "aria-label": text, "aria-live": "off" }),
    button(app.say("run_stop"), () => control.abort()),
  );
}
