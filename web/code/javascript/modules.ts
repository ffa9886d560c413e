// Turns a module into a script.

import MagicString from "magic-string";
import { parseLoosely, walk } from "./syntax.ts";

/** Returns the code with plain statements for its imports and exports. Every top-level name is in reach anyway. */
export function removeModuleSyntax(code: string): string {
  const text = new MagicString(code);
  const replace = (start: number, end: number, plain: string) =>
    text.update(start, end, plain + code.slice(start, end).replace(/[^\n]/g, ""));

  walk(parseLoosely(code), (node) => {
    if (node.type === "ImportDeclaration") {
      const stubs = node.specifiers.map(({ local }) => `var ${local.name} = require(${node.source.raw});`);
      replace(node.start, node.end, `;${stubs.join("")}`);
    } else if (node.type === "ExportDefaultDeclaration") {
      const { declaration } = node;
      if (declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id) {
        replace(node.start, declaration.start, ";");
      } else {
        // The value's node leaves out any brackets around it, so only the keywords go.
        replace(node.start, code.indexOf("default", node.start) + "default".length, ";module.exports.default =");
        text.appendLeft(node.end, ";");
      }
    } else if (node.type === "ExportNamedDeclaration") {
      replace(node.start, node.declaration?.start ?? node.end, ";");
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      replace(node.start, node.end, "Object()");
    }
  });
  return text.toString();
}

/** Returns a stand-in for a module. Assertions do nothing, and any other module fails once it is used. */
export function requireStub(path: string): unknown {
  const use = () => {
    if (!path.includes("assert")) throw new Error(`Cannot find module '${path}'`);
    return stub;
  };
  // A bound function can be constructed, and has no property that the proxy must answer truthfully.
  const stub: object = new Proxy(Object.bind(null), { get: () => stub, apply: use, construct: use });
  return stub;
}
