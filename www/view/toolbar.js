// The site's header, and the toolbar above the board.

import { h } from "preact";
import { showLibrary } from "../library/dialog.js";
import { lastShown } from "../library/store.js";
import { showCheck } from "../practice/check.js";
import { editButton, runButton } from "../run/page/dialog.js";
import { showShare } from "../share/dialog.js";
import {
  button,
  checkbox,
  closeMenus,
  controlsAt,
  labelled,
  menu,
  segments,
  select,
  withValue,
} from "./controls.js";
import { showKeys, showOpen } from "./dialogs.js";
import { icon } from "./icons.js";
import { notices } from "./notices.js";

/** @import { App } from "../app.js" */
/** @import { Display, BoardState } from "#core" */

const MOST_COMPARED = 4;

/** @param {App} app */
export function header(app) {
  const tabs = app.appearance.locale?.puzzles.map(({ name, title }) => {
    const current = name === app.state?.puzzle ? "page" : undefined;
    const props = { type: "button", "aria-current": current, onClick: () => switchTo(app, name) };
    return h("button", { class: "tab", ...props }, title);
  });
  // The course lies beside the site, and not beside a board that was downloaded.
  const hasCourse = /\/(index\.html|stepboard\.html)?$/.test(location.pathname);
  const lessons = { class: "tab", href: app.say("lessons_address") };
  return h(
    "header",
    { class: "top" },
    h("h1", {}, "stepboard"),
    h(
      "nav",
      { "aria-label": app.say("puzzles") },
      tabs,
      hasCourse && h("a", lessons, app.say("lessons")),
    ),
    app.screen &&
      h(
        "div",
        { class: "tools" },
        runButton(app),
        openAndShare(app),
        moreMenu(app, [libraryButton(app)]),
      ),
  );
}

/**
 * Shows another puzzle as it was left, in this visit or the last.
 * @param {App} app
 * @param {string} puzzle
 */
async function switchTo(app, puzzle) {
  if (app.handover.defers(() => switchTo(app, puzzle))) return;
  let isHere = false;
  app.navigate((screen) => {
    isHere = screen.returnTo(puzzle);
  });
  const left = lastShown.get(puzzle)?.visit;
  if (isHere || (left && (await app.keeper.resume(left)))) return;
  if (app.screen) app.navigate((screen) => screen.openPuzzle(puzzle));
  else app.start({ puzzle });
}

/**
 * The header has two, of which its width shows one: beside Open, or in the menu.
 * @param {App} app
 */
function libraryButton(app) {
  const props = { class: "to-library", type: "button", onClick: () => showLibrary(app) };
  return h("button", props, app.say("library"));
}

/** @param {App} app */
function openAndShare(app) {
  return [
    libraryButton(app),
    button(app.say("open"), () => showOpen(app)),
    button(app.say("share"), () => showShare(app)),
  ];
}

/** @param {App} app */
function present(app) {
  app.presenting = !app.presenting;
  // Where full screen is refused, as in most iframes, the larger type still helps.
  if (app.presenting) app.host.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  closeMenus(app.root);
  app.stage.focus();
  app.redraw();
}

/**
 * @param {App} app
 * @param {import("preact").ComponentChild[]} first
 */
function moreMenu(app, first) {
  const { appearance } = app;
  /** @param {"theme" | "lang"} name */
  const choose = (name) => (/** @type {string} */ value) => {
    appearance.choose(name, value);
    app.run(() => {});
  };
  /** @type {[string, string][]} */
  const themes = [
    ["auto", app.say("theme_auto")],
    ["light", app.say("theme_light")],
    ["dark", app.say("theme_dark")],
  ];
  const { tag = "", languages = [] } = appearance.locale ?? {};
  const name = { "aria-label": app.say("more"), title: app.say("more") };
  return menu("more", h("summary", { class: "square", ...name }, icon("more")), [
    ...first,
    button(app.presenting ? app.say("leave_present") : app.say("present"), () => present(app)),
    !app.practice?.exercise && button(app.say("check"), () => showCheck(app)),
    runButton(app),
    button(app.say("keys"), () => showKeys(app)),
    labelled(
      app.say("theme"),
      select(appearance.setting("theme") ?? "auto", themes, choose("theme")),
    ),
    labelled(app.say("language"), select(tag, languages, choose("lang"))),
  ]);
}

/**
 * @param {App} app
 * @param {BoardState} state
 */
function algorithmMenu(app, state) {
  const { algorithms: all = [], taught = [] } = app.puzzleInfo ?? {};
  const isFirst = (/** @type {{ name: string }} */ { name }) =>
    taught.length === 0 || taught.includes(name);
  const more = all
    .filter((about) => !isFirst(about))
    .map((about) => ({ ...about, group: app.say("more_of", { group: about.group }) }));
  const algorithms = [...all.filter(isFirst), ...more];
  const groups = [...new Set(algorithms.map(({ group }) => group))].map((label) => {
    const members = algorithms.filter(({ group }) => group === label);
    return h(
      "optgroup",
      { label },
      members.map(({ name, title }) => h("option", { value: name }, title)),
    );
  });
  const onChange = withValue((name) => app.navigate((screen) => screen.act("algo", name)));
  const props = {
    "aria-label": app.say("algorithm"),
    value: state.algorithm,
    onChange,
  };
  return h("select", { class: "algorithm", ...props }, groups);
}

/**
 * @param {App} app
 * @param {Display} display
 */
function compareMenu(app, { captions, comparable }) {
  const compared = captions.slice(1).map(({ algorithm }) => algorithm);
  const offered = (app.puzzleInfo?.algorithms ?? []).filter(({ name }) =>
    [...comparable, ...compared].includes(name),
  );
  const boxes = offered.map(({ name, title }) => {
    const on = compared.includes(name);
    const next = on ? compared.filter((other) => other !== name) : [...compared, name];
    const allowed = next.length > 0 && next.length < MOST_COMPARED;
    return checkbox(
      title,
      on,
      () => app.act((screen) => screen.act("compare", next.join())),
      allowed,
    );
  });
  return menu("compared", h("summary", { class: "drop" }, app.say("compare_with")), boxes);
}

/** @param {App} app */
function optionsMenu(app) {
  const options = controlsAt(app, "options");
  if (options.length === 0) return null;
  const summary = h("summary", { class: "drop" }, app.say("options"));
  return menu("options", summary, [options, notices(app, "options")], () => app.redraw());
}

/**
 * @param {App} app
 * @param {BoardState} state
 * @param {Display} display
 * @param {boolean} hasHeader
 */
export function toolbar(app, state, display, hasHeader) {
  const names = {
    watch: app.say("mode_watch"),
    predict: app.say("mode_predict"),
    compare: app.say("mode_compare"),
    play: app.say("mode_play"),
    edit: app.say("mode_edit"),
  };
  /** @type {[string, string][]} */
  const modes = display.modes.map((mode) => [mode, names[mode]]);
  /** @param {string} mode */
  const enter = (mode) => {
    // The handover would empty Undo.
    if (mode === "edit" && app.handover.defers(() => enter(mode))) return;
    app.player.pause();
    app.act((screen) => screen.act("mode", mode));
  };
  return h(
    "div",
    { class: "toolbar", key: "toolbar" },
    state.mode !== "play" && state.puzzle !== "program" && algorithmMenu(app, state),
    editButton(app),
    state.mode === "compare" && compareMenu(app, display),
    controlsAt(app, "toolbar"),
    optionsMenu(app),
    h(
      "div",
      { class: "modes" },
      segments(app.say("mode"), state.mode, modes, enter),
      !hasHeader && moreMenu(app, openAndShare(app)),
    ),
  );
}
