// Removes repeated definitions, so that an earlier attempt in the same text can be run.

import type { AnyNode } from "acorn";
import { boundNames } from "./scope.ts";
import { childrenOf, isFunction, parseLoosely } from "./syntax.ts";

/** Returns the code without its last `dropped` repeated definitions, and how many it had. Its lines stay. */
export function dropRepeats(code: string, dropped: number): { plain: string; repeats: number } {
  const { body } = parseLoosely(code);
  const classes = body.flatMap((node) => (node.type === "ClassDeclaration" ? [node.body.body] : []));
  const repeats = [body, ...classes].flatMap(repeatsAmong).sort((a, b) => b.start - a.start);
  let plain = code;
  for (const { start, end } of repeats.slice(0, dropped)) {
    plain = `${plain.slice(0, start)};${plain.slice(start + 1, end).replace(/[^\n]/g, " ")}${plain.slice(end)}`;
  }
  return { plain, repeats: repeats.length };
}

function repeatsAmong(nodes: AnyNode[]): AnyNode[] {
  const names = nodes.map(definedName);
  return nodes.filter((_, i) => names[i] && names.indexOf(names[i]) < i);
}

/** Returns the name of the function or the class that a statement or a member defines, if it defines one. */
function definedName(node: AnyNode): string | undefined {
  if (node.type === "MethodDefinition" && node.kind === "method" && node.key.type === "Identifier") {
    return `${node.static} ${node.key.name}`;
  }
  const definesFunction = (declarator: AnyNode) => childrenOf(declarator).some(isFunction);
  if (node.type === "VariableDeclaration" && !node.declarations.every(definesFunction)) return undefined;
  return boundNames(node)[0];
}
