// The Share dialog: a preview of what others will see, and a tab for each way to hand it on.

import { h } from "preact";
import { lessonTab } from "../lesson/tab.js";
import { exerciseTab } from "../practice/exercise-tab.js";
import { button, checkbox, row, segments } from "../view/controls.js";
import { showDialog } from "../view/dialogs.js";
import { downloadTab } from "./download-tab.js";
import { embedTab } from "./embed-tab.js";
import { linkTab } from "./link-tab.js";
import { textField } from "./parts.js";
import { LONGEST_LINK, PANELS, Sharing } from "./sharing.js";

/** @import { App } from "../app.js" */
/** @import { ComponentChild } from "preact" */

/**
 * Each tab's content, by its name. Its label is the word `share_<name>`.
 * @type {Record<string, (sharing: Sharing) => ComponentChild[]>}
 */
const TABS = {
  link: linkTab,
  embed: embedTab,
  download: downloadTab,
  exercise: exerciseTab,
  lesson: lessonTab,
};

/** @param {App} app */
export function showShare(app) {
  if (app.handover.defers(() => showShare(app))) return;
  app.player.pause();
  const sharing = app.run((screen) => new Sharing(app, screen.link()));
  if (!sharing) return;
  showDialog(app, "share", app.say("share"), () => [
    h(
      "div",
      { class: "ways" },
      tabs(sharing),
      h("div", { class: "way", key: sharing.tab }, TABS[sharing.tab](sharing)),
      progress(sharing),
    ),
    h("div", { class: "choices" }, preview(sharing), choices(sharing)),
  ]);
}

/** @param {Sharing} sharing */
function tabs(sharing) {
  const { app } = sharing;
  /** @type {[string, string][]} */
  const names = Object.keys(TABS).map((name) => [name, app.say(`share_${name}`)]);
  return segments(app.say("share"), sharing.tab, names, (name) => {
    sharing.tab = name;
    app.notices = [];
    app.redraw();
  });
}

/** @param {Sharing} sharing */
function progress({ app, job }) {
  return h(
    "div",
    { class: "row progress", "aria-live": "polite" },
    job && app.say("share_working", { name: job.name }),
    job?.share !== undefined &&
      h("progress", { value: job.share, "aria-label": job.name, "aria-live": "off" }),
    job && button(app.say("share_cancel"), () => job.control.abort()),
  );
}

/**
 * A second board, opened from the very link that is shared.
 * @param {Sharing} sharing
 */
function preview({ app, link, lang, tab, exerciseLink }) {
  // A board that is too large for a link would take as long to open again.
  if (link.length > LONGEST_LINK) return null;
  const board = h("step-board", {
    link: (tab === "exercise" && exerciseLink) || link,
    lang,
    theme: app.appearance.dark ? "dark" : "light",
    inert: true,
  });
  /** @param {HTMLElement | null} frame */
  const ref = (frame) => {
    // It has no width until the dialog is open.
    requestAnimationFrame(() => frame?.style.setProperty("--room", String(frame.clientWidth)));
  };
  return h(
    "div",
    { class: "preview", role: "img", "aria-label": app.say("share_preview"), ref },
    board,
  );
}

/**
 * @param {Sharing} sharing
 * @returns {ComponentChild[]}
 */
function choices(sharing) {
  const { app } = sharing;
  const panels = PANELS.map((panel) =>
    checkbox(app.say(`share_${panel}`), sharing.panels.includes(panel), (on) =>
      sharing.showPanel(panel, on),
    ),
  );
  const plays = /[?&]autoplay=(?!false|0|off|no)/.test(sharing.link);
  const titleField = textField(app.say("share_title"), sharing.title, (title) =>
    sharing.setField("title", title),
  );
  if (sharing.tab === "exercise") return [titleField];
  return [
    // A lesson's title is its first heading.
    sharing.tab !== "lesson" && titleField,
    h("fieldset", {}, h("legend", {}, app.say("panels")), row(panels)),
    checkbox(app.say("share_autoplay"), plays, (on) =>
      sharing.choose("autoplay", on ? "true" : undefined),
    ),
  ];
}
