// The media player's controls under the board.

import { h } from "preact";
import { SPEEDS } from "../player.js";
import { button, Field, select, withValue } from "./controls.js";
import { icon, iconButton } from "./icons.js";
import { grouped } from "./text.js";

/** @import { App } from "../app.js" */
/** @import { BoardState } from "#core" */

/** A slider holds a float, so a longer run is mapped onto this many notches. Its keys still move one step. */
const NOTCHES = 1n << 30n;

/**
 * @param {App} app
 * @param {BoardState} state
 */
export function transport(app, { step, line, counted, length, outcome, seeking }) {
  const { player } = app;
  const begun = step > 0n || line > 0;
  const more = !outcome && length !== 0n;
  const total = grouped(counted) + (length === undefined ? "+" : "");
  const notches = counted < NOTCHES ? counted : NOTCHES;
  const notch = counted ? (step * notches) / counted : 0n;
  /** @type {[string, string][]} */
  const speeds = SPEEDS.map((speed) => [String(speed), `${speed}×`]);
  /** @param {string} speed */
  const setSpeed = (speed) => {
    player.speed = Number(speed);
    app.redraw();
  };
  return h(
    "div",
    { class: "transport", role: "group", "aria-label": app.say("transport") },
    h(
      "div",
      { class: "buttons" },
      iconButton("start", app.say("to_start"), () => player.jump(false), begun),
      iconButton("back", app.say("back"), () => player.stepBy(-1), begun),
      h(
        "button",
        { class: "primary play", type: "button", onClick: () => player.toggle() },
        icon(player.playing ? "pause" : "play"),
        player.playing ? app.say("pause") : app.say("play"),
      ),
      iconButton("forward", app.say("forward"), () => player.stepBy(1), more),
      iconButton("end", app.say("to_end"), () => player.jump(true), more),
    ),
    h("input", {
      class: "scrubber",
      type: "range",
      min: 0,
      max: String(notches),
      value: String(notch),
      "aria-label": app.say("scrubber"),
      "aria-valuetext": app.say("step_of", { step: String(step), length: total }),
      style: { "--filled": `${notches ? (100 * Number(notch)) / Number(notches) : 0}%` },
      onInput: withValue((value) => player.seek((BigInt(value) * counted) / (notches || 1n))),
    }),
    h(
      "div",
      { class: "place" },
      h(Field, {
        class: "step",
        type: "text",
        inputmode: "numeric",
        value: String(step),
        "aria-label": app.say("step"),
        style: { "--digits": Math.max(2, String(counted).length) },
        onFocus: () => player.pause(),
        commit: (value) => app.act((screen) => screen.act("step", value)),
      }),
      h("span", { class: "total" }, app.say("of", { length: total })),
      select(String(player.speed), speeds, setSpeed, {
        class: "speed",
        "aria-label": app.say("speed"),
      }),
      seeking &&
        !player.playing &&
        button(app.say("stop_seeking"), () => app.run((screen) => screen.cancel())),
    ),
  );
}
