// The site's address and history. Each item of the history holds its board as it was left.

import { lastShown, newId, readEntries } from "./library/store.js";
import { stored } from "./storage.js";

/** @import { App, BoardSource, Change } from "./app.js" */
/** @import { Visit } from "./library/keeper.js" */

/** A longer link is in the library, and the address only names it by its end. */
const LONGEST_ADDRESS = 30_000;
const KEPT = /board=kept\.([\w-]+)/;
/** Browsers refuse more than about three history writes a second, though they allow a burst. */
const WRITE_INTERVAL = 400;
const BURST = 25;
/** Leaps within this many milliseconds are one drag of the scrubber, which each write would jolt. */
const SCRUB_GAP = 120;
/** Where a page that is closing leaves what it had no time to write to the history. */
const LEAVING = "stepboard/leaving";

/** The part of the address that holds a link, which a mail program may have escaped, # and all. */
export function addressed() {
  const escaped = /%23v\d.*/.exec(location.href)?.[0];
  return location.hash.length > 1 ? location.hash : (escaped ?? "");
}

/** @param {string} link */
function shortened(link) {
  if (link.length <= LONGEST_ADDRESS) return link;
  // A payload ends with its checksum.
  return `${link.split("&board=")[0]}&board=kept.${link.slice(-12)}`;
}

/**
 * `link` with a payload that it only names put back, if this browser has it.
 * @param {string} link
 */
async function expanded(link) {
  const name = KEPT.exec(link)?.[1];
  if (!name) return link;
  const kept = [
    ...(await readEntries().catch(() => [])),
    ...[...lastShown.values()].map(({ visit }) => visit),
  ];
  const whole = kept.find(({ snapshot }) => snapshot.link.endsWith(name))?.snapshot.link;
  const payload = whole?.split("&board=")[1] ?? stored(`board/${name}`)?.split(" ")[1];
  return payload && link.replace(KEPT, `board=${payload}`);
}

/** @returns {Visit | undefined} what this item of the history holds */
function visitHere() {
  /** @type {Visit | undefined} */
  const visit = history.state?.visit;
  try {
    const left = JSON.parse(sessionStorage.getItem(LEAVING) ?? "null");
    if (visit && left?.place === visit.place) {
      sessionStorage.removeItem(LEAVING);
      return left;
    }
  } catch {
    // Where storage is blocked, the history has all but the last moment.
  }
  return visit;
}

export class AddressBar {
  #app;
  /**
   * The board that this item of the history stands for, and whether the item has it yet.
   * @type {{ visit: Visit, algorithm: string, isWritten: boolean } | undefined}
   */
  #shown;
  #place = history.state?.visit?.place ?? newId();
  /** The moves through the history that have not been followed yet. */
  #following = 0;
  #timer = 0;
  /** When the writes so far will have been paid for, at one an interval. */
  #paidUntil = 0;
  /** When the step last leapt but one, and last. */
  #leaps = [-Infinity, -Infinity];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.events.addEventListener("change", (event) => {
      if (!this.#following) this.#changed(/** @type {CustomEvent<Change>} */ (event).detail);
    });
    addEventListener("popstate", () => this.#follow());
    addEventListener("pagehide", () => this.#leave());
  }

  /**
   * The board that the history or the address asks for. The site's plain address goes on from
   * the board last shown, unless the page came with a board of its own.
   * @param {string} [own] that board's link
   * @returns {Promise<BoardSource | undefined>} undefined if it is not in this browser, which is said
   */
  async source(own) {
    const app = this.#app;
    const address = addressed();
    const [last] = [...lastShown.values()].sort((a, b) => b.time - a.time);
    const goesOn = !address && !own && app.keeper.isSite;
    const visit = visitHere() ?? (goesOn ? last?.visit : undefined);
    if (visit) return app.keeper.recall(visit);
    const link = await expanded(address);
    if (link !== undefined) return { link: link || own };
    app.showError(app.say("kept_elsewhere"));
    return undefined;
  }

  /** Back, Forward, or an address edited by hand. */
  async #follow() {
    const app = this.#app;
    const place = history.state?.visit?.place ?? newId();
    this.#dropWaitingWrite();
    [this.#place, this.#shown] = [place, undefined];
    this.#following++;
    await app.handover.done().catch(() => {});
    const source = await this.source();
    const opened = place === this.#place && source && this.#open(source);
    this.#following--;
    if (opened) app.run(() => {});
  }

  /** @param {BoardSource} source */
  #open(source) {
    const app = this.#app;
    const { resume, link } = source;
    if (!app.screen) return app.start(source);
    return app.navigate(
      resume ?? ((screen) => (link ? screen.openLink(link) : screen.openPuzzle("maze"))),
    );
  }

  /** @param {Change} change */
  #changed({ navigated, leapt }) {
    const { keeper, state } = this.#app;
    const { visit } = keeper;
    if (!visit || !state) return;
    const { algorithm } = state;
    const shown = this.#shown;
    const isAnother = visit.id !== shown?.visit.id || (navigated && algorithm !== shown.algorithm);
    const isAlike = visit.snapshot.link === shown?.visit.snapshot.link;
    // A frame's history is its host's too, and Back there should leave the lesson's page.
    const push = Boolean(shown) && isAnother && !isAlike && keeper.isSite;
    if (push) {
      this.#write();
      this.#place = newId();
    }
    visit.place = this.#place;
    const isWritten = Boolean(shown?.isWritten) && isAlike && !isAnother;
    this.#shown = { visit: { ...visit }, algorithm, isWritten };
    if (leapt) this.#leaps = [this.#leaps[1], performance.now()];
    // The browser is slow to copy a large board, so that gets a task of its own.
    if (visit.snapshot.link.length > LONGEST_ADDRESS) {
      if (push) this.#put("pushState", null, visit);
      this.#writeAfter(WRITE_INTERVAL);
    } else if (push) this.#write("pushState");
    else if (!isWritten) this.#writeSoon();
  }

  #writeSoon() {
    const { player } = this.#app;
    const now = performance.now();
    const hasCredit = this.#paidUntil - now < BURST * WRITE_INTERVAL;
    if (!hasCredit || player.playing) this.#writeAfter(WRITE_INTERVAL * 1.5);
    else if (now - this.#leaps[0] > SCRUB_GAP) this.#write();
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

  /** @param {"pushState" | "replaceState"} how */
  #write(how = "replaceState") {
    if (!this.#shown || this.#shown.isWritten) return;
    const { visit } = this.#shown;
    this.#shown.isWritten = true;
    this.#put(how, { visit }, visit);
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {{ visit: Visit } | null} state
   * @param {Visit} visit
   */
  #put(how, state, visit) {
    this.#paidUntil = Math.max(this.#paidUntil, performance.now()) + WRITE_INTERVAL;
    const address = location.href.split(/#|%23v/)[0] + shortened(visit.snapshot.link);
    try {
      history[how](state, "", address);
    } catch {
      // A document with no address of its own, such as a srcdoc frame, has no history to keep.
    }
  }

  /** It is too late to write to the history. */
  #leave() {
    if (!this.#shown || !this.#app.keeper.isSite) return;
    try {
      sessionStorage.setItem(LEAVING, JSON.stringify(this.#shown.visit));
    } catch {
      // The history has all but the last moment.
    }
  }
}
