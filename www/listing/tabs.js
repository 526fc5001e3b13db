// The row above the pseudocode: a tab for each real language, and what can be done with a program.

import { h } from "preact";
import { copy } from "../files.js";
import { showEditor } from "../run/page/dialog.js";
import { button } from "../view/controls.js";

/** @import { App } from "../app.js" */
/** @import { Body } from "#core" */

/**
 * @param {App} app
 * @param {Body} body what the panel shows
 */
export function listingTabs(app, body) {
  const languages = app.screen?.codeLanguages();
  if (!languages?.all.length) return null;
  const { all, shown = "pseudocode" } = languages;
  const tabs = [["pseudocode", app.say("share_code")], ...all].map(([name, title]) => {
    const onClick = () => {
      // Where panels share a card, this one stays open on the way back to the pseudocode.
      if (app.tab !== null) app.tab ||= "code";
      app.run((screen) => screen.configure(["code", name]));
    };
    const current = name === shown ? "true" : undefined;
    return h("button", { class: "tab", type: "button", "aria-current": current, onClick }, title);
  });
  const tools = body.kind === "source" && [
    button(app.say("copy"), () => copy(app, body.text)),
    !app.practice?.exercise &&
      button(app.say("run_edit"), () => showEditor(app, { language: shown, source: body.text })),
  ];
  return h(
    "div",
    { class: "listing-bar" },
    h("div", { class: "tabs", role: "group", "aria-label": app.say("code_language") }, tabs),
    tools && h("div", { class: "hint" }, tools),
  );
}
