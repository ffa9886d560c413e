import { javascriptLanguage } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tagHighlighter, tags } from "@lezer/highlight";

export type Grammars = (language: string) => Extension;

/**
 * Collects the grammars in the given folders of web/code. A folder's grammar.ts exports each under its language's id,
 * and esbuild bundles every such file. For any other language, the grammar of JavaScript is near enough.
 */
export async function loadGrammars(folders: string[]): Promise<Grammars> {
  const found: Record<string, Extension> = {};
  for (const folder of folders) {
    try {
      Object.assign(found, await import(`../${folder}/grammar.ts`));
    } catch {
      // The folder has no grammar.
    }
  }
  return (language) => found[language] ?? javascriptLanguage;
}

/** Gives tokens the classes that web/css/editor.css colours. */
export const highlighting = syntaxHighlighting(
  tagHighlighter([
    { tag: [tags.keyword, tags.bool, tags.null], class: "token-keyword" },
    { tag: tags.comment, class: "token-comment" },
    { tag: [tags.string, tags.regexp], class: "token-string" },
    { tag: tags.number, class: "token-number" },
  ]),
);
