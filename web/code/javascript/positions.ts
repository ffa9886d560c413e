// Finds the variables that the code uses as positions in an array.

import type { AnyNode } from "acorn";
import { isFunction, walk } from "./syntax.ts";

const comparison = /^([<>]=?|[=!]==?)$/;
const iteration = /^(forEach|map|some|every|filter|find(Last)?(Index)?|reduce(Right)?)$/;

/** Returns the subscripts, the indices of iterations, and what is compared with those. */
export function findPositions(program: AnyNode): string[] {
  const direct = new Set<string>();
  const comparisons: string[][] = [];
  walk(program, (node) => {
    for (const name of leadingName(indexOf(node))) direct.add(name);
    if (node.type === "BinaryExpression" && comparison.test(node.operator)) {
      comparisons.push([node.left, node.right].flatMap(leadingName));
    }
  });
  const compared = comparisons.filter((names) => names.some((name) => direct.has(name)));
  return [...new Set([...direct, ...compared.flat()])].sort();
}

function indexOf(node: AnyNode): AnyNode | null | undefined {
  if (node.type === "MemberExpression" && node.computed) return node.property;
  if (
    node.type === "ForOfStatement" &&
    methodOf(node.right) === "entries" &&
    node.left.type === "VariableDeclaration"
  ) {
    const pattern = node.left.declarations[0]?.id;
    return pattern?.type === "ArrayPattern" ? pattern.elements[0] : undefined;
  }
  if (node.type === "CallExpression" && iteration.test(methodOf(node))) {
    const [callback] = node.arguments;
    if (callback && isFunction(callback)) return callback.params[methodOf(node).startsWith("reduce") ? 2 : 1];
  }
  return undefined;
}

function methodOf(node: AnyNode): string {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return "";
  return node.callee.property.type === "Identifier" ? node.callee.property.name : "";
}

/** Returns the variable that a sum starts from, if there is one: `i` for `i + step - 1`. */
function leadingName(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "UpdateExpression":
      return leadingName(node.argument);
    case "BinaryExpression":
      return node.operator === "+" || node.operator === "-" ? leadingName(node.left) : [];
    case "MemberExpression":
      return node.object.type === "ThisExpression" ? leadingName(node.property).map((name) => `this.${name}`) : [];
    default:
      return [];
  }
}
