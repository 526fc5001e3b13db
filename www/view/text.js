// The core's messages and numbers, as the page shows them.

import { h } from "preact";

/** The core puts this around the words to emphasise. */
const EMPHASIS = "\u0001";

/**
 * A message with its key words in bold.
 * @param {string} message
 */
export function marked(message) {
  if (!message.includes(EMPHASIS)) return message;
  return message.split(EMPHASIS).map((part, index) => (index % 2 ? h("b", {}, part) : part));
}

/** @param {string} message */
export function plain(message) {
  return message.replaceAll(EMPHASIS, "");
}

/** @param {bigint} count */
export function grouped(count) {
  return count.toLocaleString("en");
}
