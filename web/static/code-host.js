// The code host: what Go needs from the page to edit and run a learner's code.
// docs/runners.md is its contract.

import { openEditor } from "./code-editor.js";
import { Part, storeAll } from "./code-parts.js";
import { Runner } from "./code-runner.js";
import { JavaScriptRuntime, PythonRuntime } from "./code-runtimes.js";

/** @import { Listing, OnProgress } from "./code-parts.js" */
/** @import { OnEvent } from "./code-editor.js" */

/** @param {string} listURL The address of the build's list of parts. */
export async function createHost(listURL) {
  const response = await fetch(listURL);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  /** @type {Record<string, Listing | undefined>} */
  const listings = await response.json();
  const editor = new Part(listings.editor);
  const javascript = new Part(listings.javascript);
  const python = new Part(listings.python);
  const parts = [editor, javascript, python];

  return {
    included: parts.every((part) => part.included),
    pythonSize: python.size,
    totalSize: parts.reduce((sum, part) => sum + part.size, 0),

    /**
     * @param {"python" | "javascript" | "typescript"} language
     * @param {(json: string) => void} onReply
     */
    runner(language, onReply) {
      const runtime = language === "python" ? new PythonRuntime(python) : new JavaScriptRuntime(javascript, language);
      return new Runner(runtime, onReply);
    },

    /**
     * @param {HTMLElement} parent
     * @param {OnEvent} onEvent
     */
    editor: (parent, onEvent) => openEditor(editor, parent, onEvent),

    /** @param {OnProgress} onProgress */
    fetchAll: (onProgress) => storeAll(parts, onProgress),
  };
}
