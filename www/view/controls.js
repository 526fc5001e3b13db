// Buttons, menus and fields, including those that a puzzle asks for.

import { h } from "preact";
import { useRef } from "preact/hooks";

/** @import { App } from "../app.js" */
/** @import { Control } from "#core" */
/** @import { ComponentChild } from "preact" */

/** @param {ComponentChild[]} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {string} text */
export function hint(text) {
  return h("span", { class: "hint" }, text);
}

/**
 * A button that is never truly disabled, so that it can keep the focus.
 * @param {string} label
 * @param {() => void} run
 * @param {{ enabled?: boolean, primary?: boolean, key?: string }} [options]
 */
export function button(label, run, { enabled = true, primary = false, key = label } = {}) {
  const props = {
    key,
    class: primary ? "primary" : undefined,
    type: "button",
    "aria-disabled": !enabled,
    onClick: () => enabled && run(),
  };
  return h("button", props, label);
}

/**
 * @param {(value: string) => void} changed
 * @returns {(event: Event) => void}
 */
export function withValue(changed) {
  return ({ currentTarget }) => changed(/** @type {HTMLInputElement} */ (currentTarget).value);
}

/**
 * An input that hands its text over when the typing is done. Until then a redraw leaves the text
 * alone, unless `value` itself changes.
 * @param {{ value: string, commit(value: string): void } & Record<string, unknown>} props
 */
export function Field({ value, commit, ...props }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const before = useRef(value);
  const isTyping = value === before.current && input.current?.matches(":focus");
  before.current = value;
  const live = { ref: input, value: isTyping ? undefined : value, onChange: withValue(commit) };
  return h("input", { autocomplete: "off", spellcheck: false, ...props, ...live });
}

/**
 * @param {string} value
 * @param {[string, string][]} choices
 * @param {(value: string) => void} pick
 * @param {Record<string, unknown>} [props]
 */
export function select(value, choices, pick, props = {}) {
  const options = choices.map(([choice, label]) => h("option", { value: choice }, label));
  return h("select", { ...props, value, onChange: withValue(pick) }, options);
}

/**
 * A row of buttons of which one is pressed.
 * @param {string} label
 * @param {string} value
 * @param {[string, string][]} choices
 * @param {(value: string) => void} pick
 */
export function segments(label, value, choices, pick) {
  const buttons = choices.map(([choice, name]) => {
    const props = { key: choice, type: "button", "aria-pressed": choice === value };
    return h("button", { ...props, onClick: () => pick(choice) }, name);
  });
  return h("div", { key: label, class: "segments", role: "group", "aria-label": label }, buttons);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} toggle
 * @param {boolean} [enabled]
 */
export function checkbox(label, checked, toggle, enabled = true) {
  const props = { type: "checkbox", checked, disabled: !enabled, onChange: () => toggle(!checked) };
  return h("label", { key: label, class: "check" }, h("input", props), label);
}

/**
 * @param {string} label
 * @param {ComponentChild} field
 */
export function labelled(label, field) {
  return h("label", { key: label, class: "field" }, h("span", {}, label), field);
}

/**
 * Things folded away under a button.
 * @param {string} key
 * @param {ComponentChild} summary
 * @param {ComponentChild[]} content
 * @param {() => void} [onToggle]
 */
export function menu(key, summary, content, onToggle) {
  return h(
    "details",
    { class: "menu", key, "data-menu": key, onToggle },
    summary,
    h("div", { class: "sheet" }, content),
  );
}

/**
 * Closes the open menu, unless `spared` is in it. If the focus was inside, its button takes it.
 * @param {ShadowRoot} root
 * @param {Element} [spared]
 * @returns {boolean} whether one was closed
 */
export function closeMenus(root, spared) {
  const open = root.querySelector("details.menu[open]");
  if (!open || open.contains(spared ?? null)) return false;
  if (open.contains(root.activeElement)) open.querySelector("summary")?.focus();
  open.removeAttribute("open");
  return true;
}

/**
 * @param {App} app
 * @param {Control} control
 */
function control(app, { id, label, enabled, widget }) {
  /** @param {string} value */
  const send = (value) =>
    // A link holds the options, but a tool, a hint or a solver's result would not survive a handover.
    app.handover.defers(() => send(value)) ? undefined : app.act((screen) => screen.act(id, value));
  const field = { name: id, disabled: !enabled };
  switch (widget.kind) {
    case "button":
      return button(label, () => send(""), { enabled, primary: widget.primary, key: id });
    case "toggle":
      return checkbox(label, widget.on, (on) => send(String(on)), enabled);
    case "choice":
      if (widget.spread) return segments(label, widget.value, widget.choices, send);
      return labelled(label, select(widget.value, widget.choices, send, field));
    case "number": {
      const { min, max, value } = widget;
      const number = { type: "number", min, max, value: String(value) };
      return labelled(label, h(Field, { ...field, ...number, commit: send }));
    }
    case "field":
      return labelled(
        label,
        h(Field, { ...field, type: "text", value: widget.value, commit: send }),
      );
  }
}

/**
 * The puzzle's controls for one place.
 * @param {App} app
 * @param {Control["place"]} place
 */
export function controlsAt(app, place) {
  const wanted = app.display?.controls.filter((each) => each.place === place) ?? [];
  return wanted.map((each) => control(app, each));
}
