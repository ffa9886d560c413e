// The code editor, which is CodeMirror.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, Compartment, type Extension, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { keyRow } from "./keyrow.ts";
import { type Grammars, highlighting } from "./languages.ts";
import { lineMarks, marksField, reveal, setMarks } from "./marks.ts";
import { useConstructedStyles } from "./styles.ts";
import { tabKey } from "./tab.ts";

export { loadGrammars } from "./languages.ts";

/**
 * The value of `change` is the text, and that of `line` is the number that was clicked.
 * `check` is Ctrl+Enter, and `run` is the same with Shift.
 */
export type OnEvent = (type: "change" | "check" | "run" | "line", value: string) => void;

useConstructedStyles();

const hintID = "code-editor-keys";

const attributes = EditorView.contentAttributes.of({
  "data-testid": "code-input",
  "aria-label": "Your code",
  "aria-describedby": hintID,
  // This tells checkers of accessibility that the keyboard can scroll the editor.
  tabindex: "0",
});

/** Marks a change that the app made, and so need not hear of. */
const fromApp = Annotation.define<true>();

/** Returns the extensions that tell the app what the user does. */
function reporting(onEvent: OnEvent): Extension {
  const ask = (type: "check" | "run") => () => {
    onEvent(type, "");
    return true;
  };
  return [
    EditorView.updateListener.of(({ state, transactions }) => {
      if (!transactions.some((t) => t.docChanged && !t.annotation(fromApp))) return;
      onEvent("change", state.doc.toString());
    }),
    keymap.of([
      { key: "Ctrl-Enter", run: ask("check"), shift: ask("run") },
      { key: "Meta-Enter", run: ask("check"), shift: ask("run") },
    ]),
    lineNumbers({
      domEventHandlers: {
        click(view, line) {
          onEvent("line", String(view.state.doc.lineAt(line.from).number));
          return true;
        },
      },
    }),
  ];
}

/** Keeps CodeMirror from inserting a dropped file. The event still reaches the page, which loads it. */
const leaveFiles = EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) });

/**
 * Types over a selection, or several lines, in the browser's stead. Chromium would carry the old text's colour
 * into a style attribute, which the page's policy reports as a violation.
 */
const typeOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const range = getSelection()?.getRangeAt(0);
    if (inputType !== "insertText" || data === null || !range) return false;
    if (range.collapsed && !data.includes("\n")) return false;
    if (view.state.selection.main.empty) {
      // The selection may be so new that CodeMirror has not heard of it.
      const anchor = view.posAtDOM(range.startContainer, range.startOffset);
      view.dispatch({ selection: { anchor, head: view.posAtDOM(range.endContainer, range.endOffset) } });
    }
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input.type" });
    return true;
  },
});

/** Fills an empty element with an editor. */
export function openEditor(parent: HTMLElement, grammars: Grammars, onEvent: OnEvent) {
  const grammar = new Compartment();
  const keys = keyRow(() => view);
  const view: EditorView = new EditorView({
    extensions: [
      reporting(onEvent),
      tabKey(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      history(),
      grammar.of([]),
      highlighting,
      highlightSpecialChars(),
      bracketMatching(),
      indentUnit.of("    "),
      indentOnInput(),
      lineMarks,
      leaveFiles,
      typeOver,
      keys.extension,
      attributes,
    ],
  });
  const frame = Object.assign(document.createElement("div"), { className: "code-editor" });
  const hint = Object.assign(document.createElement("p"), { id: hintID, className: "code-editor-keys" });
  hint.textContent = "Tab indents as you edit. Esc, then Tab, leaves the editor.";
  frame.append(view.dom, hint, keys.element);
  parent.append(frame);

  return {
    /** Replaces the text without a `change`. Undo brings back the old text, unless that was empty. */
    setText(text: string): void {
      const { doc } = view.state;
      const insert = view.state.toText(text);
      if (insert.eq(doc)) return;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert },
        selection: { anchor: 0 },
        annotations: [fromApp.of(true), isolateHistory.of("full"), Transaction.addToHistory.of(doc.length > 0)],
      });
      reveal(view, 1);
    },

    /** Sets the language with the symbols of its key row, the line of the trace and the line at fault. */
    show(language: string, symbols: string, current: number, error: number): void {
      keys.setSymbols(symbols);
      const old = view.state.field(marksField);
      view.dispatch({ effects: [setMarks.of({ current, error }), grammar.reconfigure(grammars(language))] });
      if (current && current !== old.current) reveal(view, current);
      else if (error && error !== old.error) reveal(view, error);
    },

    destroy(): void {
      keys.destroy();
      view.destroy();
      frame.remove();
    },
  };
}
