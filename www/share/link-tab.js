// The link and its QR code.

import { h } from "preact";
import { qrCode } from "#core";
import { isRefusal } from "../core.js";
import { button, row } from "../view/controls.js";
import { svgBlob } from "./exports.js";
import { baseField, Copyable } from "./parts.js";

/** @import { ComponentChild } from "preact" */
/** @import { Sharing } from "./sharing.js" */

/**
 * A large code takes a while to work out, and the dialog is redrawn often.
 * @type {{ address: string, svg: string } | undefined}
 */
let latest;

/**
 * @param {Sharing} sharing
 * @returns {ComponentChild[]}
 */
export function linkTab(sharing) {
  const { app } = sharing;
  const { address, warnings } = sharing.publish(sharing.link);
  return [
    address && h(Copyable, { app, label: app.say("share_link"), text: address, rows: 3 }),
    baseField(sharing, warnings),
    address && qr(sharing, address),
  ];
}

/**
 * @param {Sharing} sharing
 * @param {string} address
 */
function qr(sharing, address) {
  const { app } = sharing;
  try {
    if (latest?.address !== address) latest = { address, svg: qrCode(sharing.lang, address) };
  } catch (error) {
    if (isRefusal(error)) return h("p", { class: "hint" }, error.message);
    throw error;
  }
  const { svg } = latest;
  const save = () => sharing.save(`${sharing.stem}-qr.svg`, async () => svgBlob(svg));
  return row(
    h("div", {
      class: "qr",
      role: "img",
      "aria-label": app.say("share_qr"),
      dangerouslySetInnerHTML: { __html: svg },
    }),
    button(app.say("share_save_qr"), save),
  );
}
