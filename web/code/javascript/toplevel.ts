// Makes the top level of the code as forgiving as a judge is.

import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { implicitGlobals } from "./scope.ts";
import { isFunction, parse, walk, wrap } from "./syntax.ts";

const usesHost = /\b(require|process|readline|prompt|document|window)\b/;

/**
 * Declares the implicit globals, lets the last definition of a name win, and lets a statement fail that the solution
 * does not need: a demo after a definition, or the reading of input.
 */
export function loosenTopLevel(code: string): string {
  const program = parse(code);
  const text = new MagicString(code);
  let hasDefined = false;
  for (const statement of program.body) {
    if (statement.type === "ClassDeclaration") {
      wrap(text, statement, `var ${statement.id.name} = `, ";");
    } else if (statement.type !== "FunctionDeclaration") {
      if (statement.type === "VariableDeclaration") {
        text.update(statement.start, statement.start + statement.kind.length, "var");
      }
      const mayFail = hasDefined || statement.type === "ExpressionStatement";
      if (mayFail || usesHost.test(code.slice(statement.start, statement.end)))
        wrap(text, statement, "try{", "}catch{}");
    }
    hasDefined ||= containsFunction(statement);
  }
  for (const name of implicitGlobals(program)) text.append(`\n;var ${name};`);
  return text.toString();
}

function containsFunction(statement: AnyNode): boolean {
  let found = false;
  walk(statement, (node) => {
    found ||= isFunction(node);
  });
  return found;
}
