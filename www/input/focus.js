// Keeps the focus where the keys still work.

/** @import { App } from "../app.js" */

export class Focus {
  /** The last key pressed, or nothing if a pointer has been used since. */
  #lastKey = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { root, signal } = app;
    const early = { signal, capture: true };
    /** @param {Event} event */
    const noteKey = (event) => {
      this.#lastKey = event instanceof KeyboardEvent ? event.key : "";
    };
    root.addEventListener("keydown", noteKey, early);
    root.addEventListener("pointerdown", noteKey, early);
    root.addEventListener("change", (event) => this.#changed(event), { signal });
    root.addEventListener("click", () => this.#clicked(), { signal });
  }

  /**
   * Runs `change`, and finds the focus a new place if that took its control away.
   * @param {() => void} change
   */
  keepThrough(change) {
    const { root } = this.#app;
    const wasInside = root.activeElement !== null;
    change();
    const now = root.activeElement;
    const isUsable = now && !now.matches(":disabled") && now.getClientRects().length > 0;
    if (!wasInside || isUsable) return;
    const next =
      root.querySelector("dialog[open] button") ??
      root.querySelector(".ask :is(input, button)") ??
      root.querySelector(".stage canvas, .blank button");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /**
   * A list or a field that is done with hands the keys to the board. Someone who is walking
   * through a list by its arrows is not done, nor is someone whose text was refused.
   * @param {Event} event
   */
  #changed({ target }) {
    const { root, notices, stage } = this.#app;
    const field = root.activeElement;
    if (!field || field !== target || field.closest("dialog, .ask")) return;
    const isPicked = field.matches("select") && this.#lastKey === "";
    const isEntered = field.matches("input") && this.#lastKey === "Enter";
    if ((isPicked || isEntered) && !notices.some(({ error }) => error)) stage.focus();
  }

  /** A panel takes the arrows to scroll by only when it is reached with Tab. */
  #clicked() {
    const { root, stage } = this.#app;
    const isSelecting = Boolean(document.getSelection()?.toString());
    if (root.activeElement?.matches(".scroller") && !isSelecting) stage.focus();
  }
}
