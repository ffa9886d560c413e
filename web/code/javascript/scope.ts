// Works out which variables each place in the code can see.

import type { AnyNode } from "acorn";
import { childrenOf, isFunction, walk } from "./syntax.ts";

/** Returns the names that a pattern or a declaration binds. */
export function boundNames(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
    case "ArrayPattern":
    case "ObjectPattern":
    case "RestElement":
      return childrenOf(node).flatMap(boundNames);
    case "VariableDeclarator":
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return boundNames(node.id);
    case "Property":
      return boundNames(node.value);
    case "AssignmentPattern":
      return boundNames(node.left);
    default:
      return [];
  }
}

/** Returns the names that the given nodes declare, from those of the outermost. */
export function visibleNames(ancestors: AnyNode[]): string[] {
  return [...new Set([...ancestors].reverse().flatMap(declaredNames))];
}

/** Returns the names that the code assigns without declaring them, as sloppy mode allows. */
export function implicitGlobals(program: AnyNode): string[] {
  const names = new Set<string>();
  walk(program, (node, ancestors) => {
    if (node.type !== "AssignmentExpression" && node.type !== "ForOfStatement" && node.type !== "ForInStatement")
      return;
    const declared = visibleNames([node, ...ancestors]);
    for (const name of boundNames(node.left)) if (!declared.includes(name)) names.add(name);
  });
  names.delete("exports");
  return [...names];
}

const declarations = new WeakMap<AnyNode, string[]>();

function declaredNames(node: AnyNode): string[] {
  let names = declarations.get(node);
  if (!names) {
    names = childrenOf(node)
      .flatMap((child) => (child.type === "SwitchCase" ? child.consequent : [child]))
      .filter((child) => child.type.endsWith("Declaration"))
      .flatMap(boundNames);
    if (isFunction(node)) names.push(...node.params.flatMap(boundNames));
    if (isFunction(node) || node.type === "Program") names.push(...hoistedNames(node));
    if (node.type === "CatchClause") names.push(...boundNames(node.param));
    declarations.set(node, names);
  }
  return names;
}

function hoistedNames(node: AnyNode): string[] {
  if (node.type === "VariableDeclaration") return node.kind === "var" ? boundNames(node) : [];
  return childrenOf(node)
    .filter((child) => !isFunction(child))
    .flatMap(hoistedNames);
}
