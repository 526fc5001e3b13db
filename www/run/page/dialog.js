// The dialog in which a program is written and run.

import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { runtime } from "../../core.js";
import { button, hint, row, select, withValue } from "../../view/controls.js";
import { fileButton, showDialog } from "../../view/dialogs.js";
import { LANGUAGES } from "../languages.js";
import { LIMITS } from "../limits.js";
import { Desk } from "./desk.js";

/** @import { App } from "../../app.js" */
/** @import { Language, Program } from "../languages.js" */

/** @type {WeakMap<App, Desk>} */
const desks = new WeakMap();

/**
 * Opens the editor on `program`, or else on what was last in it. Nothing runs until Run is pressed.
 * @param {App} app
 * @param {{ language: string, source: string, stdin?: string }} [program]
 */
export function showEditor(app, program) {
  if (app.handover.defers(() => showEditor(app, program))) return;
  const desk = desks.get(app) ?? new Desk(app);
  desks.set(app, desk);
  if (program) {
    const { language, source, stdin = "" } = program;
    const known = Object.hasOwn(LANGUAGES, language) ? language : desk.program.language;
    desk.change({ language: /** @type {Language} */ (known), source, stdin });
  }
  showDialog(app, "run", app.say("run_title"), () =>
    runtime.assets.runners
      ? editing(desk)
      : [h("p", {}, app.say("run_elsewhere")), takeRecording(desk)],
  );
}

/**
 * The way in. The site's header has two, of which its width shows one: beside Open, or in the menu.
 * @param {App} app
 */
export function runButton(app) {
  if (app.practice?.exercise) return null;
  const props = { class: "to-editor", type: "button", onClick: () => showEditor(app) };
  return h("button", props, app.say("run_title"));
}

/**
 * The way from a program on show back to its editor.
 * @param {App} app
 */
export function editButton(app) {
  if (app.state?.puzzle !== "program") return null;
  const edit = () =>
    showEditor(
      app,
      app.run((screen) => screen.program()),
    );
  return button(app.say("run_edit"), edit, { primary: true });
}

/** @param {Desk} desk */
function editing(desk) {
  const { app, program, job, problem, copyName } = desk;
  const isJava = program.language === "java";
  /** @type {[string, string][]} */
  const languages = Object.entries(LANGUAGES).map(([name, { title }]) => [name, title]);
  const choose = (/** @type {string} */ name) =>
    desk.change({ language: /** @type {Language} */ (name) });
  const input = {
    rows: 2,
    wrap: "off",
    spellcheck: false,
    value: program.stdin,
    onInput: withValue((stdin) => desk.change({ stdin })),
  };
  const start = isJava ? app.say("run_copy") : app.say("run");
  const go = { key: "go", primary: true, enabled: Boolean(job || program.source.trim()) };
  const limits = { seconds: String(LIMITS.seconds), lines: LIMITS.lines.toLocaleString("en") };
  return [
    row(
      select(program.language, languages, choose, { "aria-label": app.say("run_language") }),
      fileButton(app.say("choose_file"), ([file]) => desk.open(file)),
      hint(app.say("run_paste")),
    ),
    h(Editor, { desk, ...program, problem }),
    problem && h("div", { class: "notice error", role: "alert" }, h("p", {}, problem.text)),
    h("label", { class: "block" }, app.say("run_input"), h("textarea", input)),
    row(
      job
        ? button(app.say("run_stop"), () => desk.stop(), go)
        : button(start, () => desk.run(), go),
      job ? progress(app, job) : hint(isJava ? app.say("run_java") : app.say("run_limits", limits)),
    ),
    isJava && copyName && h("p", {}, app.say("run_java_next", { name: copyName })),
    isJava && takeRecording(desk),
  ];
}

/** @param {Desk} desk */
function takeRecording(desk) {
  return row(fileButton(desk.app.say("run_recording"), ([file]) => desk.play(file)));
}

/**
 * @param {App} app
 * @param {NonNullable<Desk["job"]>} job
 */
function progress(app, { share, lines }) {
  const waiting = share === undefined ? app.say("run_starting") : app.say("run_loading");
  const text = lines ? app.say("run_running", { lines: lines.toLocaleString("en") }) : waiting;
  // Only a new element goes back to having no value.
  const bar = share === undefined ? { key: "waiting" } : { key: "loading", value: share };
  return h("label", { class: "progress" }, h("progress", bar), text);
}

/** @param {Program & { desk: Desk, problem: Desk["problem"] }} props */
function Editor({ desk, source, language, problem }) {
  const { app } = desk;
  const parent = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [editor, setEditor] = useState(
    /** @type {ReturnType<typeof import("./editor.js").createEditor> | undefined} */ (undefined),
  );
  useEffect(() => {
    import(new URL(EDITOR_URL, runtime.assets.runners).href).then(
      ({ createEditor }) => {
        if (!parent.current) return;
        const options = {
          label: app.say("run_source"),
          changed: desk.edited.bind(desk),
          run: () => desk.run(),
        };
        setEditor(createEditor(parent.current, options));
      },
      () => app.showError(app.say("run_elsewhere")),
    );
    return () => desk.abandon();
  }, []);
  useEffect(() => {
    editor?.focus();
    return editor?.destroy;
  }, [editor]);
  // The desk's, since more may have been typed since this was drawn.
  useEffect(() => editor?.setSource(desk.program.source), [editor, source]);
  useEffect(() => editor?.setLanguage(language), [editor, language]);
  useEffect(() => void (problem?.line && editor?.showFault(problem.line)), [editor, problem]);

  /** @param {DragEvent} event */
  const onDropCapture = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    desk.open(file);
  };
  return h("div", { class: "editor", ref: parent, onDropCapture });
}
