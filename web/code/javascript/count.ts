// Makes the code call `$step` with its line for each turn of a loop and each call of a function, and report its memory
// and its depth.

import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { depthCode } from "./depth.ts";
import { recountCode } from "./memory/budget.ts";
import { allocationCounter } from "./memory/rewrite.ts";
import { callbackRoots, hidesValues, rootsAt } from "./memory/roots.ts";
import { boundNames } from "./scope.ts";
import { type FunctionNode, isFunction, memberName, parse, walk, wrap } from "./syntax.ts";

/** Matches the methods that give the entries of a list to a callback. */
const listMethod = /^(some|every|filter|map|find(Last)?(Index)?)$/;

/** Returns the code with its steps. Only a function with a loop gets a variable, so stack frames stay small. */
export function addSteps(code: string): string {
  const text = new MagicString(code);
  const countAllocations = allocationCounter(text);
  const canRecount = !hidesValues.test(code);
  const recounting = new Set<AnyNode | undefined>();
  walk(parse(code), (node, ancestors) => {
    countAllocations(node, ancestors);
    const step = `$step(${node.loc?.start.line})`;
    switch (node.type) {
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement": {
        const roots = canRecount && rootsAt([node, ...ancestors]);
        if (roots) recounting.add(ancestors.find(isFunction));
        wrap(text, node.body, `{${step};${roots ? recountCode("$since", roots) : ""}`, "}");
        break;
      }
      case "CallExpression": {
        // The callback of `table.some(Boolean)` is no function of the learner's, and would take no steps.
        const [callback] = node.arguments;
        if (
          callback?.type === "Identifier" &&
          callback.name === "Boolean" &&
          listMethod.test(memberName(node.callee))
        ) {
          wrap(text, callback, `(value=>(${step},`, "(value)))");
        }
        break;
      }
      default: {
        if (!isFunction(node)) break;
        const roots = canRecount && callbackRoots(node, ancestors);
        const start = roots ? `${step},$memory.isDue($began)&&(()=>{${recountCode("$began", roots)}})()` : step;
        const since = recounting.has(node) ? "var $since=$memory.used;" : "";
        const isResumable = node.generator || node.async; // Its calls do not end in the order of a stack.
        const [enter, leave] = isResumable ? ["", ""] : depthCode(node.start, node.params.flatMap(boundNames));
        surroundBody(text, node, `${start};${since}${enter}`, leave);
        if (roots) wrap(text, node, "($began=>", ")($memory.used)");
      }
    }
  });
  return text.toString();
}

/** Puts statements before and after those of a function. An arrow function that has no block gets one. */
function surroundBody(text: MagicString, node: FunctionNode, before: string, after: string): void {
  if (node.body.type === "BlockStatement") {
    text.appendLeft(node.body.start + 1, before).prependRight(node.body.end - 1, after);
    return;
  }
  // The body's node leaves out any brackets around it.
  const arrow = text.original.indexOf("=>", node.params.at(-1)?.end ?? node.start);
  // V8 gives the first thing that a statement evaluates the line of that statement. The body may be on a later line,
  // so a read that cannot fail goes before it.
  text.appendLeft(arrow + "=>".length, `{${before}return($depth.repeats,`).appendLeft(node.end, `)${after}}`);
}
