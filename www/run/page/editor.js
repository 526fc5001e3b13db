// CodeMirror, which is a file of its own and is loaded when the editor is first opened.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @import { Language } from "../languages.js" */

const GRAMMARS = { python, c: cpp, cpp, java, javascript };

/** Its value is where the faulty line starts. The mark goes with the next edit. */
const markFault = StateEffect.define();
const fault = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const start = effects.find((effect) => effect.is(markFault))?.value ?? null;
    if (start !== null) return Decoration.set(Decoration.line({ class: "faulty" }).range(start));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {HTMLElement} parent
 * @param {{ label: string, changed(source: string, pasted: boolean): void, run(): void }} options
 */
export function createEditor(parent, { label, changed, run }) {
  const grammar = new Compartment();
  const runKey = {
    key: "Mod-Enter",
    run() {
      run();
      return true;
    },
  };
  const view = new EditorView({
    parent,
    extensions: [
      grammar.of([]),
      fault,
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([runKey, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const pasted = transactions.some((change) => change.isUserEvent("input.paste"));
        if (docChanged) changed(state.doc.toString(), pasted);
      }),
    ],
  });
  return {
    /** @param {string} source */
    setSource(source) {
      const { doc } = view.state;
      if (source !== doc.toString())
        view.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
    },
    /** @param {Language} language */
    setLanguage: (language) =>
      view.dispatch({ effects: grammar.reconfigure(GRAMMARS[language]()) }),
    /** @param {number} line from 1 */
    showFault(line) {
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      const effects = [
        markFault.of(/** @type {any} */ (from)),
        EditorView.scrollIntoView(from, { y: "center" }),
      ];
      view.dispatch({ selection: { anchor: from }, effects });
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
