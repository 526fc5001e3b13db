// How it was read: the user's text with the lines that were used, and a legend to correct.

import { h } from "preact";
import { useState } from "preact/hooks";
import { button, hint, row, select } from "../view/controls.js";
import { closeDialog } from "../view/dialogs.js";
import { iconButton } from "../view/icons.js";

/** @import { App } from "../app.js" */
/** @import { HowRead as Shown } from "#core" */

/**
 * Folded until it is asked for, unless the text was refused. A dialog shows only a refusal.
 * @param {{ app: App }} props
 */
export function HowRead({ app }) {
  const [isAsked, setAsked] = useState(false);
  const isRefused = app.screen?.howRead(false)?.isRefused;
  const isOpen = isAsked || Boolean(isRefused);
  const shown = app.screen?.howRead(isOpen);
  if (!shown || (app.dialog && !isRefused)) return null;
  /** @param {string} legend */
  const correct = (legend) => {
    setAsked(true);
    if (app.navigate((screen) => screen.correctReading(legend)) && app.dialog) closeDialog(app);
  };
  const dismiss = () => {
    app.run((screen) => screen.dismissReading());
    app.stage.focus();
  };
  const onClick = () => {
    setAsked(!isOpen);
    // The board makes room, so that it can be seen to follow the legend.
    app.redraw();
  };
  const toggle = { type: "button", "aria-expanded": isOpen, onClick };
  const choices = shown.choices.map(([legend, words]) => button(words, () => correct(legend)));
  return h(
    "section",
    { class: "how-read", "aria-label": app.say("reading_title") },
    h(
      "div",
      { class: "head" },
      h("button", toggle, app.say("reading_title")),
      hint(shown.summary),
      !app.dialog && iconButton("close", app.say("dismiss"), dismiss),
    ),
    choices.length > 0 && row(h("strong", {}, app.say("reading_which")), choices),
    isOpen && h("div", { class: "parts" }, legend(app, shown, correct), lines(app, shown)),
  );
}

/**
 * @param {App} app
 * @param {Shown} shown
 * @param {(legend: string) => void} correct
 */
function legend(app, { legend, meanings }, correct) {
  const entries = legend.map(([symbol, name, title]) => {
    const [written, label] =
      symbol === " " ? ["space", app.say("reading_space")] : [symbol, symbol];
    /** @type {[string, string][]} */
    const offered = meanings.some(([own]) => own === name)
      ? meanings
      : [[name, title], ...meanings];
    const pick = (/** @type {string} */ meaning) => correct(`${written}=${meaning}`);
    const props = { "aria-label": app.say("reading_symbol", { symbol: label }) };
    return h("label", { key: symbol }, h("code", {}, label), select(name, offered, pick, props));
  });
  return entries.length > 0 && h("div", { class: "symbols" }, entries);
}

/**
 * @param {App} app
 * @param {Shown} shown
 */
function lines(app, { lines }) {
  const items = lines.map(([number, text, isUsed]) =>
    h(
      "li",
      { key: number, class: isUsed ? "used" : undefined },
      h("span", { class: "number" }, number),
      isUsed && h("span", { class: "unseen" }, app.say("reading_used")),
      text,
    ),
  );
  return h("ol", { tabindex: 0, "aria-label": app.say("reading_lines") }, items);
}
