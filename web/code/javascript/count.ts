// Makes the code call `$step` with its line for each turn of a loop and each call of a function, and `$made` for each
// array that it spreads into a new one.

import MagicString from "magic-string";
import { isFunction, parse, walk, wrap } from "./syntax.ts";

/** Returns the code with its steps. They need no variable, so a stack frame stays as small as it was. */
export function addSteps(code: string): string {
  const text = new MagicString(code);
  walk(parse(code), (node) => {
    const step = `$step(${node.loc?.start.line})`;
    switch (node.type) {
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        wrap(text, node.body, `{${step};`, "}");
        break;
      case "ArrayExpression":
        if (node.elements.some((element) => element?.type === "SpreadElement")) wrap(text, node, " $made(", ")");
        break;
      default:
        if (!isFunction(node)) break;
        if (node.body.type === "BlockStatement") text.appendLeft(node.body.start + 1, `${step};`);
        else wrap(text, node.body, `(${step},`, ")");
    }
  });
  return text.toString();
}
