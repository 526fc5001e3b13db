// Mouse, pen and touch on the board: presses and drags for the puzzle, swipes, panning and pinching.

/** @import { App } from "../app.js" */
/** @typedef {[x: number, y: number]} Pixel */

const SWIPE = 24;
/** The second finger of a pinch lands before the first has had this many milliseconds and pixels. */
const PINCH = { wait: 120, reach: 8 };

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

  let used = false;
  /**
   * A finger that the puzzle has not been told of, since a second may yet make it a pinch.
   * @type {{ since: number, trail: Pixel[] } | undefined}
   */
  let waiting;

  /** @param {PointerEvent} event */
  const noteCanvas = ({ currentTarget }) => {
    const index = stage.canvases.indexOf(/** @type {HTMLCanvasElement} */ (currentTarget));
    app.screen?.pointAtCanvas(Math.max(index, 0));
  };

  /** @param {PointerEvent} event */
  const hover = (event) => {
    noteCanvas(event);
    app.run((screen) => screen.hover(...pixelOf(event)));
    // A node of a tree may be too small to show its words, and can be clicked.
    /** @type {HTMLElement} */ (event.currentTarget).title = app.screen?.pointedNode() ?? "";
  };

  /** @param {boolean} touch */
  const press = (touch) => {
    // Leaving a field hands its text over, which must come before the stroke that it is meant for.
    stage.focus();
    stage.pressed = true;
    used = app.act((screen) => screen.press(...origin, touch)) === true;
  };

  /** @param {Pixel} to */
  const drag = (to) => {
    used = app.run((screen) => screen.drag(...to)) === true || used;
  };

  const stopWaiting = () => {
    if (!waiting) return;
    const { trail } = waiting;
    waiting = undefined;
    press(true);
    trail.forEach(drag);
  };

  const breakOff = () => {
    waiting = undefined;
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

  return {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (event.button === 2) return;
      noteCanvas(event);
      origin = pixelOf(event);
      down.set(event.pointerId, origin);
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      if (down.size > 1 || event.button === 1) return breakOff();
      // An answer is given on release, by when it is known for sure whether the press was stray.
      if (app.presses.isStray && app.state?.mode !== "predict") stage.focus();
      else if (event.pointerType === "touch") waiting = { since: event.timeStamp, trail: [] };
      else press(false);
    },

    /** @param {PointerEvent} event */
    onPointerMove(event) {
      const [from, to] = [down.get(event.pointerId), pixelOf(event)];
      if (!from) {
        if (event.pointerType !== "touch") hover(event);
        return;
      }
      down.set(event.pointerId, to);
      const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
      if (waiting) {
        const isLate = event.timeStamp - waiting.since > PINCH.wait;
        if (!isLate || distance(origin, to) < PINCH.reach) {
          waiting.trail.push(to);
          return;
        }
        stopWaiting();
      }
      if (stage.pressed) drag(to);
      if (stage.pressed && !used && isZoomed(event) && distance(origin, to) > 4) breakOff();
      if (!stage.pressed) moveView(from, to, other);
    },

    /** @param {PointerEvent} event */
    onPointerUp(event) {
      down.delete(event.pointerId);
      const to = pixelOf(event);
      if (app.presses.isStray) breakOff();
      stopWaiting();
      if (stage.pressed && !used && isZoomed(event) && distance(origin, to) > SWIPE) {
        breakOff();
        moveView(origin, to);
      }
      if (!stage.pressed) return;
      stage.pressed = false;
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
