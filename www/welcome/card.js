// The card that greets a newcomer on the site, until they take a first step in that puzzle.

import { h } from "preact";
import { button, row } from "../view/controls.js";
import { marked } from "../view/text.js";

/** @import { App } from "../app.js" */
/** @import { Welcome } from "#core" */

/** The puzzles in which a step has been taken in this visit. */
const begun = new Set();

/** Its pictures are made once for a board, not at every redraw. */
let known = { key: "", welcome: /** @type {Welcome | undefined} */ (undefined) };

/** @param {App} app */
export function welcomeOf(app) {
  const { state, host } = app;
  if (!state || !host.hasAttribute("site") || window.parent !== window) return undefined;
  if (state.step > 0n || state.line > 0) begun.add(state.puzzle);
  if (begun.has(state.puzzle) || state.mode !== "watch" || app.presenting) return undefined;
  const key = app.appearance.lang + app.lastLink;
  if (known.key !== key) known = { key, welcome: app.screen?.welcome() };
  return known.welcome;
}

/**
 * @param {App} app
 * @param {Welcome} welcome
 */
export function welcomeBody(app, { line, idea, examples, game }) {
  /** @param {number} index */
  const open = (index) => app.navigate((screen) => screen.openExample(index));
  const play = () => (game ? open(game) : app.act((screen) => screen.act("mode", "predict")));
  const pictures = examples.map(([index, title, picture]) => {
    const thumbnail = {
      class: "thumbnail",
      "aria-hidden": true,
      dangerouslySetInnerHTML: { __html: picture },
    };
    const props = { class: "entry", type: "button", onClick: () => open(index) };
    return h(
      "li",
      {},
      h("button", props, h("span", thumbnail), h("span", { class: "label" }, title)),
    );
  });
  return h(
    "div",
    { class: "scroller welcome", tabindex: 0, role: "group", "aria-label": app.say("welcome") },
    h("p", {}, h("b", {}, line)),
    h("p", {}, marked(idea)),
    row(button(app.say(game ? "welcome_play" : "welcome_predict"), play)),
    h("ol", { class: "entries gallery", "aria-label": app.say("examples") }, pictures),
  );
}
