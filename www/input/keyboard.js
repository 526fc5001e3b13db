// The keys, which work only while the board has focus.

import { closeMenus } from "../view/controls.js";
import { showKeys } from "../view/dialogs.js";

/** @import { App } from "../app.js" */
/** @import { BoardState } from "#core" */

/** @type {Record<string, string>} */
const ARROWS = { ArrowRight: "R", ArrowDown: "D", ArrowLeft: "L", ArrowUp: "U" };
/** What a presenter's clicker sends, and Escape. A list or a one-line field lets them through. */
const PAST_FIELDS = ["PageDown", "PageUp", "F1", "Escape"];
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
export function onKey(app, event) {
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  const { state } = app;
  const inField = target.matches("textarea, select, input:not([type=range], [type=checkbox])");
  const staysInField =
    inField &&
    (!PAST_FIELDS.includes(event.key) || (isPaging(event) && target.matches("textarea")));
  // A deck hides the slide that it has left, but may leave the focus there.
  const isHidden = app.host.closest("[hidden], [aria-hidden=true]");
  if (!state || event.isComposing || event.altKey || isHidden) return;
  if (target.closest("dialog") || staysInField) {
    event.stopPropagation();
  } else if (press(app, state, event, target)) {
    event.preventDefault();
    // A slide deck around the board must not act on it too.
    event.stopPropagation();
  } else if (isPaging(event) && window.parent !== window && app.host.hasAttribute("site")) {
    // Keys do not leave a frame, so the deck around it gets the focus, and the next click.
    window.parent.focus();
  }
}

/** @param {KeyboardEvent} event */
function isPaging({ key }) {
  return key.startsWith("Page");
}

/**
 * @param {App} app
 * @param {BoardState} state
 * @param {KeyboardEvent} event
 * @param {HTMLElement} target
 * @returns {boolean} whether the key meant anything
 */
function press(app, state, event, target) {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  const letter = key.length === 1 ? key.toLowerCase() : key;
  if (ctrlKey || metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    app.act((screen) => (letter === "y" || shiftKey ? screen.redo() : screen.undo()));
    return true;
  }
  if ((key === " " || key === "Enter") && target.matches("button, summary, a, [type=checkbox]"))
    return false;
  if (key === "Escape" && closeMenus(app.root)) return true;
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
  return (key === "F1" || state.hasTransport) && moveInTime(app, state, event, target);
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
 * @param {BoardState} state
 * @param {KeyboardEvent} event
 * @param {HTMLElement} target
 */
function moveInTime({ player }, { step, line, outcome }, event, target) {
  const { key, shiftKey, repeat } = event;
  // On a slider, up means more. Page Down and Page Up are what a presenter's clicker sends.
  const onSlider = target.matches("[type=range]");
  const forward = ["ArrowRight", "PageDown", onSlider ? "ArrowUp" : "ArrowDown"].includes(key);
  const vertical = key === "ArrowUp" || key === "ArrowDown";
  // Past either end the key is left to the deck around the board, unless it is being held down.
  const isPastEnd = forward ? outcome !== undefined : step === 0n && line === 0;
  if (key === " " || key === "F1") player.toggle();
  else if (key === "Home" || key === "End") player.jump(key === "End");
  else if (!(key in ARROWS) && !isPaging(event)) return false;
  else if (isPastEnd && !vertical && !repeat && !player.playing) return false;
  else if (shiftKey || (vertical && !onSlider)) player.stepLine(forward);
  else player.stepBy(forward ? 1 : -1);
  return true;
}
