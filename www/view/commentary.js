// The words under the board: the key to its marks or a notice, and the sentence. They have a fixed
// height, so that nothing moves as they change.

import { h, render } from "preact";
import { iconButton } from "./icons.js";
import { notices } from "./notices.js";
import { marked } from "./text.js";

/** @import { App } from "../app.js" */
/** @import { Display, Screen } from "#core" */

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
      h("div", { class: "legend", role: "group", "aria-label": app.say("legend") }),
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

/**
 * Fills in the key. It follows from what was painted, and so comes after the rest of the page.
 * @param {App} app
 * @param {Screen} screen
 */
export function drawLegend({ root, stage }, screen) {
  const symbols = screen.legend(stage.canvases.length).map(({ meaning, swatch }) => {
    const picture = { "aria-hidden": true, dangerouslySetInnerHTML: { __html: swatch } };
    return h("span", { key: meaning }, h("span", picture), meaning);
  });
  const legend = root.querySelector(".legend");
  if (legend) render(symbols, legend);
}
