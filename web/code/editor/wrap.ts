// Wraps long lines so that the code's nesting still shows.

import { countColumn, type EditorState, type Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Beyond this many columns, too little of a phone's width would be left. */
const maxHang = 20;

/** Returns the column at which the later rows of a line start. */
function hangOf(text: string, tabSize: number): number {
  const indent = countColumn(text, tabSize, text.length - text.trimStart().length);
  // Half a level cannot be taken for a nested line. Tab stops move with the column, so tabs need a whole one.
  return Math.min(indent + (text.includes("\t") ? tabSize : 2), maxHang);
}

function hangs({ doc, tabSize }: EditorState): DecorationSet {
  const ranges = Array.from({ length: doc.lines }, (_, i) => {
    const { text, from } = doc.line(i + 1);
    return Decoration.line({ attributes: { style: `--hang: ${hangOf(text, tabSize)}ch` } }).range(from);
  });
  return Decoration.set(ranges);
}

export const wrapping: Extension = [EditorView.lineWrapping, EditorView.decorations.compute(["doc"], hangs)];
