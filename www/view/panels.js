// The side panels: pseudocode, data structures and counters.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { copy } from "../files.js";
import { listingTabs } from "../listing/tabs.js";
import { welcomeBody, welcomeOf } from "../welcome/card.js";
import { button } from "./controls.js";
import { iconButton } from "./icons.js";
import { sourceListing } from "./source.js";
import { grouped, marked, plain } from "./text.js";

/** @import { App } from "../app.js" */
/** @import { Body, Display, Entry, PanelHeading } from "#core" */
/** @import { ComponentChild } from "preact" */

/** The width in pixels below which the styles put the panels under the board. */
export const NARROW = 760;
/** The height in pixels from which three cards are of more use than two. */
const TALL = 700;
/** The height in pixels of an entry of one line, at the usual size of type. */
const LOWEST_ENTRY = 27;

/**
 * Whether the `panels` option asks for this one. `structure` stands for any data structure.
 * @param {App} app
 * @param {string} id
 */
function isWanted(app, id) {
  const names = app.appearance.panels;
  const isStructure = !["code", "counters", "note"].includes(id);
  return (
    names.includes("all") || names.includes(id) || (isStructure && names.includes("structure"))
  );
}

/**
 * How many panels have a card to themselves. The rest share one, under tabs.
 * @param {App} app
 */
function ownCards({ host, presenting }) {
  if (host.clientWidth < NARROW) return 0;
  return host.clientHeight >= TALL && !presenting ? 2 : 1;
}

/**
 * @param {App} app
 * @param {Display} display
 * @returns {ComponentChild}
 */
export function side(app, display) {
  const panels = display.panels.filter(({ id }) => isWanted(app, id));
  const counters = isWanted(app, "counters") ? display.counters : [];
  if (panels.length + counters.length === 0) return null;
  const awaited = panels.find(({ awaited }) => awaited)?.id ?? "";
  if (awaited && awaited !== app.awaited) {
    app.tab = awaited;
    requestAnimationFrame(() => bringIntoSight(app));
  }
  app.awaited = awaited;
  // Before the first step the structure is empty, and the welcome has its room.
  const welcome = {
    index: -1,
    id: "welcome",
    title: app.say("welcome"),
    hint: "",
    folded: false,
    awaited: false,
  };
  const first = isWanted(app, "note") && welcomeOf(app) ? [welcome] : [];
  const room = first.length > 0 ? Math.min(1, ownCards(app)) : ownCards(app);
  const own = panels.filter(({ folded }) => !folded).slice(0, room);
  // The welcome tells the idea too.
  const others = panels.filter((it) => !own.includes(it) && !(first[0] && it.id === "note"));
  const rest = [...first, ...others];
  const figures = counters.map(({ label, value }) => {
    const figure = h("dd", { class: value.length > 11 ? "long" : "" }, plain(value));
    return h("div", {}, h("dt", {}, label), figure);
  });
  const cards = own.map((panel) => card(app, panel.id, panel, h("h2", {}, plain(panel.title))));
  return h(
    "div",
    { class: "side" },
    h("div", { class: "panels" }, cards, rest.length > 0 && tabbedCard(app, rest)),
    figures.length > 0 && h("dl", { class: "counters card" }, figures),
  );
}

/**
 * On a phone a result is below the screen. An embedded board does not scroll its host.
 * @param {App} app
 */
function bringIntoSight({ root }) {
  root.querySelector("[data-site] [data-awaited]")?.scrollIntoView({ block: "nearest" });
}

/**
 * Pressing the tab that is open folds the card, which leaves more room for the others.
 * @param {App} app
 * @param {PanelHeading[]} panels
 */
function tabbedCard(app, panels) {
  // Where there is room for one panel only, the data structure says more than the pseudocode,
  // though not more than real code that was asked for.
  const unfolded = app.tab === null ? [] : panels.filter(({ folded }) => !folded);
  const wantsCode = Boolean(app.screen?.codeLanguages().shown);
  const usual = unfolded.find(({ id }) => (id === "code") === wantsCode) ?? unfolded[0];
  const open = panels.find(({ id }) => id === app.tab) ?? usual;
  const tabs = panels.map(({ id, title }) => {
    const onClick = () => {
      app.tab = id === open?.id ? null : id;
      app.redraw();
    };
    const props = { key: id, type: "button", "aria-expanded": id === open?.id, onClick };
    return h("button", { class: "tab", ...props }, plain(title));
  });
  const group = { role: "group", "aria-label": app.say("panels") };
  return card(app, "tabbed", open, h("div", { class: "tabs", ...group }, tabs));
}

/**
 * @param {App} app
 * @param {string} key
 * @param {PanelHeading | undefined} panel
 * @param {ComponentChild} heading
 */
function card(app, key, panel, heading) {
  const welcome = panel?.id === "welcome" && welcomeOf(app);
  if (welcome) {
    const props = { key, class: "panel card tabbed", "data-panel": "welcome" };
    return h("section", props, h("div", { class: "head" }, heading), welcomeBody(app, welcome));
  }
  const body = panel && app.screen?.body(panel.index);
  if (!body)
    return h("section", { key, class: "panel card" }, h("div", { class: "head" }, heading));
  const { id, title, hint } = panel;
  const classes = key === "tabbed" ? "panel card tabbed" : "panel card";
  const aside = h("div", { class: "hint" }, plain(hint), tools(app, body));
  return h(
    "section",
    {
      key,
      class: classes,
      "data-panel": id,
      "data-kind": body.kind,
      "data-awaited": panel.awaited || undefined,
    },
    h("div", { class: "head" }, heading, aside, id === "code" && listingTabs(app, body)),
    h(Scroller, { key: id, app, body, label: plain(title) }),
  );
}

/**
 * @param {App} app
 * @param {Body} body
 */
function tools(app, body) {
  if (body.kind === "listing") return [button(app.say("copy"), () => copy(app, body.text))];
  if (!["code", "source"].includes(body.kind) || app.state?.mode !== "watch") return [];
  return [
    h("span", {}, app.say("by_line")),
    iconButton("up", app.say("line_back"), () => app.player.stepLine(false)),
    iconButton("down", app.say("line_forward"), () => app.player.stepLine(true)),
  ];
}

/**
 * A panel's body, which keeps its current entry in view as that changes.
 * @param {{ app: App, body: Body, label: string }} props
 */
function Scroller({ app, body, label }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const room = useRef(Infinity);
  const followed = useRef("");
  const measure = () => {
    const scroller = element.current;
    if (!scroller) return;
    room.current = Math.ceil(scroller.clientHeight / LOWEST_ENTRY);
    const current = scroller.querySelector(".current");
    const place = `${current?.textContent} ${scroller.querySelector(".unbuilt") === null}`;
    if (!current || place === followed.current) return;
    followed.current = place;
    // One line of pseudocode may light several of a program.
    scrollTo(scroller, [...scroller.querySelectorAll(".source .current")].at(-1) ?? current);
    scrollTo(scroller, current);
  };
  // Not before the canvas is painted, since its shape decides the height of the panels.
  useLayoutEffect(() => queueMicrotask(measure));
  const props = {
    ref: element,
    class: "scroller",
    tabindex: 0,
    role: "group",
    "aria-label": label,
  };
  return h("div", props, content(app, body, room.current));
}

/**
 * `scrollIntoView` would scroll the host page too.
 * @param {Element} scroller
 * @param {Element} entry
 */
function scrollTo(scroller, entry) {
  const [inner, outer] = [entry.getBoundingClientRect(), scroller.getBoundingClientRect()];
  // A line means little without those around it.
  const margin = Math.max(8, Math.min(2 * LOWEST_ENTRY, (outer.height - inner.height) / 3));
  const overhang =
    Math.min(0, inner.top - outer.top - margin) ||
    Math.max(0, inner.bottom - outer.bottom + margin);
  if (overhang) scroller.scrollTop += overhang;
}

/**
 * @param {App} app
 * @param {Body} body
 * @param {number} room how many entries fit in view
 * @returns {ComponentChild}
 */
function content(app, body, room) {
  switch (body.kind) {
    case "code":
      return h(
        "ol",
        { class: "code" },
        body.lines.map((line, index) => codeLine(line, BigInt(index) === body.lit)),
      );
    case "source":
      return sourceListing(body);
    case "entries":
      return entryList(app, body, room);
    case "table": {
      const head = body.head.map((name) => h(name ? "th" : "td", {}, plain(name)));
      const rows = body.rows.map((row) =>
        h("tr", {}, ...row.map((cell) => entry(app, "td", cell))),
      );
      return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
    }
    case "listing":
      return h("pre", {}, body.text);
    case "prose":
      return body.paragraphs.map((paragraph) => h("p", {}, marked(paragraph)));
    case "picture":
      return h("div", {
        class: "picture",
        dangerouslySetInnerHTML: { __html: body.scene },
        onClick: (/** @type {Event} */ event) => followLink(app, event),
        onPointerMove: (/** @type {PointerEvent} */ event) => pointAtNode(app, event),
        onPointerLeave: (/** @type {PointerEvent} */ event) => pointAtNode(app, event),
      });
  }
}

/**
 * @param {string} line
 * @param {boolean} lit
 */
function codeLine(line, lit) {
  const text = line.trimStart();
  const props = lit ? { class: "current", "aria-current": "step" } : null;
  return h(
    "li",
    props,
    h("span", { style: { "--indent": line.length - text.length } }, marked(text)),
  );
}

/**
 * @param {App} app
 * @param {Event} event
 */
function followLink(app, { target }) {
  const link = /** @type {Element} */ (target).closest("[data-action]");
  if (!(link instanceof SVGElement)) return;
  app.act((screen) => screen.act(link.dataset.action ?? "", link.dataset.value ?? ""));
}

/**
 * While the mouse is on a node of a tree, the board shows that node's position.
 * @param {App} app
 * @param {PointerEvent} event
 */
function pointAtNode(app, { target, pointerType }) {
  if (pointerType === "touch") return;
  const link = /** @type {Element} */ (target).closest("[data-action^=tree-]");
  app.run((screen) => screen.act("tree-point", link?.getAttribute("data-value") ?? ""));
}

/**
 * @param {App} app
 * @param {Body & { kind: "entries" }} body
 * @param {number} room how many fit in view
 */
function entryList(app, { layout, entries, before, after }, room) {
  /** @param {bigint} count */
  const rest = (count) =>
    count > 0n && h("li", { class: "rest" }, app.say("more_entries", { count: grouped(count) }));
  /** @param {number} count */
  const unbuilt = (count) =>
    count > 0 && h("li", { class: "unbuilt", style: { "--count": count } });
  // While the run moves, only the entries that can be in view are built. The rest follow at a pause.
  const current = entries.findIndex(({ tone }) => tone === "current");
  const isUpright = layout === "stack" || layout === "rows";
  const reach = app.timers.moving && isUpright && current >= 0 ? room : entries.length + 1;
  const [first, end] = [
    Math.max(0, current - reach),
    Math.min(entries.length, current + reach + 1),
  ];
  return h(
    "ol",
    { class: `entries ${layout}` },
    rest(before),
    unbuilt(first),
    entries.slice(first, end).map((each) => entry(app, "li", each)),
    unbuilt(entries.length - end),
    rest(after),
    entries.length === 0 && h("li", { class: "rest" }, app.say("empty")),
  );
}

/**
 * @param {App} app
 * @param {"li" | "td"} tag
 * @param {Entry} entry
 */
function entry(app, tag, { label, detail, badge, tone, depth, cell, action, picture }) {
  const lit = app.state?.lit;
  /** @param {number[]} place */
  const light = (place) =>
    cell && (() => app.run((screen) => screen.light(Uint16Array.from(place))));
  const parts = [
    picture &&
      h("span", {
        class: "thumbnail",
        "aria-hidden": true,
        dangerouslySetInnerHTML: { __html: picture },
      }),
    h("span", { class: badge ? "label badged" : "label" }, marked(label)),
    detail && h("span", { class: "detail" }, marked(detail)),
    badge && h("span", { class: "badge" }, plain(badge)),
  ];
  const props = {
    class: cell && lit && cell[0] === lit[0] && cell[1] === lit[1] ? `${tone} lit` : tone,
    "aria-current": tone === "current" ? "true" : undefined,
    // An inline style keeps the browser from sharing one computed style among the entries.
    style: depth ? { "--depth": depth } : undefined,
    onPointerEnter: light(cell ?? []),
    onPointerLeave: light([]),
  };
  if (!action) return h(tag, props, h("span", { class: "entry" }, ...parts));
  const onClick = () => app.act((screen) => screen.act(...action));
  return h(tag, props, h("button", { class: "entry", type: "button", onClick }, ...parts));
}
