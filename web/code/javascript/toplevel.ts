// Makes the top level of the code as forgiving as a judge is.

import type { AnyNode, Program } from "acorn";
import MagicString from "magic-string";
import { boundNames, implicitGlobals, visibleNames } from "./scope.ts";
import { contains, isFunction, parseLoosely, wrap } from "./syntax.ts";

const usesHost = /\b(require|process|readline|prompt|document|window)\b/;

/**
 * Declares the implicit globals, lets the last definition of a name win, and lets a statement fail that the solution
 * does not need: a demo after a definition, or the reading of input. Nothing waits for a statement that awaits.
 */
export function loosenTopLevel(code: string): string {
  const program = parseLoosely(code);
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
      if (awaits(statement)) {
        wrap(text, statement, ";(async()=>{", "})();");
      } else if (mayFail || usesHost.test(code.slice(statement.start, statement.end))) {
        wrap(text, statement, "try{", "}catch{}");
      }
    }
    hasDefined ||= contains(statement, isFunction);
  }
  for (const name of implicitGlobals(program)) text.append(`\n;var ${name};`);
  return text.toString();
}

/** Returns the statements that go before the code. They give `$expose` a getter for each top-level name. */
export function exposeTopLevel(program: Program): string {
  const isStrict = program.body.some((statement) => "directive" in statement && statement.directive === "use strict");
  const defined = [...visibleNames([program]), ...implicitGlobals(program), ...program.body.flatMap(boundNames)];
  // The last to be defined comes last.
  const names = [...new Set(defined.reverse())].reverse();
  return `${isStrict ? '"use strict";' : ""}$expose({${names.map((name) => `${name}:()=>${name}`)}});`;
}

function awaits(statement: AnyNode): boolean {
  return contains(statement, (node, ancestors) => {
    const isAwait = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    return isAwait && !ancestors.some(isFunction);
  });
}
