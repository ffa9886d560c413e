import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tagHighlighter, tags } from "@lezer/highlight";

/** Returns the grammar for a language. That of JavaScript is near enough for Java, C++ and Go. */
export function grammar(language: string): Extension {
  if (language === "python") return pythonLanguage;
  return language === "typescript" ? typescriptLanguage : javascriptLanguage;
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
