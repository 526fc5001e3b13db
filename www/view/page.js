// The whole of a board, from its parts.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { openFile } from "../files.js";
import { pointerHandlers } from "../input/pointer.js";
import { showCheck } from "../practice/check.js";
import { exerciseHeader } from "../practice/exercise-header.js";
import { showMarking } from "../practice/marking.js";
import { ask } from "../practice/question.js";
import { HowRead } from "../reading/how-read.js";
import { editButton } from "../run/page/dialog.js";
import { commentary } from "./commentary.js";
import { button, controlsAt } from "./controls.js";
import { dialog } from "./dialogs.js";
import { notices } from "./notices.js";
import { NARROW, side } from "./panels.js";
import { header, toolbar } from "./toolbar.js";
import { transport } from "./transport.js";

/** @import { App } from "../app.js" */
/** @import { Display, BoardState } from "#core" */

/** @param {App} app */
export function page(app) {
  const { state, display, appearance } = app;
  const isSite = app.host.hasAttribute("site");
  const hasHeader = isSite && window.parent === window && !app.presenting;
  const props = {
    tabindex: -1,
    lang: appearance.locale?.tag,
    "data-theme": appearance.dark ? "dark" : "light",
    "data-mode": state?.mode,
    "data-site": hasHeader || undefined,
    "data-presenting": app.presenting || undefined,
    style: appearance.roleColours,
    ...dropHandlers(app),
  };
  const parts =
    state && display ? [board(app, state, display, hasHeader), side(app, display)] : [noBoard(app)];
  return h(
    "div",
    { class: "app", ...props },
    hasHeader && header(app),
    h(
      isSite ? "main" : "div",
      { class: "layout" },
      isSite && !hasHeader && h("h1", { class: "unseen" }, "stepboard"),
      parts,
      h("div", { class: "unseen", role: "status" }, app.announcer.words),
    ),
    dialog(app),
  );
}

/** @param {App} app */
function dropHandlers(app) {
  return {
    /** @param {DragEvent} event */
    onDragOver(event) {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    /** @param {DragEvent} event */
    onDrop(event) {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      if (app.practice?.exercise) showMarking(app, [...(event.dataTransfer?.files ?? [])]);
      else openFile(app, file);
    },
    /** @param {ClipboardEvent} event */
    onPaste(event) {
      if (/** @type {Element} */ (event.target).matches("input, textarea")) return;
      const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
      if (!pasted || app.dialog || app.practice?.exercise) return;
      event.preventDefault();
      openFile(app, pasted);
    },
  };
}

/**
 * Shown when there is no board to keep: the first one was refused, or the core stopped.
 * @param {App} app
 */
function noBoard(app) {
  const puzzle = app.appearance.locale?.puzzles.find(
    ({ name }) => name === app.host.getAttribute("puzzle"),
  )?.name;
  const startOver = () => app.start({ puzzle });
  const canStartOver = app.notices.every(({ action }) => !action) && app.appearance.locale;
  return h(
    "div",
    { class: "blank card", key: "blank" },
    notices(app, "board"),
    canStartOver && button(app.say("open_example"), startOver),
  );
}

/**
 * @param {App} app
 * @param {BoardState} state
 * @param {Display} display
 * @param {boolean} hasHeader
 */
function board(app, state, display, hasHeader) {
  const { practice } = app;
  const { canUndo, canRedo, captions } = display;
  const isPlay = state.mode === "play";
  const offersUndo =
    isPlay || state.mode === "edit" || (state.hasTransport && (canUndo || canRedo));
  const undoAndRedo = offersUndo && [
    button(app.say("undo"), () => app.act((screen) => screen.undo()), { enabled: canUndo }),
    button(app.say("redo"), () => app.act((screen) => screen.redo()), { enabled: canRedo }),
  ];
  // On a phone the stack needs the room, and the button is in the menu too.
  const hasRoom = state.mode === "predict" && app.host.clientWidth >= NARROW;
  const offersCheck = !practice?.exercise && (hasRoom || Boolean(practice?.verdict));
  const isBare = app.appearance.panels.includes("bare");
  const own = controlsAt(app, "actions");
  const actions = [
    isBare && editButton(app),
    isPlay && undoAndRedo,
    ...own,
    offersCheck && button(app.say("check"), () => showCheck(app)),
    practice?.verdict &&
      button(app.say("check_hide"), () => app.act((screen) => screen.dismissVerdict())),
    !isPlay && undoAndRedo,
  ];
  return h(
    "div",
    { class: "board card", key: "board", "data-has-actions": own.length > 0 || undefined },
    practice?.exercise
      ? exerciseHeader(app, practice.exercise, practice.result)
      : !isBare && toolbar(app, state, display, hasHeader),
    h(Canvases, { app, captions }),
    commentary(app, display),
    practice && ask(app, practice),
    state.hasTransport && transport(app, state),
    actions.some(Boolean) && h("div", { class: "actions", key: "actions" }, actions),
    !app.dialog && h(HowRead, { app, key: "how-read" }),
  );
}

/** @param {{ app: App, captions: Display["captions"] }} props */
function Canvases({ app, captions }) {
  // A gesture outlasts many redraws.
  const pointer = useMemo(() => pointerHandlers(app), [app]);
  const isComparing = captions.length > 1;
  const figures = captions.map(({ title }, index) => {
    // An application takes its own arrow keys, which a screen reader would otherwise keep.
    const role =
      index === 0 ? { role: "application", tabindex: 0 } : { role: "img", "aria-label": title };
    return h(
      "div",
      { class: "figure" },
      isComparing && h("h2", { class: "fit" }, h("span", {}, title)),
      h("div", { class: "frame" }, h("canvas", { ...role, ...pointer })),
    );
  });
  return h("div", { class: "stage", "data-canvases": captions.length }, figures);
}
