// The current line of a trace, and the line at fault.

import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** Lines count from 1, and 0 is none. */
type Marks = { current: number; error: number };

export const setMarks = StateEffect.define<Marks>();

export const marksField = StateField.define<Marks>({
  create: () => ({ current: 0, error: 0 }),
  update: (marks, { effects }) => effects.find((effect) => effect.is(setMarks))?.value ?? marks,
});

class NumberMark extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

const looks = {
  current: {
    line: Decoration.line({ class: "line-current", attributes: { "aria-current": "step" } }),
    number: new NumberMark("line-current"),
  },
  error: { line: Decoration.line({ class: "line-error" }), number: new NumberMark("line-error") },
};

/** Returns where a line starts, if the text has that line. */
function lineStart({ doc }: EditorState, line: number): number | undefined {
  return line >= 1 && line <= doc.lines ? doc.line(line).from : undefined;
}

function markedLines(state: EditorState) {
  return (["current", "error"] as const).flatMap((kind) => {
    const from = lineStart(state, state.field(marksField)[kind]);
    return from === undefined ? [] : [{ from, ...looks[kind] }];
  });
}

export const lineMarks: Extension = [
  marksField,
  EditorView.decorations.compute(["doc", marksField], (state) => {
    const ranges = markedLines(state).map(({ line, from }) => line.range(from));
    return Decoration.set(ranges, true);
  }),
  gutterLineClass.compute(["doc", marksField], (state) => {
    const ranges = markedLines(state).map(({ number, from }) => number.range(from));
    return RangeSet.of(ranges, true);
  }),
];

/** Scrolls just enough to show a line and its neighbours. CodeMirror's own way would scroll the page too. */
export function reveal(view: EditorView, line: number): void {
  const scroller = view.scrollDOM;
  view.requestMeasure({
    key: reveal,
    read() {
      const from = lineStart(view.state, line);
      if (from === undefined) return scroller.scrollTop;
      const { top, bottom } = view.lineBlockAt(from);
      const least = bottom + 2 * view.defaultLineHeight - scroller.clientHeight;
      return Math.min(Math.max(scroller.scrollTop, least), top - view.defaultLineHeight);
    },
    write(top) {
      scroller.scrollTop = top;
    },
  });
}
