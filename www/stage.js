// The canvases: their size, their sharpness, and the time that things take to glide.

/** @import { Screen } from "#core" */
/** @import { App } from "./app.js" */

const GLIDE = 240;

/** @type {HTMLCanvasElement | undefined} */
let scratch;

export class Stage {
  /** Set when the last change skipped steps, so that nothing glides across the board. */
  leapt = true;
  /** Milliseconds until the puzzle's next tick, which a glide must fit in. */
  pace = GLIDE;
  /** Whether a button or a finger is down on the board. */
  pressed = false;
  #began = 0;
  #duration = 0;
  #app;
  #sizes;
  /** @type {HTMLCanvasElement | undefined} */
  #observed;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#sizes = new ResizeObserver(() => app.redraw());
    app.signal.addEventListener("abort", () => this.#sizes.disconnect());
    const media = ["(prefers-color-scheme: dark)", "(forced-colors: active)"];
    for (const query of [...media, `(resolution: ${devicePixelRatio}dppx)`]) {
      matchMedia(query).addEventListener("change", () => app.redraw(), { signal: app.signal });
    }
  }

  get canvases() {
    return /** @type {HTMLCanvasElement[]} */ ([
      ...this.#app.root.querySelectorAll(".stage canvas"),
    ]);
  }

  /** @param {Screen} screen */
  paint(screen) {
    const { canvases } = this;
    const [first] = canvases;
    if (!first) return;
    if (first !== this.#observed) {
      this.#sizes.disconnect();
      this.#sizes.observe(first);
      this.#observed = first;
    }
    const { clientWidth: width, clientHeight: height } = first;
    if (!width || !height) return;
    // A slide deck scales its content with a transform.
    const ratio =
      Math.min(4, (devicePixelRatio * first.getBoundingClientRect().width) / width) || 1;
    screen.resize(width, height);
    const moved = canvases.map((_, index) => screen.spritesMoved(index)).includes(true);
    const share = this.#share(moved);
    scratch ??= document.createElement("canvas");
    for (const [index, canvas] of canvases.entries()) {
      const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
      if (canvas.width !== pixels.width || canvas.height !== pixels.height)
        Object.assign(canvas, pixels);
      const context = canvas.getContext("2d");
      if (context) screen.paint(index, context, scratch, ratio, share);
    }
    this.#label(screen, first);
    if (share < 1) this.#app.repaint();
  }

  /**
   * How far sprites have got, from 0 to 1.
   * @param {boolean} moved whether they have just set out
   */
  #share(moved) {
    const { player } = this.#app;
    const now = performance.now();
    if (moved) {
      const still =
        this.leapt || this.pressed || matchMedia("(prefers-reduced-motion: reduce)").matches;
      const room = player.playing ? player.interval : this.pace;
      this.#duration = still || room < 30 ? 0 : Math.min(room, 2 * GLIDE);
      this.#began = now - 16;
    }
    this.leapt = false;
    this.pace = GLIDE;
    const share = Math.min(1, (now - this.#began) / (this.#duration || 1));
    // Short glides follow one another, and would stutter if each slowed down.
    return this.#duration < GLIDE ? share : Math.sin((share * Math.PI) / 2);
  }

  /**
   * Tells the layout what only the finished scene knows.
   * @param {Screen} screen
   * @param {HTMLCanvasElement} canvas
   */
  #label(screen, canvas) {
    const label = `${screen.title()} ${this.#app.say("board_hint")}`;
    if (canvas.getAttribute("aria-label") !== label) canvas.setAttribute("aria-label", label);
    const [aspect, zoom, cell] = screen.shape();
    const stage = /** @type {HTMLElement} */ (canvas.closest(".stage"));
    stage.toggleAttribute("data-zoomed", zoom > 1);
    stage.toggleAttribute("data-small", cell < 14);
    // The margins depend on the size, so a small change is ignored or the two would chase each other.
    const old = Number(stage.style.getPropertyValue("--aspect"));
    if (Math.abs(aspect - old) > 0.1 * aspect)
      stage.style.setProperty("--aspect", aspect.toFixed(2));
  }

  /** @param {number} factor about the middle; 0 shows the whole board */
  zoom(factor) {
    const [{ clientWidth, clientHeight }] = this.canvases;
    this.#app.run((screen) => screen.zoom(clientWidth / 2, clientHeight / 2, factor));
  }

  focus() {
    this.canvases[0]?.focus({ preventScroll: true });
  }
}
