import { type IndentContext, indentService, indentUnit, LRLanguage } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { parser } from "@lezer/go";

const startsCase = /^\s*(case\s|default:)/;

/** Indents a line as gofmt does, by the line above. The parser loses the blocks of code that lacks its last braces. */
function indentation(context: IndentContext, pos: number): number {
  const text = context.textAfterPos(pos);
  let above = context.lineAt(pos, -1);
  // When Enter is pressed, the line above is the part before the caret.
  let isAbove = context.simulatedBreak === pos;
  while (above.from > 0 && !(isAbove && above.text.trim())) {
    above = context.lineAt(above.from - 1, -1);
    isAbove = true;
  }
  if (!isAbove) return 0;
  const code = above.text.replace(/\/\/.*/, "").trimEnd();
  const opens = /[{([]$/.test(code) || (startsCase.test(code) && code.endsWith(":"));
  const closes = /^\s*[})\]]/.test(text) || startsCase.test(text);
  return Math.max(0, context.lineIndent(above.from, -1) + (Number(opens) - Number(closes)) * context.unit);
}

const language = LRLanguage.define({
  name: "go",
  parser,
  languageData: {
    commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
    indentOnInput: /^\s*([})]|case\s|default:)$/,
  },
});

export const go = [language, indentService.of(indentation), Prec.high(indentUnit.of("\t"))];
