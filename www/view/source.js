// A program in a real language, with its running line lit.

import { h } from "preact";

/** @import { Body } from "#core" */

/** The columns that a space of indent takes, so that deep code fits a narrow card. */
const INDENT = 0.5;

/** @param {Body & { kind: "source" }} body */
export function sourceListing({ text, lit, faulty }) {
  const lines = text.trimEnd().replaceAll("\t", "    ").split(/\r?\n/);
  const items = lines.map((line, index) => {
    const code = line.trimStart();
    const isLit = lit.includes(index + 1);
    const classes = [isLit && "current", faulty.includes(index + 1) && "faulty"];
    const style = { "--indent": (line.length - code.length) * INDENT };
    return h(
      "li",
      { class: classes.filter(Boolean).join(" "), "aria-current": isLit ? "step" : undefined },
      h("span", { style }, code),
    );
  });
  return h("ol", { class: "code source" }, items);
}
