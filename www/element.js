// `<step-board>`: its attributes, members and events.

import { App } from "./app.js";
import { loadAnyCore, loadCore, useRuntime } from "./core.js";
import { fetchFile } from "./files.js";
import { onKey } from "./input/keyboard.js";
import { openLibrary } from "./library/store.js";
import { refuseOldBrowser } from "./old-browser.js";
import base from "./styles/base.css";
import layout from "./styles/layout.css";
import library from "./styles/library.css";
import panels from "./styles/panels.css";
import practice from "./styles/practice.css";
import reading from "./styles/reading.css";
import run from "./styles/run.css";
import share from "./styles/share.css";

/** @import { Runtime } from "./entries/runtime.js" */

/** Attributes that name the board itself. Changing one starts afresh. */
const SOURCES = ["puzzle", "src", "link"];
/** Attributes that the page reads for itself. They stay out of the board's link. */
const PAGE_ONLY = ["panels", "theme", "lang", "autoplay"];

/** What Markdown tools make of the rows of a board. */
const MARKDOWN = "p, h1, h2, h3, h4, h5, h6, em, strong, li, hr";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** The element is defined before the parser has reached its text. */
function parsed() {
  return new Promise((resolve) => {
    if (document.readyState !== "loading") resolve(undefined);
    else document.addEventListener("DOMContentLoaded", resolve, { once: true });
  });
}

export class StepBoard extends HTMLElement {
  /**
   * The board behind the element, while it is in a page. It is not part of the interface.
   * @type {App | undefined}
   */
  app;
  #root = this.attachShadow({ mode: "open" });
  /** @type {(loading: Promise<void>) => void} */
  #connected = () => {};
  /** @type {Promise<void>} */
  #ready = new Promise((resolve) => {
    this.#connected = resolve;
  });
  #changes = new MutationObserver((records) => this.#mutated(records));
  #loads = 0;
  #loading = true;
  /** Where it stood when it was taken out of the page. */
  #leftAt = "";
  #inSight = true;
  #playWhenSeen = false;

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(base + layout + panels + practice + reading + run + share + library);
    }
    this.#root.adoptedStyleSheets = [sheet];
    this.addEventListener("keydown", (event) => this.app && onKey(this.app, event));
    this.addEventListener("fullscreenchange", () => {
      if (this.app && !document.fullscreenElement) this.app.presenting = false;
      this.app?.redraw();
    });
  }

  connectedCallback() {
    if (this.app) return;
    const app = new App(this, this.#root);
    this.app = app;
    const sight = new IntersectionObserver((seen) =>
      this.#seen(seen[seen.length - 1].isIntersecting),
    );
    sight.observe(this);
    app.signal.addEventListener("abort", () => sight.disconnect());
    const changed = this.#changes.takeRecords().length > 0;
    this.#load(app, changed ? "" : this.#leftAt);
  }

  disconnectedCallback() {
    // An element that is only being moved is back in the page by then.
    queueMicrotask(() => {
      if (this.isConnected || !this.app) return;
      this.app.dispose();
      this.#leftAt = this.app.lastLink;
      this.app = undefined;
    });
  }

  /**
   * Resolves when the board shows what its attributes ask for, or the reason why it cannot.
   * @returns {Promise<void>}
   */
  get ready() {
    this.#mutated(this.#changes.takeRecords());
    return this.#ready;
  }

  /**
   * The step being shown.
   * @returns {bigint}
   */
  get step() {
    return this.app?.state?.step ?? 0n;
  }

  /** @param {bigint | number | string} step */
  set step(step) {
    this.seek(step);
  }

  /** The link to what is being shown: after `base` if that is set, or else its fragment alone. */
  get link() {
    const page = this.hasAttribute("site") ? location.href : "";
    const fragment = this.app?.screen?.link() ?? this.#leftAt;
    return fragment && (this.getAttribute("base") ?? page).split("#")[0] + fragment;
  }

  /** @param {string} link */
  set link(link) {
    this.setAttribute("link", link);
  }

  /**
   * Goes to a step, clamped to the run. Only a very far one is not reached before this returns.
   * @param {bigint | number | string} step
   * @returns {Promise<void>} resolves when it is reached
   */
  seek(step) {
    const limit = 2 ** 64;
    const whole = typeof step === "number" ? Math.trunc(Math.max(0, Math.min(step, limit))) : step;
    const target = BigInt(whole || 0);
    return this.#whenReady((app) => app.player.seek(target));
  }

  next() {
    return this.#whenReady((app) => app.player.stepBy(1));
  }

  previous() {
    return this.#whenReady((app) => app.player.stepBy(-1));
  }

  play() {
    return this.#whenReady((app) => app.player.play());
  }

  pause() {
    return this.#whenReady((app) => {
      this.#playWhenSeen = false;
      app.player.pause();
    });
  }

  /** The current step in words. */
  describe() {
    return this.app?.screen?.describe() ?? "";
  }

  /** @override */
  focus() {
    this.app?.stage.focus();
  }

  /** @param {(app: App) => void} action */
  async #whenReady(action) {
    const { ready } = this;
    if (this.#loading) await ready;
    if (!this.app) return;
    action(this.app);
    await this.app.arrived();
  }

  /** @param {string[]} names */
  #options(names) {
    const options = names.filter((name) => !PAGE_ONLY.includes(name));
    return options.flatMap((name) => [name, this.getAttribute(name) ?? ""]);
  }

  /**
   * @param {App} app
   * @param {string} [resume] a link to open in place of what the attributes ask for
   */
  #load(app, resume) {
    const load = ++this.#loads;
    const isCurrent = () => load === this.#loads && !app.signal.aborted;
    this.#loading = true;
    const loading = (async () => {
      const needs = Promise.all([loadAnyCore().then(openLibrary), parsed()]);
      if (!(await this.#hasLoaded(needs, app, resume)) || !isCurrent()) return;
      this.#changes.observe(this, {
        attributes: true,
        childList: true,
        characterData: true,
        subtree: true,
      });
      await this.#open(app, isCurrent, resume).catch((error) => isCurrent() && app.fail(error));
      if (!isCurrent()) return;
      await app.arrived();
      app.draw();
      // If the download fails, whatever needs it tries again.
      app.handover.done().catch(() => {});
    })().finally(() => {
      if (load === this.#loads) this.#loading = false;
    });
    this.#connected(loading);
    this.#ready = loading;
  }

  /**
   * Waits for a core. If it does not come, says so and offers to try again.
   * @param {Promise<unknown>} loading
   * @param {App} app
   * @param {string} [resume]
   */
  async #hasLoaded(loading, app, resume) {
    try {
      await loading;
      return true;
    } catch (error) {
      // There are no words to look up without the core.
      console.error(error);
      const run = () => {
        app.notices = [];
        this.#load(app, resume);
      };
      const message =
        "stepboard could not start. Check your connection. · 无法启动，请检查网络连接。";
      app.showError(message, { label: "Try again · 重试", run });
      return false;
    }
  }

  /**
   * @param {App} app
   * @param {() => boolean} isCurrent
   * @param {string} [resume]
   */
  async #open(app, isCurrent, resume) {
    app.appearance.applyLanguage(app.screen);
    const link = resume || this.getAttribute("link") || undefined;
    const address = link ? null : this.getAttribute("src");
    const attributes = resume ? [] : this.#options(this.getAttributeNames());
    const source = {
      puzzle: this.getAttribute("puzzle") ?? "",
      attributes,
      link,
      content: this.textContent ?? "",
    };
    const addressed = app.firstSource ? await app.firstSource() : {};
    // A first core opens only the link in the site's address.
    const needsWhole = !app.firstSource || addressed?.resume;
    if (needsWhole && !(await this.#hasLoaded(loadCore(), app, resume))) return;
    const file = address ? await fetchFile(app, address) : undefined;
    if (!isCurrent()) return;
    app.firstSource = undefined;
    if (!addressed) return;
    const hasStarted = app.start({ ...source, file, ...addressed });
    if (!link && !address && this.querySelector(MARKDOWN)) {
      app.notify({ text: app.say("marked_up") });
    }
    if (!hasStarted) return;
    this.#playWhenSeen = !resume && app.appearance.autoplay;
    this.#seen(this.#inSight);
  }

  /** @param {boolean} inSight */
  #seen(inSight) {
    this.#inSight = inSight;
    const player = this.app?.player;
    if (!inSight && player?.playing) {
      player.pause();
      this.#playWhenSeen = true;
    } else if (inSight && this.#playWhenSeen) {
      this.#playWhenSeen = false;
      player?.play();
    }
  }

  /** @param {MutationRecord[]} records */
  #mutated(records) {
    const { app } = this;
    if (records.length === 0) return;
    if (!app) {
      this.#leftAt = "";
      return;
    }
    const names = records.map(({ attributeName }) => attributeName ?? "");
    const { screen } = app;
    /** @param {string} name */
    const wasRemoved = (name) =>
      !PAGE_ONLY.includes(name) && !this.hasAttribute(name) && screen?.hasOption(name);
    const isNewBoard = names.some((name) => !name || SOURCES.includes(name) || wasRemoved(name));
    if (isNewBoard || !screen) this.#load(app);
    else app.act((current) => current.configure(this.#options(names)));
  }
}

/** @param {Runtime} runtime */
export function define(runtime) {
  if (customElements.get("step-board")) return;
  refuseOldBrowser();
  useRuntime(runtime);
  customElements.define("step-board", StepBoard);
}
