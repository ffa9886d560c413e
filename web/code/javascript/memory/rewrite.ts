// Makes the code report what its syntax allocates and goes through, by the functions of operators.ts.

import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { visibleNames } from "../scope.ts";
import { isFunction, memberName, wrap } from "../syntax.ts";

/** A literal with fewer items is too small to count. */
const manyItems = 32;
const arithmetic = /^([-+*/%&|^]|\*\*|<<|>>)=?$/;
const storingMethod = /^(push|unshift|add|set)$/;

/** Returns a function that rewrites one node of the code. It must get a node after the node's children. */
export function allocationCounter(text: MagicString): (node: AnyNode, ancestors: AnyNode[]) => void {
  const code = text.original;
  const hasBigInts = /\dn\b|\bBig[IU]/.test(code);
  const sourceOf = (node: AnyNode) => code.slice(node.start, node.end);
  const usesStrings = (outer: AnyNode | undefined) => /["'`]|String|join|JSON/.test(outer ? sourceOf(outer) : code);
  const pass = (node: AnyNode, hook: string) => wrap(text, node, ` ${hook}((`, "))");

  /** Counts the parts of a string. An engine does not copy the `s` of `s = s + "x"`, so that is left out. */
  function countParts(parts: AnyNode[], ancestors: AnyNode[]): void {
    // Counting enlarges a stack frame, so numeric recursion such as `reach(i + step)` is left alone.
    if (!usesStrings(ancestors.findLast(isFunction))) return;
    const user = ancestors.find((ancestor) => !isSum(ancestor));
    const target = user?.type === "AssignmentExpression" && user.operator === "=" ? sourceOf(user.left) : "";
    const extended = parts.find((part) => sourceOf(part) === target);
    for (const part of parts) if (part !== extended && mayBeText(part)) pass(part, "$text");
  }

  /** Counts the strings that are put into a collection. Each may have been copied, as in `path += i; seen.add(path)`. */
  function countStored(values: AnyNode[]): void {
    for (const value of values) if (value.type === "Identifier") pass(value, "$text");
  }

  /** Counts the rest of `[first, ...rest] = source`. */
  function countRest(pattern: AnyNode, source: AnyNode | null | undefined): void {
    if (!source) return;
    if (pattern.type === "ArrayPattern" && pattern.elements.at(-1)?.type === "RestElement") pass(source, "$spread");
    if (pattern.type === "ObjectPattern" && pattern.properties.at(-1)?.type === "RestElement") pass(source, "$fields");
  }

  function countApplied(list: AnyNode): void {
    if (list.type !== "SpreadElement") pass(list, "$walked");
  }

  function countNewArray(callee: AnyNode, ancestors: AnyNode[]): void {
    if (sourceOf(callee) === "Array" && !visibleNames(ancestors).includes("Array"))
      text.prependRight(callee.start, "$");
  }

  return (node, ancestors) => {
    const [parent] = ancestors;
    switch (node.type) {
      case "SpreadElement":
        if (parent?.type === "ObjectExpression") pass(node.argument, "$fields");
        else pass(node.argument, isMathCall(parent) ? "$walked" : "$spread");
        break;
      case "ArrayExpression":
      case "ObjectExpression":
        if ((node.type === "ArrayExpression" ? node.elements : node.properties).length > manyItems) pass(node, "$made");
        break;
      case "VariableDeclarator":
        countRest(node.id, node.init);
        break;
      case "TemplateLiteral":
        countParts(node.expressions, ancestors);
        break;
      case "BinaryExpression":
        if (isSum(node)) countParts([node.left, node.right], ancestors);
        break;
      case "AssignmentExpression":
        countRest(node.left, node.right);
        if (node.operator === "+=") countParts([node.right], [node, ...ancestors]);
        if (node.operator === "=" && node.left.type === "MemberExpression") countStored([node.right]);
        if (node.left.type === "MemberExpression" && memberName(node.left) === "length") {
          if (node.left.object.type !== "Super") pass(node.left.object, "$resizing");
        }
        break;
      case "CallExpression":
        if (storingMethod.test(memberName(node.callee))) countStored(node.arguments);
        // This is the older way to write `Math.max(...window)`.
        if (memberName(node.callee) === "apply" && node.arguments[1]) countApplied(node.arguments[1]);
        countNewArray(node.callee, ancestors);
        break;
      case "NewExpression":
        countNewArray(node.callee, ancestors);
        break;
    }
    const isOperation = node.type === "BinaryExpression" || node.type === "AssignmentExpression";
    if (hasBigInts && isOperation && arithmetic.test(node.operator)) pass(node, "$bigInt");
  };
}

const isSum = (node: AnyNode): boolean => node.type === "BinaryExpression" && node.operator === "+";

/** Reports whether an operand may be a string whose parts have not been counted. */
function mayBeText(node: AnyNode): boolean {
  if (node.type === "Literal") return typeof node.value === "string";
  return !/^(Binary|Unary|Update)Expression$/.test(node.type) && memberName(node) !== "length";
}

/** A call such as `Math.max(...window)` keeps none of its arguments. */
function isMathCall(node: AnyNode | undefined): boolean {
  const owner = node?.type === "CallExpression" && node.callee.type === "MemberExpression" && node.callee.object;
  return Boolean(owner && owner.type === "Identifier" && owner.name === "Math");
}
