import { continuedIndent, delimitedIndent, indentNodeProp, LRLanguage } from "@codemirror/language";
import { parser } from "@lezer/java";

const indentation = indentNodeProp.add({
  IfStatement: continuedIndent({ except: /^\s*({|else\b)/ }),
  "Block ClassBody ConstructorBody SwitchBlock": delimitedIndent({ closing: "}" }),
  Statement: continuedIndent({ except: /^\s*{/ }),
  BlockComment: () => null,
});

export const java = LRLanguage.define({
  name: "java",
  parser: parser.configure({ props: [indentation] }),
  languageData: { commentTokens: { line: "//", block: { open: "/*", close: "*/" } }, indentOnInput: /^\s*[{}]$/ },
});
