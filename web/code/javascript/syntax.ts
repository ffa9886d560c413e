// Parses code, and walks and edits its tree.

import {
  type AnonymousFunctionDeclaration,
  type AnyNode,
  type ArrowFunctionExpression,
  type FunctionDeclaration,
  type FunctionExpression,
  type Node,
  Parser,
  type Program,
} from "acorn";
import type MagicString from "magic-string";
import { transform } from "sucrase";

export type FunctionNode =
  FunctionDeclaration | AnonymousFunctionDeclaration | FunctionExpression | ArrowFunctionExpression;

/** Accepts a name that is declared twice, as when two attempts are pasted together. */
class LenientParser extends Parser {
  declare raise: (position: number, message: string) => never;

  raiseRecoverable(position: number, message: string): void {
    if (!message.endsWith("has already been declared")) this.raise(position, message);
  }
}

export function parse(code: string): Program {
  try {
    return LenientParser.parse(code, {
      ecmaVersion: "latest",
      sourceType: "module",
      locations: true,
      allowReturnOutsideFunction: true,
    });
  } catch (error) {
    throw located(error);
  }
}

/** Returns the code without its types. Code that is labelled JavaScript may have some too. */
export function stripTypes(code: string, language: string): string {
  const strip = () => transform(code, { transforms: ["typescript"], disableESTransforms: true }).code;
  try {
    if (language === "typescript") return strip();
    parse(code);
    return code;
  } catch (error) {
    try {
      return strip();
    } catch {
      throw located(error);
    }
  }
}

/** Moves the position in a parser's error from its message to its `line`. */
function located(error: unknown): unknown {
  if (!(error instanceof SyntaxError)) return error;
  const [, message, line] = /^(.*) \((\d+):\d+\)$/s.exec(error.message) ?? [];
  return message ? Object.assign(new SyntaxError(message), { line: Number(line) }) : error;
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value): value is AnyNode => typeof value?.type === "string");
}

/** Visits each node after its children. The ancestors are listed from the innermost. */
export function walk(node: AnyNode, visit: (node: AnyNode, ancestors: AnyNode[]) => void, above: AnyNode[] = []): void {
  const ancestors = [node, ...above];
  for (const child of childrenOf(node)) walk(child, visit, ancestors);
  visit(node, above);
}

export function isFunction(node: AnyNode): node is FunctionNode {
  return /^(FunctionDeclaration|(Arrow)?FunctionExpression)$/.test(node.type);
}

/** Surrounds a node, outside whatever was put around it or its children before. */
export function wrap(text: MagicString, node: Node, before: string, after: string): void {
  text.prependRight(node.start, before).appendLeft(node.end, after);
}
