// The board as one file, as pictures and as a trace.

import { h } from "preact";
import { button, checkbox, hint, labelled, row, withValue } from "../view/controls.js";
import { gif, png, still, strip, trace } from "./exports.js";

/** @import { ComponentChild } from "preact" */
/** @import { ExportRequest } from "./exports.js" */
/** @import { Sharing } from "./sharing.js" */

/**
 * @param {Sharing} sharing
 * @returns {ComponentChild[]}
 */
export function downloadTab(sharing) {
  const { app, link, lang, stem } = sharing;
  const dark = sharing.field("dark", "") !== "";
  const structure = sharing.field("structure", "") !== "";
  /**
   * @param {string} label
   * @param {string} ending
   * @param {(request: ExportRequest) => Promise<Blob>} make
   */
  const file = (label, ending, make) =>
    button(label, () =>
      sharing.save(stem + ending, (signal) => make({ link, lang, dark, structure, signal })),
    );
  /**
   * @param {string} key
   * @param {ComponentChild[]} content
   */
  const group = (key, content) =>
    h("fieldset", { key }, h("legend", {}, app.say(key)), row(content));
  /** @param {"gif" | "strip"} name */
  const steps = (name) => sharing.field(name, suggestedSteps(sharing, name));
  /** @param {"gif" | "strip"} name */
  const stepsField = (name) => {
    const onInput = withValue((value) => sharing.setField(name, value));
    return labelled(
      app.state?.mode === "play" ? app.say("share_moves") : app.say("share_steps"),
      h("input", { type: "text", value: steps(name), onInput }),
    );
  };
  /** @param {ExportRequest} request */
  const sheet = (request, paged = false) => strip(request, steps("strip"), sharing.title, paged);
  /** @param {"txt" | "csv" | "jsonl"} ending */
  const lines = (ending) => async (/** @type {ExportRequest} */ request) => {
    const { blob, cut } = await trace(request, ending);
    if (cut) app.notify({ text: app.say("share_trace_cut") });
    return blob;
  };
  return [
    row(
      button(app.say("share_file"), () => sharing.saveOneFile(), { primary: true }),
      hint(app.say("share_file_hint")),
    ),
    group("share_still", [
      file("SVG", ".svg", still),
      file("PNG", ".png", (request) => still(request).then(png)),
    ]),
    group("share_gif", [
      stepsField("gif"),
      file("GIF", ".gif", (request) => gif(request, steps("gif"))),
    ]),
    group("share_strip", [
      stepsField("strip"),
      file("SVG", "-strip.svg", sheet),
      file("PNG", "-strip.png", (request) => sheet(request).then(png)),
      file(app.say("share_pages"), "-strip.html", (request) => sheet(request, true)),
    ]),
    h("p", { class: "hint" }, app.say("share_steps_hint")),
    checkbox(app.say("share_with_structure"), structure, (on) =>
      sharing.setField("structure", on ? "on" : ""),
    ),
    checkbox(app.say("share_dark"), dark, (on) => sharing.setField("dark", on ? "on" : "")),
    group("share_trace", [
      file(app.say("share_text"), ".txt", lines("txt")),
      file("CSV", ".csv", lines("csv")),
      file(app.say("share_jsonl"), ".jsonl", lines("jsonl")),
    ]),
  ];
}

/**
 * An animation goes on from the step on show. A strip spreads six boards over the whole run.
 * @param {Sharing} sharing
 * @param {"gif" | "strip"} name
 */
function suggestedSteps({ app: { state } }, name) {
  const length = state?.mode === "play" ? state.moves : state?.length || 100n;
  if (name === "strip") {
    return [...new Set([0n, 1n, 2n, 3n, 4n, 5n].map((part) => (length * part) / 5n))].join(", ");
  }
  if (state?.mode === "play") return `0-${length}${length < 500n ? "" : `/${length / 250n}`}`;
  const first = state && !state.outcome ? state.step : 0n;
  return `${first}-${first < length && length < first + 100n ? length : first + 100n}`;
}
