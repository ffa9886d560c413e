// The plain form of the code editor, which needs no npm package. Rows behind a
// transparent text area carry the line numbers and the marks. Only the rows in
// view exist, so the length of the code does not matter.

/** @import { Marks, Options, Snapshot, Surface } from "../code/editor/surface.ts" */

const INDENT = "    ";

/**
 * Returns what Enter inserts after the text before the caret: a line break and
 * that line's indentation, one level deeper where a block opens.
 * @param {string} before
 */
function lineBreak(before) {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const indent = line.slice(0, line.length - line.trimStart().length);
  return `\n${indent}${/[{([:]$/.test(line.trimEnd()) ? INDENT : ""}`;
}

/**
 * Answers an event by typing text. Unlike setting the value, this keeps the browser's undo.
 * @param {Event} event
 * @param {string} text
 */
function typeInstead(event, text) {
  if (document.execCommand("insertText", false, text)) event.preventDefault();
}

/** @param {string} text */
function countLines(text) {
  let count = 1;
  for (let i = text.indexOf("\n"); i >= 0; i = text.indexOf("\n", i + 1)) count++;
  return count;
}

/**
 * @param {Options} options
 * @returns {Surface & {snapshot(): Snapshot}}
 */
export function createTextArea({ parent, attributes, onChange, onCheck, onLine }) {
  const root = Object.assign(document.createElement("div"), { className: "plain-editor" });
  const rows = Object.assign(document.createElement("div"), { className: "plain-rows" });
  const field = Object.assign(document.createElement("textarea"), { wrap: "off" });
  rows.setAttribute("aria-hidden", "true");
  for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
  root.append(rows, field);
  parent.prepend(root);

  /** @type {Marks} */
  let marks = { language: "", current: 0, error: 0 };
  let lines = 1;
  let tabIndents = false;
  /** @type {{before: string, after: string}[]} The calls of setText, which the browser cannot undo. */
  const replacements = [];

  const lineHeight = () => Number.parseFloat(getComputedStyle(field).lineHeight);

  /** @param {number} line */
  function row(line) {
    const element = document.createElement("div");
    element.append(Object.assign(document.createElement("span"), { textContent: String(line) }));
    element.classList.toggle("line-current", line === marks.current);
    element.classList.toggle("line-error", line === marks.error);
    if (line === marks.current) element.setAttribute("aria-current", "step");
    return element;
  }

  function draw() {
    const height = lineHeight();
    if (!height) return; // the editor is not in the page
    // One row more on each side covers the padding.
    const first = Math.max(1, Math.floor(field.scrollTop / height));
    const last = Math.min(lines, first + Math.ceil(field.clientHeight / height) + 1);
    rows.replaceChildren(...Array.from({ length: last - first + 1 }, (_, i) => row(first + i)));
    rows.style.translate = `0 ${(first - 1) * height - field.scrollTop}px`;
    root.style.setProperty("--digits", String(Math.max(2, String(lines).length)));
  }

  function recount() {
    lines = countLines(field.value);
    draw();
  }

  /**
   * Scrolls just enough to show a line and its neighbours.
   * @param {number} line
   */
  function reveal(line) {
    const height = lineHeight();
    const least = (line + 2) * height - field.clientHeight;
    field.scrollTop = Math.min(Math.max(field.scrollTop, least), (line - 2) * height);
  }

  /** @param {Event} event */
  function undoReplacement(event) {
    const last = replacements.at(-1);
    if (last?.after !== field.value) return;
    event.preventDefault();
    replacements.pop();
    field.value = last.before;
    recount();
    onChange(field.value);
  }

  field.addEventListener("input", () => {
    tabIndents = true;
    recount();
    onChange(field.value);
  });
  // Enter is taken from the input and not the key, which a phone may not report.
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType === "insertLineBreak")
      typeInstead(event, lineBreak(field.value.slice(0, field.selectionStart)));
  });
  field.addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    if (event.key === "Escape") {
      tabIndents = false;
    } else if (event.key === "Enter" && command) {
      event.preventDefault();
      onCheck();
    } else if (event.key === "z" && command && !event.shiftKey) {
      undoReplacement(event);
    } else if (event.key === "Tab" && tabIndents && !event.shiftKey && field.selectionStart === field.selectionEnd) {
      typeInstead(event, INDENT);
    }
  });
  field.addEventListener("blur", () => {
    tabIndents = false;
  });
  field.addEventListener("scroll", draw);
  rows.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLSpanElement) onLine(Number(target.textContent));
  });
  const resizes = new ResizeObserver(draw);
  resizes.observe(root);

  return {
    setText(text) {
      if (text === field.value) return;
      if (field.value) replacements.push({ before: field.value, after: text });
      field.value = text;
      field.setSelectionRange(0, 0);
      field.scrollTo(0, 0);
      recount();
    },

    show(next) {
      if (next.current && next.current !== marks.current) reveal(next.current);
      else if (next.error && next.error !== marks.error) reveal(next.error);
      marks = next;
      draw();
    },

    snapshot() {
      const { value: text, selectionStart: start, selectionEnd: end } = field;
      const [anchor, head] = field.selectionDirection === "backward" ? [end, start] : [start, end];
      return { text, anchor, head, focused: document.activeElement === field, tabIndents };
    },

    destroy() {
      resizes.disconnect();
      root.remove();
    },
  };
}
