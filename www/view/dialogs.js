// The dialog frame, and the small dialogs: Open, Keys, and text to copy by hand.

import { createRef, h } from "preact";
import { openFile, saveAs } from "../files.js";
import { HowRead } from "../reading/how-read.js";
import { button, closeMenus, hint, row } from "./controls.js";
import { iconButton } from "./icons.js";
import { notices } from "./notices.js";

/** @import { App } from "../app.js" */
/** @import { ComponentChild } from "preact" */

/**
 * @param {App} app
 * @param {string} name a class for its styles
 * @param {string} title
 * @param {() => ComponentChild[]} body called at each redraw
 */
export function showDialog(app, name, title, body) {
  app.player.pause();
  closeMenus(app.root);
  app.notices = [];
  app.dialog = { name, title, body };
  app.redraw();
}

/** @param {App} app */
export function closeDialog(app) {
  // The browser's own closing gives the focus back to where it was.
  app.root.querySelector("dialog")?.close();
  if (!app.root.activeElement && app.dialog) app.stage.focus();
  app.dialog = undefined;
  app.redraw();
}

/** @param {App} app */
export function dialog(app) {
  if (!app.dialog) return null;
  const shown = app.dialog;
  const props = {
    class: shown.name,
    "aria-labelledby": "dialog-title",
    /** @param {Event} event */
    onCancel(event) {
      // A file picker's own `cancel` bubbles up to here.
      if (event.target === event.currentTarget) closeDialog(app);
    },
    /** @param {HTMLDialogElement | null} element */
    ref(element) {
      if (element && !element.open) element.showModal();
    },
  };
  const close = iconButton("close", app.say("close"), () => closeDialog(app));
  return h(
    "dialog",
    props,
    h("div", { class: "head" }, h("h2", { id: "dialog-title" }, shown.title), close),
    h("div", { class: "body", key: shown.name }, shown.body()),
    notices(app, "dialog"),
    ["open", "check-trace"].includes(shown.name) && h(HowRead, { app }),
  );
}

/**
 * For when the clipboard or downloads are blocked.
 * @param {App} app
 * @param {string} title
 * @param {string} text
 */
export function showText(app, title, text) {
  showDialog(app, "text", title, () => [selectable(app.say("copy_by_hand"), text, 12)]);
}

/**
 * For when downloads are blocked.
 * @param {App} app
 * @param {string} name
 * @param {string} address a `data:` address
 */
export function showPicture(app, name, address) {
  showDialog(app, "picture", name, () => [
    h("img", { src: address, alt: name }),
    selectable(app.say("save_picture"), address, 3),
  ]);
}

/**
 * @param {string} label
 * @param {string} text
 * @param {number} rows
 */
function selectable(label, text, rows) {
  const onFocus = (/** @type {Event} */ { currentTarget }) =>
    /** @type {HTMLTextAreaElement} */ (currentTarget).select();
  return h(
    "label",
    { class: "block" },
    label,
    h("textarea", { readonly: true, rows, value: text, onFocus }),
  );
}

/**
 * A button that asks for files.
 * @param {string} label
 * @param {(files: File[]) => void} chosen
 * @param {boolean} [multiple]
 */
export function fileButton(label, chosen, multiple = false) {
  /** @param {Event} event */
  const onChange = ({ currentTarget }) => {
    const input = /** @type {HTMLInputElement} */ (currentTarget);
    const files = [...(input.files ?? [])];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    if (files.length > 0) chosen(files);
  };
  return h(
    "label",
    { class: "button" },
    label,
    h("input", { class: "unseen", type: "file", multiple, onChange }),
  );
}

/** @param {App} app */
export function showOpen(app) {
  if (app.handover.defers(() => showOpen(app))) return;
  /** @param {File | string} file */
  const open = async (file) => (await openFile(app, file)) && closeDialog(app);
  const area = createRef();
  const openTyped = () => open(area.current.value);
  /** @param {number} index */
  const openExample = (index) =>
    app.navigate((screen) => screen.openExample(index)) && closeDialog(app);
  showDialog(app, "open", app.say("open_title"), () => [
    row(
      fileButton(app.say("choose_file"), ([file]) => open(file)),
      hint(app.say("drop_hint")),
    ),
    h(
      "label",
      { class: "block" },
      app.say("paste_label"),
      h("textarea", { ref: area, rows: 7, wrap: "off", spellcheck: false }),
    ),
    row(button(app.say("open_text"), openTyped, { primary: true })),
    h("h3", {}, app.say("examples")),
    row(app.puzzleInfo?.examples.map((title, index) => button(title, () => openExample(index)))),
    h("h3", {}, app.say("save_as")),
    row(app.puzzleInfo?.formats.map(({ name, title }) => button(title, () => saveAs(app, name)))),
  ]);
}

/** @param {App} app */
export function showKeys(app) {
  const inTime = [
    [app.say("keys_play"), app.say("keys_play_does")],
    ["← →, Page Up, Page Down", app.say("keys_step_does")],
    ["↑ ↓", app.say("keys_line_does")],
    ["Home, End", app.say("keys_ends_does")],
  ];
  const keys = [
    ...(app.display?.keys ?? []),
    ...(app.state?.hasTransport ? inTime : []),
    ["Enter", app.say("keys_cursor_does")],
    [app.say("keys_arrows"), app.say("keys_arrows_does")],
    ["+ − 0", app.say("keys_zoom_does")],
    ["Ctrl+Z, Ctrl+Y", app.say("keys_undo_does")],
  ];
  const rows = keys.flatMap(([key, does]) => [h("dt", {}, key), h("dd", {}, does)]);
  showDialog(app, "keys", app.say("keys"), () => [h("dl", {}, rows)]);
}
