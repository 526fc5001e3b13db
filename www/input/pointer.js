// Mouse, pen and touch on the board: presses and drags for the puzzle, swipes, panning and pinching.

/** @import { App } from "../app.js" */
/** @typedef {[x: number, y: number]} Pixel */

const SWIPE = 24;

/**
 * @param {MouseEvent} event
 * @returns {Pixel} in the canvas's own CSS pixels, whatever transform the host has put on it
 */
function pixelOf({ currentTarget, clientX, clientY }) {
  const canvas = /** @type {HTMLElement} */ (currentTarget);
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = canvas.clientWidth / width;
  return [(clientX - left) * scale, (clientY - top) * scale];
}

/**
 * @param {Pixel} from
 * @param {Pixel} to
 */
function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * The handlers for a board's canvases.
 * @param {App} app
 */
export function pointerHandlers(app) {
  /** @type {Map<number, Pixel>} */
  const down = new Map();
  /** @type {Pixel} */
  let origin = [0, 0];
  const { stage } = app;

  const breakOff = () => {
    if (!stage.pressed) return;
    stage.pressed = false;
    app.run((screen) => screen.release(Number.NaN, Number.NaN));
  };

  /**
   * @param {Pixel} from
   * @param {Pixel} to
   * @param {Pixel} [other] where a second finger is
   */
  const moveView = (from, to, other) =>
    app.run((screen) => {
      if (other) screen.zoom(...other, distance(to, other) / (distance(from, other) || 1));
      const share = other ? 0.5 : 1;
      screen.pan((to[0] - from[0]) * share, (to[1] - from[1]) * share);
    });

  /** @param {Pixel} to */
  const swipe = (to) => {
    if (!app.state?.takesArrows || distance(origin, to) < SWIPE) return;
    const [x, y] = [to[0] - origin[0], to[1] - origin[1]];
    const letter = Math.abs(x) > Math.abs(y) ? "LR"[Number(x > 0)] : "UD"[Number(y > 0)];
    app.act((screen) => screen.arrow(letter));
  };

  /** @param {PointerEvent} event */
  const isZoomed = ({ currentTarget }) =>
    /** @type {Element} */ (currentTarget).closest("[data-zoomed]") !== null;

  let used = false;

  return {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (event.button === 2) return;
      origin = pixelOf(event);
      down.set(event.pointerId, origin);
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      if (down.size > 1 || event.button === 1) return breakOff();
      stage.pressed = true;
      used = app.act((screen) => screen.press(...origin, event.pointerType === "touch")) === true;
    },

    /** @param {PointerEvent} event */
    onPointerMove(event) {
      const [from, to] = [down.get(event.pointerId), pixelOf(event)];
      if (!from) {
        if (event.pointerType !== "touch") app.run((screen) => screen.hover(...to));
        return;
      }
      down.set(event.pointerId, to);
      const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
      if (stage.pressed) used = app.run((screen) => screen.drag(...to)) === true || used;
      if (stage.pressed && !used && isZoomed(event) && distance(origin, to) > 4) breakOff();
      if (!stage.pressed) moveView(from, to, other);
    },

    /** @param {PointerEvent} event */
    onPointerUp(event) {
      down.delete(event.pointerId);
      if (!stage.pressed) return;
      stage.pressed = false;
      const to = pixelOf(event);
      if (app.run((screen) => screen.release(...to)) === false) swipe(to);
    },

    /** @param {PointerEvent} event */
    onPointerCancel(event) {
      down.delete(event.pointerId);
      breakOff();
    },

    /** @param {PointerEvent} event */
    onPointerLeave({ pointerType }) {
      // A finger cannot hover, so what it last touched stays explained.
      if (pointerType !== "touch") app.run((screen) => screen.hover(Number.NaN, Number.NaN));
    },

    /** @param {WheelEvent} event */
    onWheel(event) {
      // The plain wheel is left to the host page.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const factor = Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100);
      app.run((screen) => screen.zoom(...pixelOf(event), factor));
    },
  };
}
