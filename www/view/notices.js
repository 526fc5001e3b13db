// Errors and notes, shown in place.

import { h } from "preact";
import { button } from "./controls.js";
import { iconButton } from "./icons.js";
import { marked } from "./text.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function notices(app) {
  const shown = app.notices.map((notice) => {
    const { text, error, action } = notice;
    const dismiss = () => {
      app.notices = app.notices.filter((other) => other !== notice);
      app.stage.focus();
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
  return h("div", { class: "notices", "aria-live": "polite" }, shown);
}
