// One board on a page. Every change goes through `run`; then there is one redraw a frame.

import { render } from "preact";
import { Announcer } from "./announcer.js";
import { Appearance } from "./appearance.js";
import { core, dependants, discardCore, isRefusal, loadCore } from "./core.js";
import { saveAs } from "./files.js";
import { Handover } from "./handover.js";
import { Focus } from "./input/focus.js";
import { StrayPresses } from "./input/stray.js";
import { Jobs } from "./jobs.js";
import { copyValuesTo, Keeper } from "./library/keeper.js";
import { Player } from "./player.js";
import { PersonalBoard } from "./practice/personal-board.js";
import { Stage } from "./stage.js";
import { Timers } from "./timers.js";
import { drawLegend } from "./view/commentary.js";
import { page } from "./view/page.js";
import { fitText, holdBoard } from "./view/steady.js";

/** @import { Display, Practice, BoardState, Screen } from "#core" */
/** @import { ComponentChild } from "preact" */
/** @import { Wait } from "./background.js" */
/** @import { LoadedFile } from "./files.js" */

/** @typedef {{ text: string, error?: boolean, lasting?: boolean, action?: { label: string, run(): void } }} Notice */

/**
 * What a board starts from. With none of these it is the classroom example.
 * @typedef {object} BoardSource
 * @property {string} [puzzle]
 * @property {string[]} [attributes] names and values in turn
 * @property {string} [link]
 * @property {LoadedFile} [file]
 * @property {string} [content] the element's own text
 * @property {(screen: Screen) => void} [resume] shows a board as it was left
 */

/**
 * What a call of the core did to a board.
 * @typedef {object} Change
 * @property {boolean} navigated whether another board was opened
 * @property {boolean} leapt whether steps were skipped
 */

/** Milliseconds of seeking done at once, so that all but the longest seeks finish in the call. */
const SEEK_AT_ONCE = 30;
/** Milliseconds of seeking or counting between frames. */
const SLICE = 10;

export class App {
  /** @type {Screen | undefined} */
  screen;
  /** @type {BoardState | undefined} */
  state;
  /** @type {Display | undefined} */
  display;
  /** @type {Practice | undefined} */
  practice;
  /**
   * Where an exercise is being done. A platform says who the student is and takes the answers,
   * homework is handed in with its other parts, and what is done for study is not handed in.
   * @type {"alone" | "platform" | "homework" | "study"}
   */
  setting = "alone";
  /** @type {Notice[]} */
  notices = [];
  /** @type {{ name: string, title: string, body(): ComponentChild[] } | undefined} */
  dialog;
  /**
   * The errand that the user is waiting for.
   * @type {Wait | undefined}
   */
  wait;
  announcer = new Announcer();
  presenting = false;
  /**
   * The panel that the user opened in the tabbed card, or null if they folded it.
   * @type {string | null}
   */
  tab = "";
  /** The panel with a result that has been brought into sight already. */
  awaited = "";
  /** The last link known to be good, to come back to after a panic. */
  lastLink = "";
  /** Emits `change` after each one. Its `detail` is a `Change`. */
  events = new EventTarget();

  /**
   * What the site starts from, in place of the element's attributes; or nothing, and it has said why.
   * @type {(() => Promise<BoardSource | undefined>) | undefined}
   */
  firstSource;

  #jobs = new Jobs(this);
  #personalBoard = new PersonalBoard(this);
  /** @type {(() => void)[]} */
  #arrivals = [];
  #frame = 0;
  #stale = true;
  #navigated = false;
  #isWorking = false;
  /** The milliseconds that the last redraw took. */
  #drawing = 0;
  #life = new AbortController();

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   */
  constructor(host, root) {
    this.host = host;
    this.root = root;
    this.appearance = new Appearance(host);
    this.player = new Player(this);
    this.stage = new Stage(this);
    this.timers = new Timers(this);
    this.focus = new Focus(this);
    this.presses = new StrayPresses(this);
    this.keeper = new Keeper(this);
    this.handover = new Handover(this);
    dependants.add(this.#coreDiscarded);
  }

  /** Aborted when the board leaves the page. */
  get signal() {
    return this.#life.signal;
  }

  /** The title, algorithms, formats and examples of the puzzle on show. */
  get puzzleInfo() {
    const { locale } = this.appearance;
    const kinds = locale && [...locale.puzzles, locale.program];
    return kinds?.find(({ name }) => name === this.state?.puzzle);
  }

  /**
   * The page's words for a key of src/web/words/.
   * @param {string} key
   * @param {Record<string, string>} [values]
   */
  say(key, values = {}) {
    const words = this.appearance.locale?.words.get(key) ?? key;
    return words.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  /**
   * Starts afresh from `source`. If it is refused, whatever was on show stays.
   * @param {BoardSource} source
   */
  start({ puzzle = "", attributes = [], link, file, content = "", resume }) {
    const { appearance } = this;
    try {
      appearance.applyLanguage(this.screen);
      const screen = new core.Screen(
        appearance.lang,
        puzzle,
        attributes,
        link,
        file?.bytes,
        file?.width,
        content,
      );
      this.keeper.forgetVisits();
      resume?.(screen);
      if (link && this.keeper.isSite) screen.markOpened();
      this.#jobs.stop();
      this.screen?.free();
      this.screen = screen;
      this.state = undefined;
      // Not `pause`, which would give up the new board's way to its step.
      this.player.playing = false;
      this.handover.noteStart();
    } catch (error) {
      this.fail(error);
      return false;
    }
    return this.navigate(() => {});
  }

  /**
   * Calls the core. A refusal is shown in place; a panic is recovered from.
   * @template T
   * @param {(screen: Screen) => T} change
   * @param {number} [patience] milliseconds of seeking to do before returning
   * @returns {T | undefined} undefined if it failed
   */
  run(change, patience = SEEK_AT_ONCE) {
    const { screen } = this;
    if (!screen) return undefined;
    try {
      const result = change(screen);
      screen.work(patience, 1);
      this.#takeState(screen);
      return result;
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** Does a slice of seeking or counting. Where redrawing is slow, it takes as long as that. */
  work() {
    const slice = Math.min(Math.max(SLICE, this.#drawing), SEEK_AT_ONCE);
    this.run((screen) => {
      screen.work(slice, slice);
      this.#isWorking = true;
    }, 0);
  }

  /**
   * Like `run`, for something the user did to the board, which ends the old notices.
   * @template T
   * @param {(screen: Screen) => T} change
   */
  act(change) {
    const old = this.notices;
    const result = this.run(change);
    if (result !== undefined && result !== false) {
      this.notices = this.notices.filter((notice) => notice.lasting || !old.includes(notice));
    }
    return result;
  }

  /**
   * Like `act`, for a change that Back should undo: another board, puzzle or algorithm.
   * @param {(screen: Screen) => unknown} change
   * @returns {boolean} whether it worked
   */
  navigate(change) {
    this.player.pause();
    const worked = this.act((screen) => {
      change(screen);
      this.#navigated = true;
      copyValuesTo(screen);
      return true;
    });
    return worked === true;
  }

  /** Resolves when the step being sought, or a student's board, is there or has been given up. */
  async arrived() {
    if (this.#isOnItsWay) await new Promise((resolve) => this.#arrivals.push(() => resolve(0)));
  }

  get #isOnItsWay() {
    return Boolean(this.state?.seeking || this.practice?.awaited);
  }

  /** @param {Screen} screen */
  #takeState(screen) {
    const before = this.state;
    const state = screen.takeState();
    this.state = state;
    this.appearance.options = state.pageOptions;
    this.appearance.applyLanguage(screen);
    const handedIn = this.practice?.result?.code;
    const practice = screen.practice();
    this.practice = practice;
    // A large board's link takes longer to fetch than a slice of work, and only arriving changes it.
    if (!this.#isWorking || state.seeking !== before?.seeking) this.keeper.follow(screen, state);
    this.#isWorking = false;
    if (!this.handover.isDue) this.#jobs.follow(state);
    this.#personalBoard.follow(screen, practice);
    this.timers.follow(screen, state);
    if (state.outcome || !state.hasTransport || state.length === 0n) this.player.playing = false;
    for (const text of state.notes) this.notify({ text });
    this.redraw();
    const leapt = before !== undefined && ![-1n, 0n, 1n].includes(state.step - before.step);
    /** @type {Change} */
    const detail = { navigated: this.#navigated, leapt };
    this.#navigated = false;
    for (const request of state.requests) {
      if (request.kind === "play") this.player.play();
      else if (request.kind === "download") saveAs(this, request.format);
      else this.keeper.saving.storeValue(request.key, request.value);
    }
    this.events.dispatchEvent(new CustomEvent("change", { detail }));
    if (!this.#isOnItsWay) for (const arrive of this.#arrivals.splice(0)) arrive();
    this.stage.leapt ||= !before || leapt;
    if (before && (before.step !== state.step || before.line !== state.line)) {
      this.timers.noteMovement();
      this.#emit("step", { step: state.step, line: state.line, text: screen.describe() });
    }
    if (practice.result && practice.result.code !== handedIn) this.#emit("result", practice.result);
    if (before && state.outcome && !before.outcome) {
      this.#emit("finish", { step: state.step, status: state.outcome });
    }
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    // An `error` that bubbled to the window would be taken for a fault in the host's own scripts.
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }

  /** @param {Notice} notice */
  notify(notice) {
    this.notices = [...this.notices.filter(({ text }) => text !== notice.text).slice(-2), notice];
    this.redraw();
  }

  /**
   * Shows an error in place of any earlier one.
   * @param {string} message
   * @param {Notice["action"]} [action]
   */
  showError(message, action) {
    this.notices = this.notices.filter(({ error }) => !error);
    this.notify({ text: message, error: true, action });
    this.#emit("error", { message });
  }

  /** @param {unknown} error anything that the core threw */
  fail(error) {
    if (isRefusal(error)) {
      this.showError(error.message);
      return;
    }
    console.error(error);
    dependants.delete(this.#coreDiscarded);
    this.#forgetScreen();
    discardCore();
    this.showError(this.say("crashed"), { label: this.say("recover"), run: this.#coreDiscarded });
  }

  /** Drops the screen without calling into an instance that may be broken. */
  #forgetScreen() {
    Reflect.get(this.screen ?? {}, "__destroy_into_raw")?.call(this.screen);
    this.screen = this.state = this.display = this.practice = this.dialog = undefined;
    this.player.playing = false;
    this.#jobs.stop();
    for (const arrive of this.#arrivals.splice(0)) arrive();
  }

  #coreDiscarded = async () => {
    const link = this.lastLink || undefined;
    // If this very step is what panics, the next attempt starts from step 0.
    this.lastLink = this.lastLink.replace(/&(step|line)=\d+/g, "");
    this.#forgetScreen();
    dependants.add(this.#coreDiscarded);
    await loadCore();
    if (!this.signal.aborted) this.start({ link });
  };

  /** Asks for a redraw of everything in the next frame. */
  redraw() {
    this.#stale = true;
    this.repaint();
  }

  /** Asks for the canvas alone. */
  repaint() {
    if (!this.signal.aborted) this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  /** Draws now. */
  draw() {
    if (this.player.playing) this.player.advance();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const began = performance.now();
    try {
      if (this.#stale) this.focus.keepThrough(() => this.#drawPage());
      else if (this.screen) this.stage.paint(this.screen);
    } catch (error) {
      this.fail(error);
    }
    this.#drawing = performance.now() - began;
    if (this.player.playing) this.repaint();
  }

  #drawPage() {
    const { screen } = this;
    this.#stale = false;
    if (screen) {
      this.appearance.applyTheme(screen);
      this.display = screen.display();
      this.lastLink = this.keeper.visit?.snapshot.link ?? this.lastLink;
      this.announcer.follow(this);
    }
    render(page(this), this.root);
    if (!screen) return;
    holdBoard(this);
    this.stage.paint(screen);
    drawLegend(this, screen);
    fitText(this.root);
    // Drawing may have begun work that goes on in ticks.
    this.timers.awaitTick(screen);
  }

  /** Frees the board's memory and its worker. */
  dispose() {
    this.#life.abort();
    dependants.delete(this.#coreDiscarded);
    cancelAnimationFrame(this.#frame);
    this.lastLink = this.screen?.link() ?? this.lastLink;
    this.screen?.free();
    this.screen = undefined;
    this.#forgetScreen();
    render(null, this.root);
  }
}
