// Follows the board on show into the library, and brings a board back as it was left.

import { get } from "idb-keyval";
import { Saving } from "./saving.js";
import { changes, lastShown, newId, transact, values, write } from "./store.js";

/** @import { BoardState, Purpose, Screen, Slot, Snapshot } from "#core" */
/** @import { App, BoardSource } from "../app.js" */
/** @import { Track } from "./saving.js" */

/**
 * One board, for as long as it is edited and played. It is plain data, which the history holds.
 * @typedef {object} Visit
 * @property {string} id
 * @property {Snapshot} snapshot
 * @property {Partial<Record<Purpose, Track>>} tracks the entries that it is kept in
 * @property {Record<string, string>} typed what has been typed into its dialogs
 * @property {string} [fingerprint] of the board, before its latest change
 * @property {string} [place] the item of the history in which it was last on show
 */

/** Milliseconds that a change of step or algorithm waits for the next. Work is written at once. */
const PATIENCE = 400;
/** More than Undo or the browser's history can reach. */
const MOST_VISITS = 250;

/**
 * The text of each collection that has been on show.
 * @type {Map<string, string>}
 */
const files = new Map();

/**
 * The text of the collection that a board is in, unless it has none or that has been deleted.
 * @param {Snapshot} snapshot
 * @returns {Promise<string | undefined>}
 */
export async function fileOf({ file }) {
  try {
    return file && (files.get(file[0]) ?? (await get(`file/${file[0]}`, transact)));
  } catch {
    return undefined;
  }
}

/** @param {Screen} screen one that has just been given another board */
export function copyValuesTo(screen) {
  for (const [key, value] of values) screen.store(key, value);
}

export class Keeper {
  /** @type {Visit | undefined} */
  visit;
  /**
   * By the serial number of their boards, the latest last.
   * @type {Map<number, Visit>}
   */
  #visits = new Map();
  /**
   * Tracks that make no entry, by id: turning to a level moves the place in a collection that is kept.
   * @type {Map<string, Track>}
   */
  #onlookers = new Map();
  /** The puzzles whose last board is still to be written. */
  #unwritten = new Set();
  #timer = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.saving = new Saving(app);
    const { signal } = app;
    /** @param {Event} event */
    const onChange = (event) => {
      /** @type {[string, string | undefined][]} */
      const changed = /** @type {CustomEvent} */ (event).detail;
      if (changed.length === 0) return;
      // The change may be this board's own, and it is in the middle of telling it.
      queueMicrotask(() =>
        app.run((screen) => {
          for (const [key] of changed) screen.store(key, values.get(key));
        }),
      );
    };
    changes.addEventListener("change", onChange, { signal });
    addEventListener("pagehide", () => this.flush(), { signal });
    signal.addEventListener("abort", () => this.flush());
  }

  /** Whether the board is the page itself, and not a guest in another. */
  get isSite() {
    return this.#app.host.hasAttribute("site") && window.parent === window;
  }

  /** For a new screen, whose serial numbers may have been used before. */
  forgetVisits() {
    this.#visits.clear();
  }

  /**
   * @param {Screen} screen
   * @param {BoardState} state
   */
  follow(screen, { puzzle }) {
    const serial = screen.serial();
    const known = this.#visits.get(serial);
    // Sealing a large board takes too long to do at each move of a brush.
    if (known === this.visit && known && this.#app.stage.pressed) return;
    const { snapshot, slots } = screen.keeping();
    const visit = known ?? { id: newId(), snapshot, tracks: {}, typed: {} };
    const isTurned = visit !== this.visit;
    const isSame = !isTurned && isAlike(visit.snapshot, snapshot);
    if (isTurned) this.#remember(serial, visit);
    this.visit = visit;
    visit.snapshot = snapshot;
    const [key] = snapshot.file ?? [];
    if (key && !files.has(key)) files.set(key, screen.fileText() ?? "");
    const hasNewTrack = this.#track(visit, slots);
    if (isSame && !hasNewTrack) return;

    for (const slot of slots) this.#save(visit, slot);
    if (this.isSite && !this.#app.practice?.exercise) {
      lastShown.set(puzzle, { visit, time: Date.now() });
      this.#unwritten.add(puzzle);
    }
    const isWork = slots.some(({ purpose, fingerprint }) => {
      const track = visit.tracks[purpose];
      return track && track.fingerprint !== fingerprint;
    });
    if (isWork || isTurned || hasNewTrack) this.flush();
    else this.#timer ||= window.setTimeout(() => this.flush(), PATIENCE);
  }

  /**
   * @param {number} serial
   * @param {Visit} visit
   */
  #remember(serial, visit) {
    this.#visits.delete(this.#serialOf(visit.id) ?? serial);
    this.#visits.set(serial, visit);
    const [oldest] = this.#visits.keys();
    if (this.#visits.size > MOST_VISITS) this.#visits.delete(oldest);
  }

  /** @param {string} id */
  #serialOf(id) {
    return [...this.#visits].find(([, visit]) => visit.id === id)?.[0];
  }

  /**
   * Starts to track the entries that are now called for, and lets go of those the board has left.
   * @param {Visit} visit
   * @param {Slot[]} slots
   * @returns {boolean} whether there is a new one
   */
  #track(visit, slots) {
    const before = visit.tracks;
    visit.tracks = {};
    for (const { purpose, fingerprint, wanted } of slots) {
      const was = (purpose === "board" && visit.fingerprint) || fingerprint;
      const track = before[purpose] ?? (wanted ? { fingerprint: was } : undefined);
      if (track) visit.tracks[purpose] = track;
      if (purpose === "board") visit.fingerprint = fingerprint;
    }
    return Object.keys(visit.tracks).some((purpose) => !(purpose in before));
  }

  /**
   * @param {Visit} visit
   * @param {Slot} slot
   */
  #save({ tracks, snapshot }, slot) {
    const { purpose, id, fingerprint } = slot;
    if (id && this.isSite && !this.#onlookers.has(id)) this.#onlookers.set(id, { id, fingerprint });
    const track = tracks[purpose] ?? this.#onlookers.get(id ?? "");
    if (!track) return;
    this.saving.add(track, {
      slot,
      snapshot: purpose === "score" ? snapshot : { ...snapshot, answers: undefined },
      time: Date.now(),
      file: id && files.get(id),
    });
  }

  /** Writes all that is waiting. */
  async flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const puzzles = [...this.#unwritten];
    this.#unwritten.clear();
    // It is no work of the user's, so a failure is not worth a notice.
    const writeLast = async () =>
      puzzles.length > 0 && write(puzzles.map((name) => [`last/${name}`, lastShown.get(name)]));
    await Promise.all([this.saving.flush(), writeLast().catch(() => {})]);
  }

  /**
   * Gets a board ready to be shown again. If it has since been changed under another item of the
   * history, it comes back with those changes.
   * @param {Visit} given
   * @returns {Promise<BoardSource & { resume(screen: Screen): void }>}
   */
  async recall(given) {
    const serial = this.#serialOf(given.id);
    const visit = this.#visits.get(serial ?? -1) ?? given;
    const earlier = visit.place === given.place ? undefined : given.snapshot;
    const file = await fileOf(visit.snapshot);
    /** @param {Screen} screen */
    const resume = (screen) => {
      screen.resume(visit.snapshot, earlier, file, serial);
      this.#remember(screen.serial(), visit);
    };
    return { puzzle: /#v1\/(\w+)/.exec(visit.snapshot.link)?.[1], link: undefined, resume };
  }

  /**
   * Shows a board as it was left.
   * @param {Visit} visit
   * @returns {Promise<boolean>} whether it opened
   */
  async resume(visit) {
    const app = this.#app;
    const source = await this.recall(visit);
    return app.screen ? app.navigate(source.resume) : app.start(source);
  }
}

/**
 * @param {Snapshot} one
 * @param {Snapshot} other
 */
function isAlike(one, other) {
  const rest = (/** @type {Snapshot} */ { file, answers }) => `${file} ${answers?.given.length}`;
  return one.link === other.link && rest(one) === rest(other);
}
