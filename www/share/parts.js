// Pieces that the tabs of the Share dialog have in common.

import { h } from "preact";
import { useRef } from "preact/hooks";
import { button, row, withValue } from "../view/controls.js";
import { defaultBase } from "./base.js";

/** @import { ComponentChild } from "preact" */
/** @import { App } from "../app.js" */
/** @import { Sharing } from "./sharing.js" */

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} typed
 * @param {Record<string, unknown>} [props]
 */
export function textField(label, value, typed, props = {}) {
  const input = { type: "text", spellcheck: false, value, onInput: withValue(typed), ...props };
  return h("label", { key: label, class: "block" }, label, h("input", input));
}

/**
 * Text with a Copy button. Where the clipboard is blocked, the button selects the text.
 * @param {{ app: App, label: string, text: string, rows: number }} props
 */
export function Copyable({ app, label, text, rows }) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const selectAll = () => area.current?.select();
  const copy = async () => {
    app.notices = [];
    try {
      await navigator.clipboard.writeText(text);
      app.notify({ text: app.say("copied") });
    } catch {
      area.current?.focus();
      selectAll();
      app.notify({ text: app.say("share_selected") });
    }
  };
  const props = { ref: area, readonly: true, rows, value: text, onFocus: selectAll };
  return [
    h("label", { class: "block" }, label, h("textarea", props)),
    row(button(app.say("copy"), copy, { primary: true })),
  ];
}

/**
 * Why a link may not reach others, and the two ways round: one file, or another address.
 * @param {Sharing} sharing
 * @param {string[]} warnings
 * @param {() => void} saveFile
 * @returns {ComponentChild[]}
 */
export function baseField(sharing, warnings, saveFile = () => sharing.saveOneFile()) {
  const { app } = sharing;
  /** @param {string} base */
  const typed = (base) => {
    sharing.base = base;
  };
  const placeholder = defaultBase(app).base;
  return [
    textField(app.say("share_base"), sharing.givenBase, typed, { placeholder, inputmode: "url" }),
    h(
      "div",
      { class: "warnings", "aria-live": "polite" },
      warnings.map((warning) => h("p", {}, warning)),
      warnings.length > 0 && button(app.say("share_file"), saveFile),
    ),
  ];
}
