// Parses code, and walks and edits its tree.

import { type AnyNode, type Node, type Options, Parser, type Program } from "acorn";
import type MagicString from "magic-string";
import { transform } from "sucrase";
import { FaultError } from "../shared/fault.ts";

export type FunctionNode = Extract<AnyNode, { params: unknown }>;

/** Accepts a name that is declared or exported twice, as when two attempts are pasted together. */
class LenientParser extends Parser {
  declare raise: (position: number, message: string) => never;

  raiseRecoverable(position: number, message: string): void {
    if (!/has already been declared$|^Duplicate export/.test(message)) this.raise(position, message);
  }
}

/** Parses code as the engine will: as the body of a function, which is strict only if it says so. */
export function parse(code: string, parser = Parser, more?: Partial<Options>): Program {
  try {
    return parser.parse(code, { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true, ...more });
  } catch (error) {
    throw syntaxFault(error);
  }
}

/** Also accepts what the rewrites remove: the syntax of a module, and names that are declared twice. */
export function parseLoosely(code: string): Program {
  return parse(code, LenientParser, { allowImportExportEverywhere: true, allowAwaitOutsideFunction: true });
}

/** Returns the code without its types. Code that is labelled JavaScript may have some too. */
export function stripTypes(code: string, language: string): string {
  const strip = () => transform(code, { transforms: ["typescript"], disableESTransforms: true }).code;
  try {
    if (language === "typescript") return strip();
    parseLoosely(code);
    return code;
  } catch (error) {
    try {
      return strip();
    } catch {
      throw syntaxFault(error);
    }
  }
}

/** Turns a parser's error, which has its position at the end of its message, into a fault. */
function syntaxFault(error: unknown): unknown {
  if (!(error instanceof SyntaxError)) return error;
  const [, message = error.message, line = 0] = /^(.*) \((\d+):\d+\)$/s.exec(error.message) ?? [];
  return new FaultError("syntax", `SyntaxError: ${message}`, Number(line));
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

export function contains(root: AnyNode, matches: (node: AnyNode, ancestors: AnyNode[]) => boolean): boolean {
  let found = false;
  walk(root, (node, ancestors) => {
    found ||= matches(node, ancestors);
  });
  return found;
}

/** Returns the `name` of `object.name`, or "" for any other node. */
export function memberName(node: AnyNode): string {
  const isNamed = node.type === "MemberExpression" && !node.computed;
  return isNamed && node.property.type === "Identifier" ? node.property.name : "";
}

export function isFunction(node: AnyNode): node is FunctionNode {
  return /^(FunctionDeclaration|(Arrow)?FunctionExpression)$/.test(node.type);
}

/** Surrounds a node, outside whatever was put around it or its children before. */
export function wrap(text: MagicString, node: Node, before: string, after: string): void {
  text.prependRight(node.start, before).appendLeft(node.end, after);
}
