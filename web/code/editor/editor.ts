// The full form of the code editor: CodeMirror.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, Compartment, type Extension, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { grammar, highlighting } from "./languages.ts";
import { lineMarks, marksField, reveal, setMarks } from "./marks.ts";
import { useConstructedStyles } from "./styles.ts";
import type { CreateSurface, Options } from "./surface.ts";
import { tabKey } from "./tab.ts";

useConstructedStyles();

/** Marks a change that the app made, and so need not hear of. */
const fromApp = Annotation.define<true>();

/** Returns the extensions that tell the app what the user does. */
function reporting({ onChange, onCheck, onLine }: Options): Extension {
  const check = () => {
    onCheck();
    return true;
  };
  return [
    EditorView.updateListener.of(({ state, transactions }) => {
      if (!transactions.some((t) => t.docChanged && !t.annotation(fromApp))) return;
      onChange(state.doc.toString());
    }),
    keymap.of([
      { key: "Ctrl-Enter", run: check },
      { key: "Meta-Enter", run: check },
    ]),
    lineNumbers({
      domEventHandlers: {
        click(view, line) {
          onLine(view.state.doc.lineAt(line.from).number);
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

export const createCodeMirror: CreateSurface = (options, { text, anchor, head, focused, tabIndents }) => {
  const language = new Compartment();
  const view = new EditorView({
    doc: text,
    selection: { anchor, head },
    extensions: [
      reporting(options),
      tabKey(tabIndents),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      history(),
      language.of([]),
      highlighting,
      highlightSpecialChars(),
      bracketMatching(),
      indentUnit.of("    "),
      indentOnInput(),
      lineMarks,
      leaveFiles,
      typeOver,
      EditorView.lineWrapping,
      // The tab index tells checkers of accessibility that the keyboard can scroll the editor.
      EditorView.contentAttributes.of({ ...options.attributes, tabindex: "0" }),
    ],
  });
  options.parent.prepend(view.dom);
  if (focused) {
    view.focus();
    reveal(view, view.state.doc.lineAt(head).number);
  }

  return {
    setText(insert) {
      const { doc } = view.state;
      if (insert === doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert },
        selection: { anchor: 0 },
        annotations: [fromApp.of(true), isolateHistory.of("full"), Transaction.addToHistory.of(doc.length > 0)],
      });
      reveal(view, 1);
    },

    show(marks) {
      const old = view.state.field(marksField);
      const switched = marks.language === old.language ? [] : [language.reconfigure(grammar(marks.language))];
      view.dispatch({ effects: [setMarks.of(marks), ...switched] });
      if (marks.current && marks.current !== old.current) reveal(view, marks.current);
      else if (marks.error && marks.error !== old.error) reveal(view, marks.error);
    },

    destroy: () => view.destroy(),
  };
};
