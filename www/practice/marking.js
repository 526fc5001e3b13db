// The lecturer's dialog: a class's hand-ins in, a CSV out.

import { createRef, h } from "preact";
import { download } from "../files.js";
import { button, hint, row } from "../view/controls.js";
import { fileButton, showDialog } from "../view/dialogs.js";
import { marked } from "../view/text.js";

/** @import { Marks } from "#core" */
/** @import { App } from "../app.js" */

/** The core refuses a larger file, so no more of one than this is read. */
const ENOUGH = 5 << 20;
/** The columns before those for each question. */
const SHOWN_COLUMNS = 8;

/**
 * A folder or a vanished file is read as empty, and so gets its row.
 * @param {File[]} files
 */
export async function readHandIns(files) {
  const contents = [];
  for (const file of files) {
    const read = file.slice(0, ENOUGH).arrayBuffer();
    contents.push(new Uint8Array(await read.catch(() => new ArrayBuffer(0))));
  }
  return contents;
}

/**
 * @param {App} app
 * @param {File[]} [dropped]
 */
export function showMarking(app, dropped = []) {
  if (app.handover.defers(() => showMarking(app, dropped))) return;
  /** @type {Marks | undefined} */
  let marks;
  const pasted = createRef();
  /** @param {File[]} files */
  const mark = async (files) => {
    for (const [index, bytes] of (await readHandIns(files)).entries()) {
      app.run((screen) => screen.mark(files[index].name, bytes));
    }
    marks = app.run((screen) => screen.marks());
  };
  const markPasted = () => {
    const area = pasted.current;
    if (area.value.trim()) mark([new File([area.value], "pasted")]);
    area.value = "";
  };
  showDialog(app, "marking", app.say("mark_title"), () => [
    row(fileButton(app.say("mark_choose"), mark, true), hint(app.say("mark_drop"))),
    h(
      "label",
      { class: "block" },
      app.say("mark_paste"),
      h("textarea", { ref: pasted, rows: 3, spellcheck: false }),
    ),
    row(button(app.say("mark_pasted"), markPasted)),
    h("p", { role: "status" }, marks && marks.table.length > 1 && marked(marks.summary)),
    marks && marks.table.length > 1 && results(app, marks),
  ]);
  mark(dropped);
}

/**
 * @param {App} app
 * @param {Marks} marks
 */
export function results(app, { table: [head, ...rows], csv }) {
  /** @type {(tag: string, cells: string[]) => import("preact").ComponentChild} */
  const line = (tag, cells) =>
    h("tr", {}, ...cells.slice(0, SHOWN_COLUMNS).map((cell) => h(tag, {}, cell)));
  const save = () => download(app, "marks.csv", csv, "text/csv");
  const lines = rows.map((cells) => line("td", cells));
  const table = h("table", {}, h("thead", {}, line("th", head)), h("tbody", {}, lines));
  return h(
    "div",
    { class: "block" },
    row(button(app.say("mark_csv"), save, { primary: true })),
    h(
      "div",
      { class: "marks", tabindex: 0, role: "group", "aria-label": app.say("mark_title") },
      table,
    ),
  );
}
