// Makes the code call `$step` with its line for each turn of a loop and each call of a function, and report its memory.

import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { recountCode } from "./memory/budget.ts";
import { allocationCounter } from "./memory/rewrite.ts";
import { callbackRoots, hidesValues, rootsAt } from "./memory/roots.ts";
import { isFunction, parse, walk, wrap } from "./syntax.ts";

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
      default: {
        if (!isFunction(node)) break;
        const roots = canRecount && callbackRoots(node, ancestors);
        const start = roots ? `${step},$memory.isDue($began)&&(()=>{${recountCode("$began", roots)}})()` : step;
        const since = recounting.has(node) ? "var $since=$memory.used;" : "";
        if (node.body.type === "BlockStatement") text.appendLeft(node.body.start + 1, `${start};${since}`);
        else wrap(text, node.body, `(${start},`, ")");
        if (roots) wrap(text, node, "($began=>", ")($memory.used)");
      }
    }
  });
  return text.toString();
}
