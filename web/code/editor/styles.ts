import { StyleModule } from "style-mod";

/**
 * Makes CodeMirror put its base styles in a constructed style sheet. By itself it does so only in a
 * shadow root, and otherwise adds a style element, which the page's policy blocks.
 */
export function useConstructedStyles(): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  StyleModule.mount = (_root, modules) => {
    const rules = [modules].flat().map((module) => module.getRules());
    sheet.replaceSync(rules.join("\n"));
  };
}
