// Reports an exercise to a course platform through the SCORM 1.2 run-time API.

import { store, stored } from "../storage.js";

/** @import { App } from "../app.js" */
/** @import { AttemptResult } from "#core" */

/**
 * @typedef {object} Api
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(element: string) => string} LMSGetValue
 * @property {(element: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

/** `cmi.suspend_data` is a CMIString4096. */
const LONGEST_SUSPEND_DATA = 4096;
/** A platform commits synchronously, so that waits for this many milliseconds without an answer. */
const QUIET = 800;

/**
 * Looks up the frames from `start`, and then up those of the window that opened it.
 * @param {Window | null} start
 * @returns {Api | undefined}
 */
function findApi(start, mayTryOpener = true) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = Reflect.get(frame, "API");
      if (api?.LMSInitialize) return api;
    } catch {
      // A frame of another origin cannot be read, but one above it may be ours again.
    }
  }
  return mayTryOpener ? findApi(start?.top?.opener ?? null, false) : undefined;
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [
    Math.min(9999, Math.floor(seconds / 3600)),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  ];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * The results of some exercises as one, once all have been started.
 * @param {App[]} parts
 * @returns {AttemptResult | undefined}
 */
export function together(parts) {
  const results = parts.flatMap((app) => app.practice?.result ?? []);
  if (results.length < parts.length) return undefined;
  /** @param {"right" | "answered" | "total"} figure */
  const sum = (figure) => results.reduce((sum, { score }) => sum + score[figure], 0);
  const [right, answered, total] = [sum("right"), sum("answered"), sum("total")];
  const percent = Math.round((100 * right) / total) || 0;
  return {
    student: results[0].student,
    score: { right, answered, total, percent, finished: answered === total },
    items: results.flatMap(({ items }) => items),
    code: results.map(({ code }) => code).join("\n"),
  };
}

/**
 * If the boards are exercises inside a platform, starts them as the platform's student.
 * @param {App[]} parts
 */
export function connectScorm(parts) {
  const [app] = parts;
  const api = app.practice?.exercise ? findApi(window) : undefined;
  if (!api) return;
  /** @param {unknown} answer some platforms answer with a boolean */
  const worked = (answer) => String(answer) === "true";
  if (!worked(api.LMSInitialize(""))) {
    app.showError(app.say("platform_failed"));
    return;
  }
  const began = performance.now();
  /** @param {string} element */
  const get = (element) => String(api.LMSGetValue(element) ?? "");
  const isPlayed = ["", "normal"].includes(get("cmi.core.lesson_mode"));
  const isMarked = isPlayed && get("cmi.core.credit") !== "no-credit";
  const student = get("cmi.core.student_id").slice(0, 64);
  /** Holds the answers until the platform has taken them. */
  const unsent = `scorm/${location.pathname}/${student}`;
  let best = Number(get("cmi.core.score.raw")) || 0;
  let isCompleted = ["completed", "passed", "failed"].includes(get("cmi.core.lesson_status"));
  /** @type {AttemptResult | undefined} */
  let waiting;
  let timer = 0;

  const commit = () => {
    if (!waiting) return;
    const { score, code } = waiting;
    waiting = undefined;
    best = Math.max(best, score.percent);
    isCompleted ||= score.finished;
    const fits = code.length <= LONGEST_SUSPEND_DATA;
    const values = fits ? [["cmi.suspend_data", code]] : [];
    if (isMarked) {
      values.push(["cmi.core.score.raw", String(best)]);
      values.push(["cmi.core.lesson_status", isCompleted ? "completed" : "incomplete"]);
      // These two are optional for a platform, so a refusal is no fault.
      api.LMSSetValue("cmi.core.score.min", "0");
      api.LMSSetValue("cmi.core.score.max", "100");
    }
    const taken = values.map(([element, value]) => worked(api.LMSSetValue(element, value)));
    if (!worked(api.LMSCommit("")) || taken.includes(false)) {
      app.showError(app.say("platform_failed"));
    } else if (fits) store(unsent);
    else if (!score.finished) app.notify({ text: app.say("platform_full") });
  };

  const hear = () => {
    waiting = together(parts);
    if (waiting) store(unsent, waiting.code);
    clearTimeout(timer);
    timer = window.setTimeout(commit, QUIET);
  };

  const overdue = isPlayed ? stored(unsent) : null;
  const code = overdue ?? get("cmi.suspend_data");
  for (const part of student ? parts : []) {
    if (part.run((screen) => screen.startExercise(student, code))) part.setting = "platform";
  }
  // A visit that changes nothing sends nothing, unless the last one could not.
  if (overdue) hear();
  if (isPlayed) {
    document.addEventListener("result", hear);
    // Suspended even when finished, so that coming back shows the result and does not wipe it.
    api.LMSSetValue("cmi.core.exit", "suspend");
  }
  if (["", "not attempted"].includes(get("cmi.core.lesson_status"))) {
    if (isMarked) api.LMSSetValue("cmi.core.lesson_status", "incomplete");
    else if (get("cmi.core.lesson_mode") === "browse") {
      api.LMSSetValue("cmi.core.lesson_status", "browsed");
    }
  }
  if (!isMarked) app.notify({ text: app.say("platform_unmarked") });

  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", commit);
  const finish = () => {
    commit();
    api.LMSSetValue("cmi.core.session_time", timespan(performance.now() - began));
    api.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });
}
