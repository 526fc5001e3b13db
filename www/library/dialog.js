// The My boards dialog: a card for each entry, to open, rename or delete.

import { h } from "preact";
import { button, Field, hint, row, segments } from "../view/controls.js";
import { closeDialog, fileButton, showDialog } from "../view/dialogs.js";
import { iconButton } from "../view/icons.js";
import { Listing, PAGE } from "./listing.js";
import { visitOf } from "./store.js";
import { exportAll, importAll } from "./transfer.js";

/** @import { LibraryEntry, Purpose } from "#core" */
/** @import { App } from "../app.js" */

/**
 * The sections, in order. The heading of each is the word `library_<purpose>`.
 * @type {Purpose[]}
 */
const PURPOSES = ["collection", "board", "score", "exercise"];
const LONGEST_NAME = 100;

/**
 * @param {App} app
 * @param {Blob} [file] an exported library to add
 */
export function showLibrary(app, file) {
  if (app.handover.defers(() => showLibrary(app, file))) return;
  const listing = new Listing(app);
  /** @param {Blob} chosen */
  const add = (chosen) => listing.attempt(() => importAll(app, chosen));
  showDialog(app, "library", app.say("library"), () => {
    if (!listing.entries) return [];
    const sections = PURPOSES.flatMap((purpose) => section(listing, purpose) ?? []);
    return [
      h("p", { class: "hint" }, app.say("library_hint")),
      row(
        puzzles(listing),
        button(app.say("library_export"), () => listing.attempt(() => exportAll(app))),
        fileButton(app.say("library_import"), ([chosen]) => add(chosen)),
      ),
      sections.length > 0 ? sections : h("p", {}, app.say("library_empty")),
    ];
  });
  listing.watch();
  if (file) add(file);
}

/** @param {Listing} listing */
function puzzles(listing) {
  const { app } = listing;
  /** @type {[string, string][]} */
  const choices = [["", app.say("library_all")]];
  for (const { name, title } of app.appearance.locale?.puzzles ?? []) choices.push([name, title]);
  return segments(app.say("puzzles"), listing.puzzle, choices, (name) => {
    listing.puzzle = name;
    app.redraw();
  });
}

/**
 * @param {Listing} listing
 * @param {Purpose} purpose
 */
function section(listing, purpose) {
  const { app, entries = [], puzzle } = listing;
  const all = entries.filter(
    (entry) => entry.purpose === purpose && entry.snapshot.link.startsWith(`#v1/${puzzle}`),
  );
  if (all.length === 0) return undefined;
  const most = listing.most[purpose] ?? PAGE;
  const showMore = () => {
    listing.most[purpose] = most + PAGE;
    app.redraw();
  };
  const cards = all.slice(0, most).map((entry) => card(listing, entry));
  return h(
    "section",
    { key: purpose, "data-purpose": purpose },
    h("h3", {}, app.say(`library_${purpose}`)),
    h("ol", {}, cards),
    all.length > most && button(app.say("library_more"), showMore),
  );
}

/**
 * A deleted entry keeps its place, and its one button then undoes that.
 * @param {Listing} listing
 * @param {LibraryEntry} entry
 */
function card(listing, entry) {
  const { app } = listing;
  const { title = "", progress = "", picture } = listing.card(entry) ?? {};
  const name = entry.name || title;
  const isDeleted = listing.deleted.has(entry.id);
  const open = async () => (await app.keeper.resume(visitOf(entry))) && closeDialog(app);
  const opener = { type: "button", "aria-label": app.say("library_open", { name }), onClick: open };
  const field = {
    type: "text",
    "aria-label": app.say("library_name"),
    maxlength: LONGEST_NAME,
    placeholder: title,
    value: entry.name,
    disabled: isDeleted,
    commit: (/** @type {string} */ typed) => listing.rename(entry, typed),
  };
  const toggle = isDeleted
    ? iconButton("undo", app.say("undo"), () => listing.undelete(entry))
    : iconButton("bin", app.say("library_delete", { name }), () => listing.delete(entry));
  // Under one key it is one element, which keeps the focus.
  toggle.key = "delete";
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const time = entry.time
    ? new Date(entry.time).toLocaleString(app.appearance.locale?.tag, style)
    : "";
  return h(
    "li",
    { key: entry.id, "data-deleted": isDeleted || undefined },
    h(
      "button",
      { class: "opener", ...opener, disabled: isDeleted },
      picture && h("img", { src: picture, alt: "" }),
    ),
    h("div", { class: "naming" }, h(Field, field), toggle),
    h(
      "p",
      { "aria-live": isDeleted ? "polite" : undefined },
      isDeleted ? app.say("library_deleted") : progress,
    ),
    hint(time),
  );
}
