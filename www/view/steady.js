// What the styles cannot do alone to keep the layout still, whatever is said under the board.

/** @import { App } from "../app.js" */

/** The sizes that type may shrink to, so that a long text fits the room that it was given. */
const TYPE_SCALES = ["1", "0.92", "0.85", "0.78"];

/**
 * Gives the board the height that is left, and keeps it until the window, the mode or the algorithm
 * changes. A row of buttons that comes later makes the page longer, and not the board smaller.
 * @param {App} app
 */
export function holdBoard({ root, host, state, practice, appearance, presenting }) {
  const stage = root.querySelector(".stage");
  if (!(stage instanceof HTMLElement) || !state) return;
  const { offsetWidth, offsetHeight } = host;
  const layout = [
    [offsetWidth, offsetHeight, appearance.lang, presenting],
    [state.puzzle, state.mode, state.algorithm, stage.dataset.canvases],
    [Boolean(practice?.exercise), Boolean(practice?.result)],
    root.querySelector(".board .how-read")?.childElementCount,
  ].join();
  if (stage.dataset.heldFor === layout) return;
  delete stage.dataset.heldFor;
  stage.style.setProperty("--held", `${stage.clientHeight}px`);
  stage.dataset.heldFor = layout;
}

/**
 * The height that the element would take if nothing gave it one, or held its board.
 * @param {HTMLElement} host
 */
export function naturalHeight(host) {
  const stage = host.shadowRoot?.querySelector(".stage");
  const heldFor = stage?.getAttribute("data-held-for");
  stage?.removeAttribute("data-held-for");
  host.style.height = "auto";
  const { height } = host.getBoundingClientRect();
  host.style.height = "";
  if (heldFor) stage?.setAttribute("data-held-for", heldFor);
  return Math.ceil(height);
}

/**
 * Shrinks the type of each box of class `fit` until its text fits. Past that it scrolls.
 * @param {ShadowRoot} root
 */
export function fitText(root) {
  for (const box of root.querySelectorAll(".fit")) {
    if (!(box instanceof HTMLElement)) continue;
    const fits = TYPE_SCALES.some((scale) => {
      box.style.setProperty("--fit", scale);
      return box.scrollHeight <= box.clientHeight;
    });
    if (fits) box.removeAttribute("tabindex");
    else box.tabIndex = 0;
  }
}
