// Presses that were not meant for what is now under the pointer: the second of a double click, when
// the first has put something else there, and one that only closes a menu.

import { closeMenus } from "../view/controls.js";

/** @import { App } from "../app.js" */

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 16;
const CONTROLS = "button, summary, label, select, input, a, canvas";

/**
 * @typedef {object} Press
 * @property {PointerEvent} event
 * @property {Element | null} control
 * @property {string} meaning what the control said, and which question was waiting
 */

export class StrayPresses {
  /** Whether the press under way is to be ignored. */
  isStray = false;
  /** @type {Press | undefined} */
  #last;
  /** Whether the press under way is on something else than the last. */
  #isOther = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { root, signal } = app;
    const early = { signal, capture: true };
    root.addEventListener("pointerdown", (event) => this.#pressed(event), early);
    root.addEventListener("mousedown", (event) => this.#counted(event), early);
    root.addEventListener("click", (event) => this.#clicked(event), early);
  }

  /** @param {Event} event */
  #pressed(event) {
    if (!(event instanceof PointerEvent && event.target instanceof Element)) return;
    const { root, practice } = this.#app;
    const control = event.target.closest(CONTROLS);
    const meaning = `${control?.textContent} ${practice?.question?.number}`;
    const last = this.#last;
    this.#isOther = last?.control !== control || last.meaning !== meaning;
    this.isStray = last !== undefined && this.#isOther && isDouble(last.event, event);
    if (!this.isStray) this.#last = { event, control, meaning };
    if (closeMenus(root, event.target) && control?.matches("canvas")) {
      this.isStray = true;
      this.#last = undefined;
    }
  }

  /**
   * With a mouse the system counts the clicks, and knows better. It tells only after the press.
   * @param {Event} event
   */
  #counted(event) {
    if (!(event instanceof MouseEvent) || this.#last?.event.pointerType !== "mouse") return;
    if (event.detail <= 2) this.isStray = event.detail === 2 && this.#isOther;
  }

  /** @param {Event} event */
  #clicked(event) {
    const isByPointer = event instanceof MouseEvent && event.detail > 0;
    if (!this.isStray || !isByPointer) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 */
function isDouble(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && apart < DOUBLE_CLICK_PIXELS;
}
