import { h } from "preact";

const PATHS = {
  start: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M11.5 3v10L4 8z",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M4.5 3v10L12 8z",
  end: "M11 3h2v10h-2zM3 3v10l7-5z",
  up: "M3 11h10L8 4z",
  down: "M3 5h10l-5 7z",
  more: "M2 6.5h3v3H2zM6.5 6.5h3v3h-3zM11 6.5h3v3h-3z",
  close: "M4 2.9 8 6.9l4-4L13.1 4l-4 4 4 4-1.1 1.1-4-4-4 4L2.9 12l4-4-4-4z",
  bin: "M6 1.5h4V3h3.5v1.5h-11V3H6zM3.5 5.5h9l-.7 9H4.2z",
  undo: "M6 2v3h3.5a4.5 4.5 0 0 1 0 9H5v-2h4.5a2.5 2.5 0 0 0 0-5H6v3L1.5 6z",
  plus: "M7 3h2v4h4v2H9v4H7V9H3V7h4z",
  minus: "M3 7h10v2H3z",
  fit: "M2 2h5v2H4v3H2zM9 2h5v5h-2V4H9zM2 9h2v3h3v2H2zM12 9h2v5H9v-2h3z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const path = h("path", { d: PATHS[name] });
  return h("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true }, path);
}

/**
 * A button that shows only an icon. It is never truly disabled, so that it can keep the focus.
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {() => void} run
 * @param {boolean} [enabled]
 */
export function iconButton(name, label, run, enabled = true) {
  const props = { key: name, type: "button", "aria-label": label, title: label };
  return h(
    "button",
    { class: "square", ...props, "aria-disabled": !enabled, onClick: () => enabled && run() },
    icon(name),
  );
}
