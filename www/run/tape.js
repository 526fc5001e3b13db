// Where a runner writes its recording (docs/formats.md). It is sent on in chunks, so that what ran
// is kept when the worker is ended.

import { LIMITS, REASONS } from "./limits.js";

/** @typedef {"finished" | "crashed" | "gave-up" | "not-compiled"} Status */

/**
 * What a worker says. `copy` is Java's tracing copy, and `failure` a fault of the runner's own.
 * @typedef {object} Report
 * @property {boolean} [started]
 * @property {string} [chunk]
 * @property {number} [lines]
 * @property {Status} [ended]
 * @property {{ name: string, main: string, text: string }} [copy]
 * @property {string} [failure]
 */

/** So many lines are each sent at once, so that a short program which hangs shows where. */
const EAGER_LINES = 2000;
const CHUNK_LINES = 250;

export class Tape {
  #chunk = "";
  #lines = 0;
  #size = 0;
  #printed = 0;
  #hasEnded = false;

  /** @param {(report: Report) => void} report */
  constructor(report) {
    this.report = report;
  }

  /** The program itself begins, and with it its time. */
  start() {
    this.report({ started: true });
  }

  /** @param {string} events whole lines */
  write(events) {
    if (this.#hasEnded) return;
    this.#size += events.length;
    if (this.#size > LIMITS.size) this.end("gave-up", null, REASONS.size);
    else this.#chunk += events;
  }

  /** @param {unknown[]} event */
  emit(...event) {
    this.write(`${JSON.stringify(event)}\n`);
  }

  /** @param {number} line */
  line(line) {
    if (++this.#lines > LIMITS.lines) this.end("gave-up", line, REASONS.lines);
    this.write(`["line",${line}]\n`);
    if (this.#lines <= EAGER_LINES || this.#lines % CHUNK_LINES === 0) this.#send();
  }

  /** @param {string} text */
  out(text) {
    const kept = text.slice(0, Math.max(0, LIMITS.output - this.#printed));
    this.#printed += text.length;
    if (kept) this.emit("out", kept);
    if (kept !== text) this.end("gave-up", null, REASONS.output);
    if (this.#lines <= EAGER_LINES) this.#send();
  }

  /**
   * @param {Status} status
   * @param {number | null} [line]
   * @param {string | null} [message]
   */
  end(status, line, message) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.report({ chunk: this.#chunk + ending(status, line, message), ended: status });
    this.#chunk = "";
  }

  /** @param {number | null} [line] */
  outOfMemory(line) {
    this.end("gave-up", line, REASONS.memory);
  }

  #send() {
    if (this.#chunk) this.report({ chunk: this.#chunk, lines: this.#lines });
    this.#chunk = "";
  }
}

/**
 * The last line of a recording.
 * @param {Status} status
 * @param {number | null} [line]
 * @param {string | null} [message]
 */
export function ending(status, line, message) {
  return `${JSON.stringify(["end", status, line ?? null, message?.slice(0, 1000) ?? null])}\n`;
}

/**
 * The first line of a recording.
 * @param {import("./languages.js").Program} program
 */
export function heading({ language, source, stdin }) {
  return `${JSON.stringify({ stepboard: "recording", version: 1, language, source, stdin })}\n`;
}
