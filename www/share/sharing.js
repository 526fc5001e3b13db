// The state of an open Share dialog, and what its tabs can do.

import { linkAddress, linkWith } from "#core";
import { isRefusal, runtime } from "../core.js";
import css from "../entries/site.css";
import { download } from "../files.js";
import { store, stored } from "../storage.js";
import { defaultBase, isLocal } from "./base.js";
import { oneFile } from "./one-file.js";

/** @import { App } from "../app.js" */

/** The groups of panels that the `panels` option names. */
export const PANELS = ["code", "structure", "counters", "note"];

/** Chat and mail programs may cut a longer link. */
const LONG_LINK = 2000;
/** The site keeps a longer one in storage, and not in its address. */
export const LONGEST_LINK = 30_000;

export class Sharing {
  tab = "link";
  /** The link that the Exercise tab last made, and from what. */
  exerciseLink = "";
  exerciseSettings = "";
  /** The address that the user gave. Empty, the page's own is used. */
  givenBase = stored("share/base") ?? "";
  /**
   * The file being made.
   * @type {{ name: string, control: AbortController, share?: number } | undefined}
   */
  job;
  /** What has been typed or chosen. It belongs to the board, and outlasts the dialog. */
  #fields;
  /**
   * The settings of the exercise that is open, if one is.
   * @type {Record<string, string>}
   */
  given = {};
  #usualTitle;

  /**
   * @param {App} app
   * @param {string} link The board's, from its `#` on.
   */
  constructor(app, link) {
    this.app = app;
    this.lang = app.appearance.lang;
    this.link = link;
    this.#fields = app.keeper.visit?.typed ?? {};
    const settings = app.screen?.exerciseSettings() ?? [];
    for (let at = 0; at < settings.length; at += 2) this.given[settings[at]] = settings[at + 1];
    this.#usualTitle = this.given.title || (app.screen?.name() ?? "");
    /** What its files are called, before the dot. */
    this.stem = `${app.state?.puzzle}-${app.state?.mode === "play" ? "moves" : app.state?.algorithm}`;
    const named = app.appearance.panels;
    this.panels = PANELS.filter((panel) => named.includes("all") || named.includes(panel));
    if (!named.includes("all")) this.link = linkWith(link, "panels", named.join());
  }

  get title() {
    return this.#fields.title ?? this.#usualTitle;
  }

  /**
   * What the user has put in one of a tab's fields.
   * @param {string} name
   * @param {string} initial
   */
  field(name, initial) {
    return this.#fields[name] ?? this.given[name] ?? initial;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  setField(name, value) {
    this.#fields[name] = value;
    this.app.redraw();
  }

  /**
   * Sets one of the link's options or, with no value, removes it.
   * @param {string} name
   * @param {string} [value]
   */
  choose(name, value) {
    this.link = linkWith(this.link, name, value);
    this.app.redraw();
  }

  /**
   * @param {string} panel
   * @param {boolean} shown
   */
  showPanel(panel, shown) {
    this.panels = PANELS.filter((each) => (each === panel ? shown : this.panels.includes(each)));
    const all = this.panels.length === PANELS.length;
    this.choose("panels", all ? undefined : this.panels.join() || "none");
  }

  get base() {
    return this.givenBase.trim() || defaultBase(this.app).base;
  }

  set base(base) {
    this.givenBase = base;
    store("share/base", base || undefined);
    this.app.redraw();
  }

  /**
   * `link` as a whole address, if it can have one, and what its sender should know.
   * @param {string} link
   * @returns {{ address?: string, warnings: string[] }}
   */
  publish(link) {
    const { app, base } = this;
    if (link.length > LONGEST_LINK) return { warnings: [app.say("share_too_large")] };
    try {
      const address = linkAddress(this.lang, link, base);
      const guessed = !this.givenBase.trim() && defaultBase(app).guessed;
      const keys = [
        isLocal(base) ? "share_local" : guessed && "share_guessed",
        address.length > LONG_LINK && "share_long",
      ];
      return { address, warnings: keys.flatMap((key) => (key ? [app.say(key)] : [])) };
    } catch (error) {
      if (isRefusal(error)) return { warnings: [error.message] };
      throw error;
    }
  }

  /**
   * Makes a file and downloads it. Closing the dialog, or asking for another file, cancels it.
   * @param {string} name
   * @param {(signal: AbortSignal, progress: (share: number) => void) => Promise<Blob>} make
   */
  async save(name, make) {
    const { app } = this;
    const control = new AbortController();
    const cancel = () => control.abort();
    app.root.querySelector("dialog")?.addEventListener("close", cancel, control);
    app.signal.addEventListener("abort", cancel, control);
    this.job?.control.abort();
    this.job = { name, control };
    app.notices = [];
    app.redraw();
    try {
      const file = await make(control.signal, (share) => {
        if (this.job?.control === control) this.job.share = share;
        app.redraw();
      });
      if (!control.signal.aborted) download(app, name, file, file.type);
    } catch (error) {
      if (isRefusal(error) || error instanceof WebAssembly.RuntimeError) app.fail(error);
      else if (!control.signal.aborted) {
        app.showError(app.say("share_failed", { name, cause: String(error) }));
      }
    } finally {
      cancel();
      if (this.job?.control === control) this.job = undefined;
      app.redraw();
    }
  }

  /**
   * Downloads the whole app as one page that opens `link`.
   * @param {string} link
   * @param {string} name
   */
  saveOneFile(link = this.link, name = `${this.stem}.html`) {
    return this.save(name, async () => new Blob([await this.page(link)], { type: "text/html" }));
  }

  /**
   * The text of that page.
   * @param {string} link
   */
  async page(link) {
    const script = await runtime.assets.script();
    return oneFile({ script, css, title: this.title, attributes: { link } });
  }
}
