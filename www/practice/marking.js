// The lecturer's dialog: a class's hand-ins in, a CSV out.

import { createRef, h } from "preact";
import { Background, waitFor } from "../background.js";
import { download } from "../files.js";
import { button, hint, row } from "../view/controls.js";
import { fileButton, showDialog } from "../view/dialogs.js";
import { marked } from "../view/text.js";

/** @import { Marks } from "#core" */
/** @import { App } from "../app.js" */
/** @import { HandInFile } from "../errands.js" */

/** The core refuses a larger file, so no more of one than this is read. */
const ENOUGH = 5 << 20;
/** The columns before those for each question. */
const SHOWN_COLUMNS = 8;

/**
 * A folder or a vanished file is read as empty, and so gets its row.
 * @param {File[]} files
 */
export async function readHandIns(files) {
  /** @type {HandInFile[]} */
  const contents = [];
  for (const file of files) {
    const read = file.slice(0, ENOUGH).arrayBuffer();
    const bytes = new Uint8Array(await read.catch(() => new ArrayBuffer(0)));
    contents.push({ name: file.name, bytes });
  }
  return contents;
}

/** The hand-ins for one exercise, marked in a worker that stays while more may be added. */
class Pile {
  /** @type {Marks | undefined} */
  marks;
  /** @type {HandInFile[]} */
  #files = [];
  /** How many of them the worker has marked. */
  #known = 0;
  #queue = Promise.resolve();

  /**
   * @param {App} app
   * @param {string} link
   */
  constructor(app, link) {
    this.app = app;
    this.link = link;
    this.background = new Background(app);
    app.signal.addEventListener("abort", this.close);
  }

  /** @param {File[]} files */
  add(files) {
    this.#queue = this.#queue.then(async () => {
      const { app, link, background } = this;
      app.root.querySelector("dialog")?.addEventListener("close", this.close);
      const all = [...this.#files, ...(await readHandIns(files))];
      const marked = await waitFor(app, app.say("marking"), (watch) =>
        background.run("mark", [link, all.slice(this.#known)], watch),
      );
      if (marked) [this.marks, this.#files, this.#known] = [marked.result, all, all.length];
      else this.close();
    });
  }

  close = () => {
    this.background.close();
    this.#known = 0;
  };
}

/** @type {WeakMap<App, Pile>} */
const piles = new WeakMap();

/** @param {App} app */
function pileOf(app) {
  const link = app.screen?.link() ?? "";
  const earlier = piles.get(app);
  if (earlier?.link === link) return earlier;
  earlier?.close();
  const pile = new Pile(app, link);
  piles.set(app, pile);
  return pile;
}

/**
 * @param {App} app
 * @param {File[]} [dropped]
 */
export function showMarking(app, dropped = []) {
  if (app.handover.defers(() => showMarking(app, dropped))) return;
  const pile = pileOf(app);
  const pasted = createRef();
  /** @param {File[]} files */
  const mark = (files) => pile.add(files);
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
    h("p", { role: "status" }, pile.marks && marked(pile.marks.summary)),
    pile.marks && results(app, pile.marks),
  ]);
  app.draw();
  if (dropped.length > 0) mark(dropped);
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
