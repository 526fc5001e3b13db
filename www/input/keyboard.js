// The keys, which work only while the board has focus.

import { showKeys } from "../view/dialogs.js";

/** @import { App } from "../app.js" */
/** @import { BoardState } from "#core" */

/** @type {Record<string, string>} */
const ARROWS = { ArrowRight: "R", ArrowDown: "D", ArrowLeft: "L", ArrowUp: "U" };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
export function onKey(app, event) {
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  const { state } = app;
  const inField = target.matches("textarea, select, input:not([type=range])");
  if (!state || event.isComposing || event.altKey) return;
  if (target.closest("dialog") || (inField && !["F1", "Escape"].includes(event.key))) {
    event.stopPropagation();
  } else if (press(app, state, event, target)) {
    event.preventDefault();
    // A slide deck around the board must not act on it too.
    event.stopPropagation();
  }
}

/**
 * @param {App} app
 * @param {BoardState} state
 * @param {KeyboardEvent} event
 * @param {HTMLElement} target
 * @returns {boolean} whether the key meant anything
 */
function press(app, state, { key, shiftKey, ctrlKey, metaKey }, target) {
  const letter = key.length === 1 ? key.toLowerCase() : key;
  if (ctrlKey || metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    app.act((screen) => (letter === "y" || shiftKey ? screen.redo() : screen.undo()));
    return true;
  }
  if ((key === " " || key === "Enter") && target.matches("button, summary, a")) return false;
  if (key === "Escape" && closeMenu(app)) return true;
  if (key === "?") {
    showKeys(app);
    return true;
  }
  // A panel that scrolls keeps the keys that scroll it.
  if (target.matches(".scroller") && key.length > 1 && key !== "F1") return false;
  if (moveOnBoard(app, state, key, target)) return true;
  if (!["Tab", "Shift"].includes(key) && app.act((screen) => screen.key(letter)) !== false)
    return true;
  if (key === "Escape") return escapeFromBoard(app, state);
  if (key in ZOOMS) {
    app.stage.zoom(ZOOMS[key]);
    return true;
  }
  return (key === "F1" || state.hasTransport) && moveInTime(app, key, shiftKey, target);
}

/** @param {App} app */
function closeMenu(app) {
  const menu = app.root.querySelector("details.menu[open]");
  menu?.removeAttribute("open");
  menu?.querySelector("summary")?.focus();
  return menu !== null;
}

/**
 * @param {App} app
 * @param {BoardState} state
 */
function escapeFromBoard(app, { cursor, seeking }) {
  if (cursor) app.run((screen) => screen.hideCursor());
  else if (seeking) app.run((screen) => screen.cancel());
  else if (app.presenting) app.presenting = false;
  else return false;
  app.redraw();
  return true;
}

/**
 * The cursor and, where the puzzle takes the arrows, its piece.
 * @param {App} app
 * @param {BoardState} state
 * @param {string} key
 * @param {HTMLElement} target
 */
function moveOnBoard(app, state, key, target) {
  const onBoard = target.matches("canvas");
  const arrow = ARROWS[key];
  /** @param {string} [letter] */
  const moveCursor = (letter) => {
    app.stage.focus();
    app.announcer.nameCell(app.run((screen) => screen.moveCursor(letter)) ?? "");
  };
  if (onBoard && state.cursor && (key === "Enter" || (key === " " && !state.hasTransport))) {
    app.announcer.namesCell = false;
    app.act((screen) => screen.pressCursor());
  } else if (onBoard && key === "Enter") moveCursor();
  else if (!arrow || target.matches("[type=range]")) return false;
  else if (onBoard && state.cursor) moveCursor(arrow);
  else if (state.takesArrows) app.act((screen) => screen.arrow(arrow));
  else if (!state.hasTransport) moveCursor(arrow);
  else return false;
  return true;
}

/**
 * @param {App} app
 * @param {string} key
 * @param {boolean} shift
 * @param {HTMLElement} target
 */
function moveInTime({ player }, key, shift, target) {
  // On a slider, up means more. Page Down and Page Up are what a presenter's clicker sends.
  const onSlider = target.matches("[type=range]");
  const forward = ["ArrowRight", "PageDown", onSlider ? "ArrowUp" : "ArrowDown"].includes(key);
  const vertical = key === "ArrowUp" || key === "ArrowDown";
  if (key === " " || key === "F1") player.toggle();
  else if (key === "Home" || key === "End") player.jump(key === "End");
  else if (!(key in ARROWS) && !key.startsWith("Page")) return false;
  else if (shift || (vertical && !onSlider)) player.stepLine(forward);
  else player.stepBy(forward ? 1 : -1);
  return true;
}
