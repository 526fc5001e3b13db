// The snippet for each kind of host.

import { h } from "preact";
import { linkSnippet } from "#core";
import { select } from "../view/controls.js";
import { baseField, Copyable } from "./parts.js";

/** @import { ComponentChild } from "preact" */
/** @import { Sharing } from "./sharing.js" */

const HOSTS = ["iframe", "element", "markdown", "reveal", "jupyter"];

/**
 * @param {Sharing} sharing
 * @returns {ComponentChild[]}
 */
export function embedTab(sharing) {
  const { app, lang, link, base, title } = sharing;
  const { address, warnings } = sharing.publish(link);
  const host = sharing.field("host", HOSTS[0]);
  /** @type {[string, string][]} */
  const hosts = HOSTS.map((name) => [name, app.say(`share_${name}`)]);
  const choice = select(host, hosts, (name) => sharing.setField("host", name));
  const text = address && linkSnippet(lang, link, base, title, host);
  return [
    address && h("label", { class: "block" }, app.say("share_host"), choice),
    text && h(Copyable, { app, label: app.say("share_snippet"), text, rows: 7 }),
    baseField(sharing, warnings),
  ];
}
