import { delimitedIndent, indentNodeProp, LRLanguage } from "@codemirror/language";
import { parser } from "@lezer/go";

const indentation = indentNodeProp.add({
  "Block SwitchBlock SelectBlock": delimitedIndent({ closing: "}" }),
  BlockComment: () => null,
});

export const go = LRLanguage.define({
  name: "go",
  parser: parser.configure({ props: [indentation] }),
  languageData: { commentTokens: { line: "//", block: { open: "/*", close: "*/" } }, indentOnInput: /^\s*}$/ },
});
