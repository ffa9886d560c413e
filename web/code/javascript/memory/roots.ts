// Finds the variables from which a recount in a loop can reach all that the code still holds.

import type { AnyNode } from "acorn";
import { boundNames, visibleNames } from "../scope.ts";
import { childrenOf, contains, isFunction, memberName } from "../syntax.ts";

/** Matches code that can keep a value where no variable leads, as `setTimeout(() => table)` and `this.#rows` do. */
export const hidesValues = /\.#|\b(async|yield|set(Timeout|Interval)|queueMicrotask|Promise|Proxy|addEventListener)\b/;

/** Returns an expression for each root in the first of some nested nodes, or undefined if it allows no recount. */
export function rootsAt(nodes: AnyNode[]): string[] | undefined {
  // A recount enlarges a stack frame, so a recursion would overflow sooner.
  if (isInRecursion(nodes)) return undefined;
  const locals = visibleNames(nodes.slice(0, -1));
  const isShadowed = (name: string) => locals.includes(name);
  if (nodes.some(isFunction) && visibleNames(nodes.slice(-1)).some(isShadowed)) return undefined;
  // A function that is declared here sees only these same variables, so only its fields matter.
  const functions = nodes.flatMap(childrenOf).flatMap(functionNames);
  return ["this", ...visibleNames(nodes).map((name) => (functions.includes(name) ? `{...${name}}` : name))];
}

/** Matches the methods that loop over a callback and, unlike `map`, collect nothing that the callback cannot see. */
const loopMethod = /^(forEach|reduce(Right)?|every|some|find(Last)?(Index)?)$/;

/** Returns the roots in a function that is the body of a loop, as in `nums.reduce((mask, x) => mask << 1n)`. */
export function callbackRoots(callback: AnyNode, ancestors: AnyNode[]): string[] | undefined {
  const [call] = ancestors;
  const isLoop = call?.type === "CallExpression" && loopMethod.test(memberName(call.callee));
  return isLoop && !isInRecursion(ancestors) ? rootsAt([callback, ...ancestors]) : undefined;
}

/** Reports whether the innermost function among some nested nodes calls its own name. */
function isInRecursion(nodes: AnyNode[]): boolean {
  const index = nodes.findIndex(isFunction);
  const [own, parent] = [nodes[index], nodes[index + 1]];
  if (!own || !parent) return false;
  const name = nameOf(own.type === "FunctionDeclaration" ? own : parent);
  return name !== "" && contains(own, (node) => node.type === "CallExpression" && nameOf(node.callee) === name);
}

/** Returns the name that a definition gives or an expression ends with, or "". */
function nameOf(node: AnyNode): string {
  if (node.type === "MemberExpression") return nameOf(node.property);
  return boundNames("key" in node ? node.key : node)[0] ?? "";
}

function functionNames(node: AnyNode): string[] {
  switch (node.type) {
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return boundNames(node);
    case "VariableDeclarator":
      return node.init && (isFunction(node.init) || node.init.type === "ClassExpression") ? boundNames(node) : [];
    case "VariableDeclaration":
      return node.declarations.flatMap(functionNames);
    case "TryStatement":
      // toplevel.ts has put a declaration that may fail into a try statement.
      return node.block.body.flatMap(functionNames);
    default:
      return [];
  }
}
