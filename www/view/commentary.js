// The words under the board: the key to its marks or a notice, and the sentence. They have a fixed
// height, so that nothing moves as they change.

import { h } from "preact";
import { iconButton } from "./icons.js";
import { notices } from "./notices.js";
import { marked } from "./text.js";

/** @import { App } from "../app.js" */
/** @import { Display } from "#core" */

/**
 * @param {App} app
 * @param {Display} display
 */
export function commentary(app, { sentence, captions }) {
  const said =
    captions.length > 1
      ? captions.map((each) =>
          h("p", {}, h("span", { class: "hint" }, each.title), " ", marked(each.sentence)),
        )
      : h("p", {}, marked(sentence));
  return h(
    "div",
    { class: "commentary", key: "commentary", style: { "--boards": captions.length } },
    h(
      "div",
      { class: "fit" },
      notices(app, "board"),
      h("div", { class: "legend" }),
      h("div", { class: "sentence" }, said),
    ),
    h(
      "div",
      { class: "zoom" },
      iconButton("plus", app.say("zoom_in"), () => app.stage.zoom(2)),
      iconButton("minus", app.say("zoom_out"), () => app.stage.zoom(0.5)),
      iconButton("fit", app.say("zoom_fit"), () => app.stage.zoom(0)),
    ),
  );
}
