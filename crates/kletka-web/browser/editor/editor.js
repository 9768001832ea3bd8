// The code editor: CodeMirror over a text area, which stays the form's field.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import {
  StreamLanguage, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting,
} from "@codemirror/language";
import { c, cpp, csharp, java } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { Compartment, EditorState } from "@codemirror/state";
import {
  EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { kumir } from "./kumir.js";
import { pascal } from "./pascal.js";

/** @type {Record<string, import("@codemirror/language").StreamParser<any> | undefined>} */
const MODES = { pascal, pascalabc: pascal, csharp, python, pypy: python, c, cpp, java, rust, javascript, kumir };

/** @param {string} id */
function language(id) {
  const mode = MODES[id];
  const indent = ["pascal", "kumir"].includes(id) ? "  " : "    ";
  return mode ? [StreamLanguage.define(mode), indentUnit.of(indent)] : [];
}

/**
 * Edits reach `area` with an `input` event, and an `input` event on `area` reaches the editor.
 * @param {HTMLTextAreaElement} area
 * @param {HTMLSelectElement | HTMLInputElement} languages Holds the language's id.
 * @param {string} nonce What lets the editor's styles past the content security policy.
 */
export function attach(area, languages, nonce) {
  const mode = new Compartment();
  const view = new EditorView({
    doc: area.value,
    extensions: [
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({
        tabindex: "0",
        "aria-label": area.labels[0]?.textContent ?? "",
        "aria-describedby": area.getAttribute("aria-describedby") ?? "",
      }),
      EditorState.tabSize.of(4),
      mode.of(language(languages.value)),
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      keymap.of([
        // These two belong to the form, which hears them when they bubble.
        { key: "Mod-Enter", run: () => true, shift: () => true },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        area.value = update.state.doc.toString();
        area.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    ],
  });
  area.addEventListener("input", () => {
    if (area.value === view.state.doc.toString()) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: area.value } });
  });
  languages.addEventListener("change", () => {
    view.dispatch({ effects: mode.reconfigure(language(languages.value)) });
  });
  const focused = document.activeElement === area;
  area.after(view.dom);
  area.hidden = true;
  if (focused) view.focus();
}
