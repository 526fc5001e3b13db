// The site: one board that fills the page and keeps the address bar up to date.

import { connectScorm } from "./practice/scorm.js";
import { allStored, store, stored } from "./storage.js";

/** @import { App, Change } from "./app.js" */
/** @import { StepBoard } from "./element.js" */

/** A longer link is kept in storage, and the address only names it. */
const LONGEST_ADDRESS = 30_000;
const MOST_KEPT = 4;
const KEPT = /board=kept\.([\w-]+)/;
/** Browsers refuse more than about three history writes a second, though they allow a burst. */
const WRITE_INTERVAL = 400;
const BURST = 25;
/** Leaps within this many milliseconds are one drag of the scrubber, which each write would jolt. */
const SCRUB_GAP = 120;

/**
 * The link in an address, with a payload that was kept in storage put back.
 * @param {string} fragment
 */
function expanded(fragment) {
  return fragment.replace(KEPT, (whole, name) => {
    const payload = stored(`board/${name}`)?.split(" ")[1];
    return payload ? `board=${payload}` : whole;
  });
}

/**
 * A link short enough for an address.
 * @param {string} link
 * @returns {string | undefined} undefined if its payload could not be kept
 */
function shortened(link) {
  if (link.length <= LONGEST_ADDRESS) return link;
  const [options, payload] = link.split("&board=");
  // A payload ends with its checksum.
  const name = payload.slice(-12);
  if (!stored(`board/${name}`)) {
    const newestFirst = allStored("board/").sort(
      ([, a], [, b]) => Number.parseInt(b, 10) - Number.parseInt(a, 10),
    );
    for (const [old] of newestFirst.slice(MOST_KEPT - 1)) store(`board/${old}`);
    if (!store(`board/${name}`, `${Date.now()} ${payload}`)) return undefined;
  }
  return `${options}&board=kept.${name}`;
}

/** The part of the address that holds a link, which a mail program may have escaped, # and all. */
function addressed() {
  const escaped = /%23v\d.*/.exec(location.href)?.[0];
  return expanded(location.hash.length > 1 ? location.hash : (escaped ?? ""));
}

class AddressBar {
  #app;
  /** The link that the address stands for. */
  #written = "";
  #pushNext = false;
  #following = false;
  #timer = 0;
  /** When the writes so far will have been paid for, at one an interval. */
  #paidUntil = 0;
  /** When the step last leapt but one, and last. */
  #leaps = [-Infinity, -Infinity];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.events.addEventListener("change", (event) => {
      const { navigated, leapt } = /** @type {CustomEvent<Change>} */ (event).detail;
      this.#pushNext ||= navigated && this.#written !== "";
      if (this.#following) return;
      if (leapt) this.#leaps = [this.#leaps[1], performance.now()];
      this.#writeSoon();
    });
    addEventListener("hashchange", () => this.#follow());
  }

  /** Back, Forward, or an address edited by hand. */
  #follow() {
    const app = this.#app;
    const link = addressed();
    this.#dropWaitingWrite();
    this.#following = true;
    if (KEPT.test(link)) app.showError(app.say("kept_elsewhere"));
    else if (!app.screen) app.start({ link: link || undefined });
    else app.navigate((screen) => (link ? screen.openLink(link) : screen.openPuzzle("maze")));
    this.#following = this.#pushNext = false;
    this.#written = app.screen?.link() ?? "";
  }

  #writeSoon() {
    const { player, stage } = this.#app;
    const now = performance.now();
    const hasCredit = this.#paidUntil - now < BURST * WRITE_INTERVAL;
    if (!hasCredit || player.playing || stage.pressed) this.#writeAfter(WRITE_INTERVAL * 1.5);
    else if (this.#pushNext || now - this.#leaps[0] > SCRUB_GAP) this.#write();
    else {
      this.#dropWaitingWrite();
      this.#writeAfter(SCRUB_GAP);
    }
  }

  /** @param {number} wait Ignored if a write is already waiting. */
  #writeAfter(wait) {
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      this.#write();
    }, wait);
  }

  #dropWaitingWrite() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #write() {
    const { screen, state, stage } = this.#app;
    if (!screen || !state || state.seeking || stage.pressed) return;
    const link = screen.link();
    // A frame's history is its host's too, and Back there should leave the lesson's page.
    const push = this.#pushNext && window.parent === window;
    this.#pushNext = false;
    if (link === this.#written) return;
    this.#written = link;
    const short = shortened(link);
    if (!short) {
      this.#app.notify({ text: this.#app.say("not_stored") });
      return;
    }
    this.#paidUntil = Math.max(this.#paidUntil, performance.now()) + WRITE_INTERVAL;
    try {
      history[push ? "pushState" : "replaceState"](
        null,
        "",
        location.href.split(/#|%23v/)[0] + short,
      );
    } catch {
      // A document with no address of its own, such as a srcdoc frame, has no history to keep.
    }
    const isOwn = window.parent === window && !this.#app.practice?.exercise;
    if (isOwn && short === link) store(`last/${state.puzzle}`, link);
  }
}

/** @param {StepBoard} element */
export async function runSite(element) {
  element.setAttribute("site", "");
  const link = addressed();
  if (link) element.link = link;
  const { app } = element;
  if (!app) return;
  new AddressBar(app);
  // A downloaded board has a title of its own.
  const given = document.title !== "stepboard" && document.title;
  app.events.addEventListener("change", () => {
    // Setting it restyles the whole page, even if it is the same.
    const lang = app.appearance.locale?.tag ?? "";
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
    const title = given || `${app.puzzleInfo?.title} · stepboard`;
    if (document.title !== title) document.title = title;
  });
  await element.ready;
  connectScorm([app]);
  if (KEPT.test(link)) app.showError(app.say("kept_elsewhere"));
  if (window.parent === window) {
    /** @type {HTMLElement | null} */ (app.root.querySelector(".app"))?.focus({
      preventScroll: true,
    });
  }
}
