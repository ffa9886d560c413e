// Chooses among methods of one name, and translates the arguments of a call.

import type { Body, Value } from "./body.ts";
import { assign } from "./convert.ts";
import { refuse } from "./errors.ts";
import { expression, expressionAs } from "./expressions.ts";
import { functionOf } from "./library/index.ts";
import { infer, isConvertible, isSubtype, viewAs } from "./subtypes.ts";
import { child, find, type Node, withoutParentheses } from "./tree.ts";
import { type Bindings, cellOf, objectType, type Signature, substitute, type Type, typeText } from "./types.ts";

/** An argument. A function has no value until the method is chosen, since it takes its types from that. */
export interface Argument {
  node: Node;
  value?: Value;
}

export interface Candidate<S extends Signature> {
  signature: S;
  /** What the receiver says of the type variables. */
  bindings: Bindings;
}

export interface Chosen<S extends Signature> {
  signature: S;
  codes: string[];
  result: Type;
}

interface Match<S extends Signature> extends Candidate<S> {
  /** The type of the parameter for each argument. */
  types: Type[];
}

/** Java tries each of these only if no method fits by an earlier one. */
const phases = [
  { fits: isSubtype, spreads: false },
  { fits: isConvertible, spreads: false },
  { fits: isConvertible, spreads: true },
];

export function argumentsOf(body: Body, call: Node): Argument[] {
  const nodes = find(call, "ArgumentList")?.children ?? [];
  return nodes.map((node) =>
    isFunction(withoutParentheses(node)) ? { node } : { node, value: expression(body, node) },
  );
}

function isFunction(node: Node): boolean {
  if (node.kind === "MethodInvocation") return child(node, 0).text === "Comparator";
  return node.kind === "LambdaExpression" || node.kind === "MethodReference";
}

export function argumentsText(args: Argument[]): string {
  return args.map(({ value }) => (value ? typeText(value.type) : "a lambda")).join(", ");
}

/** Returns the most specific of the methods that can take the arguments, if any can. */
export function choose<S extends Signature>(
  body: Body,
  node: Node,
  candidates: Candidate<S>[],
  args: Argument[],
  expected: Type | undefined,
): Chosen<S> | undefined {
  for (const { fits, spreads } of phases) {
    const accepts = ({ types }: Match<S>) =>
      types.every((type, i) => {
        const value = args[i]?.value;
        return value ? fits(value.type, type) : functionOf(type) !== undefined;
      });
    const matches = candidates.flatMap((candidate) => match(candidate, args, spreads, expected)).filter(accepts);
    if (matches.length === 0) continue;
    const isAsSpecific = (a: Match<S>, b: Match<S>) => a.types.every((type, i) => isSubtype(type, b.types[i] ?? type));
    const best = matches.find((a) => matches.every((b) => isAsSpecific(a, b)));
    return pass(body, best ?? refuse(node, "a call that several methods fit"), args, spreads);
  }
  return undefined;
}

/** Returns a method with its type variables inferred, or nothing if it takes another number of arguments. */
function match<S extends Signature>(
  { signature, bindings: given }: Candidate<S>,
  args: Argument[],
  spreads: boolean,
  expected: Type | undefined,
): Match<S>[] {
  const { parameters, result, isVariadic } = signature;
  const fixed = spreads ? parameters.length - 1 : parameters.length;
  if (spreads ? !isVariadic || args.length < fixed : args.length !== fixed) return [];
  const patterns = args.map((_, i) => (i < fixed ? parameters[i] : cellOf(parameters.at(-1))) ?? objectType);
  const bindings = new Map(given);
  const view = expected && !cellOf(result) ? viewAs(result, expected) : undefined;
  if (view && expected) infer(view, expected, bindings);
  for (const [i, pattern] of patterns.entries()) {
    const value = args[i]?.value;
    if (value) infer(pattern, value.type, bindings);
  }
  return [{ signature, bindings, types: patterns.map((pattern) => substitute(pattern, bindings)) }];
}

function pass<S extends Signature>(body: Body, found: Match<S>, args: Argument[], spreads: boolean): Chosen<S> {
  const { signature, bindings, types } = found;
  const codes = args.map(({ node, value }, i) => {
    const type = types[i] ?? objectType;
    return (value ? assign(body, node, value, type) : expressionAs(body, node, type)).code;
  });
  if (spreads) codes.push(`[${codes.splice(signature.parameters.length - 1)}]`);
  return { signature, codes, result: substitute(signature.result, bindings) };
}
