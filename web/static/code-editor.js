// The code editor: a text area at once, and CodeMirror in its place when that has loaded.

import { nextTask } from "./code-parts.js";
import { createTextArea } from "./code-textarea.js";

/** @import { CreateSurface, Marks, Options, Surface } from "../code/editor/surface.ts" */
/** @import { Part } from "./code-parts.js" */

/** @typedef {(type: "change" | "check" | "line" | "status", value: string) => void} OnEvent */

const HINT_ID = "code-editor-keys";
let failedImports = 0;

/**
 * @param {Part} part
 * @returns {Promise<CreateSurface>}
 */
async function loadCodeMirror(part) {
  await part.fetch();
  try {
    // A browser may remember a failed import, so each attempt has its own address.
    const module = await import(`${part.url}editor.js${failedImports ? `#${failedImports}` : ""}`);
    return module.createCodeMirror;
  } catch (error) {
    failedImports++;
    throw error;
  }
}

/**
 * @param {Part} part
 * @param {HTMLElement} parent
 * @param {OnEvent} onEvent
 */
export function openEditor(part, parent, onEvent) {
  const frame = Object.assign(document.createElement("div"), { className: "code-editor" });
  const hint = Object.assign(document.createElement("p"), {
    id: HINT_ID,
    className: "code-editor-keys",
    textContent: "Tab indents as you edit. Esc, then Tab, leaves the editor.",
  });
  frame.append(hint);
  parent.append(frame);

  /** @type {Options} */
  const options = {
    parent: frame,
    attributes: {
      "data-testid": "code-input",
      "aria-label": "Your code",
      "aria-describedby": HINT_ID,
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
    },
    onChange: (text) => onEvent("change", text),
    onCheck: () => onEvent("check", ""),
    onLine: (line) => onEvent("line", String(line)),
  };
  const plain = createTextArea(options);
  /** @type {Surface} */
  let surface = plain;
  /** @type {Marks} */
  let marks = { language: "", current: 0, error: 0 };
  let destroyed = false;

  async function upgrade() {
    const create = await loadCodeMirror(part).catch(() => undefined);
    await nextTask();
    if (destroyed || surface !== plain) return;
    if (!create) return onEvent("status", part.fault);
    removeEventListener("online", upgrade);
    const snapshot = plain.snapshot();
    plain.destroy();
    surface = create(options, snapshot);
    surface.show(marks);
    onEvent("status", "full");
  }
  addEventListener("online", upgrade);
  upgrade();

  return {
    /** @param {string} text */
    setText(text) {
      surface.setText(text.replace(/\r\n?/g, "\n"));
    },

    /**
     * @param {string} language
     * @param {number} current
     * @param {number} error
     */
    show(language, current, error) {
      if (language === marks.language && current === marks.current && error === marks.error) return;
      marks = { language, current, error };
      surface.show(marks);
    },

    destroy() {
      destroyed = true;
      removeEventListener("online", upgrade);
      surface.destroy();
      frame.remove();
    },
  };
}
