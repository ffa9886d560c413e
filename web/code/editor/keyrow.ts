// The row of keys above a phone's keyboard. web/css/editor.css shows it while the editor has the focus.

import { undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { indent } from "./tab.ts";

const icons = {
  indent: "M3 10h11M10 6l4 4-4 4M17 5v10",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
};

function icon(outline: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.classList.add("icon");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  return svg;
}

function key(label: string, face: Node | string, press: () => void): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1, onclick: press });
  button.ariaLabel = label;
  button.dataset.repeats = "true"; // Two quick taps are two presses, and no double tap.
  button.append(face);
  return button;
}

/**
 * Tells the style sheet which parts of the window cannot be seen. A phone's keyboard leaves the window's size as it is,
 * and the browser moves the visible part to the caret.
 */
function measureKeyboard(): void {
  if (!visualViewport) return;
  const { offsetTop, height } = visualViewport;
  const { style } = document.documentElement;
  style.setProperty("--hidden-top", `${offsetTop}px`);
  style.setProperty("--hidden-bottom", `${Math.max(innerHeight - offsetTop - height, 0)}px`);
}

/** Returns the row for an editor, which is still to be created. */
export function keyRow(editor: () => EditorView) {
  const element = Object.assign(document.createElement("div"), { className: "key-row", role: "toolbar" });
  element.ariaLabel = "Keys for code";
  element.dataset.testid = "code-keys";
  element.onmousedown = (event) => event.preventDefault(); // The editor keeps the focus, and so the keyboard stays.

  const type = (symbol: string) => () => {
    const view = editor();
    view.dispatch(view.state.replaceSelection(symbol), { scrollIntoView: true, userEvent: "input.type" });
  };
  const commands = [
    key("Indent", icon(icons.indent), () => indent(editor())),
    key("Undo", icon(icons.undo), () => undo(editor())),
  ];
  let shown = "";

  const listening = new AbortController();
  for (const event of ["resize", "scroll"]) {
    visualViewport?.addEventListener(event, measureKeyboard, { signal: listening.signal });
  }
  measureKeyboard();

  return {
    element,
    /** Keeps the caret from going under the row. */
    extension: EditorView.scrollMargins.of(() => ({ bottom: element.offsetHeight })),
    setSymbols(symbols: string): void {
      if (symbols === shown) return;
      shown = symbols;
      element.replaceChildren(...commands, ...[...symbols].map((symbol) => key(symbol, symbol, type(symbol))));
    },
    destroy: () => listening.abort(),
  };
}
