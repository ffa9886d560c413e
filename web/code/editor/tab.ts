import { indentLess, indentMore } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** Indents the selected lines, or else inserts one level at the caret. */
export function indent(view: EditorView): boolean {
  const { state } = view;
  if (!state.selection.main.empty) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/**
 * Makes Tab indent once the user has typed or selected text, and until Esc. So the key still
 * passes through the editor for someone who is on their way elsewhere.
 */
export function tabKey(): Extension {
  let indents = false;
  const release = () => {
    indents = false;
    return false;
  };
  return [
    EditorView.updateListener.of(({ view, transactions }) => {
      const edits = transactions.some((t) => t.docChanged || (t.selection && !t.selection.main.empty));
      if (edits && view.hasFocus) indents = true;
    }),
    EditorView.domEventHandlers({ blur: release }),
    keymap.of([
      { key: "Escape", run: release },
      { key: "Tab", run: (view) => indents && indent(view), shift: (view) => indents && indentLess(view) },
    ]),
  ];
}
