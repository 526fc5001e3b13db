// Reports an exercise to a course platform through the SCORM 1.2 run-time API.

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
 * If the board is an exercise inside a platform, starts it as the platform's student.
 * @param {App} app
 */
export function connectScorm(app) {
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
  const records = get("cmi.core.lesson_mode") !== "review";

  /** @param {AttemptResult} result */
  const report = ({ score, code }) => {
    const fits = code.length <= LONGEST_SUSPEND_DATA;
    const values = [
      ["cmi.core.score.raw", String(score.percent)],
      ["cmi.core.lesson_status", score.finished ? "completed" : "incomplete"],
      // Suspended even when finished, so that coming back shows the result and does not wipe it.
      ["cmi.core.exit", "suspend"],
      ...(fits ? [["cmi.suspend_data", code]] : []),
    ];
    const taken = values.map(([element, value]) => worked(api.LMSSetValue(element, value)));
    // These two are optional for a platform, so a refusal is no fault.
    api.LMSSetValue("cmi.core.score.min", "0");
    api.LMSSetValue("cmi.core.score.max", "100");
    if (!worked(api.LMSCommit("")) || taken.includes(false))
      app.showError(app.say("platform_failed"));
    else if (!fits && !score.finished) app.notify({ text: app.say("platform_full") });
  };

  const student = get("cmi.core.student_id").slice(0, 64);
  const code = get("cmi.suspend_data");
  if (student) app.onPlatform = app.run((screen) => screen.startExercise(student, code)) === true;
  // A visit that changes nothing must not replace an earlier score.
  if (records && ["", "not attempted"].includes(get("cmi.core.lesson_status"))) {
    api.LMSSetValue("cmi.core.lesson_status", "incomplete");
  }
  if (records) {
    api.LMSSetValue("cmi.core.exit", "suspend");
    app.host.addEventListener("result", (event) =>
      report(/** @type {CustomEvent} */ (event).detail),
    );
  }
  const finish = () => {
    api.LMSSetValue("cmi.core.session_time", timespan(performance.now() - began));
    api.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });
}
