// Translates functions that are values: lambdas, method references, and anonymous classes with one method.

import { type Body, callAt, declareTemporaries, newFrame, type Value } from "./body.ts";
import { callOn, receiverOf } from "./calls.ts";
import { assign } from "./convert.ts";
import { methodOf, parameterName, variableType } from "./declarations.ts";
import { refuse, reject } from "./errors.ts";
import { expression, expressionAs } from "./expressions.ts";
import { functionOf, library } from "./library/index.ts";
import { checkLocalModifiers, functionBlock } from "./statements.ts";
import { bindingsOf } from "./subtypes.ts";
import { child, find, firstWords, hasModifier, type Node } from "./tree.ts";
import { is, objectType, openType, type Signature, same, substitute, type Type } from "./types.ts";

/** Returns the signature that a function must have to be of a type. */
function signatureFor(node: Node, type: Type | undefined): Signature & { type: Type } {
  const method = type && functionOf(type);
  if (!type || !method) refuse(node, firstWords(node));
  const bindings = bindingsOf(type);
  const parameters = method.parameters.map((parameter) => substitute(parameter, bindings));
  return { ...method, parameters, result: substitute(method.result, bindings), type };
}

export function lambda(body: Body, node: Node, expected: Type | undefined): Value {
  const head = child(node, 0);
  const parameters = head.kind === "Definition" ? [head] : head.children;
  return closure(body, node, signatureFor(node, expected), parameters, child(node, -1));
}

export function anonymousFunction(body: Body, node: Node, type: Type | undefined): Value {
  const signature = signatureFor(node, type);
  const [member, ...others] = child(node, -1).children;
  const block = find(member, "Block");
  if (!member || !block || others.length > 0 || /\bthis\b/.test(block.text)) refuse(node, firstWords(node));
  const { name, result } = methodOf(body.owner, member);
  const parameters = find(member, "FormalParameters")?.children ?? [];
  const hides = parameters.some((parameter) => body.find(parameterName(parameter).text));
  if (name !== signature.name || !same(result, signature.result) || !hasModifier(member, "public") || hides) {
    refuse(node, firstWords(node));
  }
  return closure(body, member, signature, parameters, block);
}

function closure(
  body: Body,
  node: Node,
  signature: Signature & { type: Type },
  parameters: Node[],
  inner: Node,
): Value {
  const count = signature.parameters.length;
  if (parameters.length !== count) reject(node, `This function must have ${count} parameters`);
  const result = signature.result === openType ? objectType : signature.result;
  const { frame, assigned } = body;
  body.frame = newFrame("lambda", result, frame.isTraced);
  const code = body.scoped(() => {
    const names = parameters.map((parameter, i) => declareParameter(body, parameter, signature.parameters[i]));
    let rest: string;
    if (inner.kind === "Block") rest = functionBlock(body, inner);
    else rest = `return ${(is(result, "void") ? expression(body, inner) : expressionAs(body, inner, result)).code}`;
    return `((${names})=>{${declareTemporaries(body.frame)}${callAt(node, "$step", `${node.line}`)};${rest}})`;
  });
  body.frame = frame;
  body.assigned = assigned;
  return { code, type: signature.type };
}

function declareParameter(body: Body, node: Node, given = openType): string {
  checkLocalModifiers(body, node);
  const isPlain = node.kind === "Definition";
  const type = isPlain ? given : variableType(node, node, body);
  if (type === openType || !same(type, given)) refuse(node, `the parameter ${node.text}, whose type is unclear`);
  return body.declareGiven(isPlain ? node : parameterName(node), type).id;
}

export function methodReference(body: Body, node: Node, expected: Type | undefined): Value {
  const { parameters, result, type } = signatureFor(node, expected);
  if (find(node, "new") || parameters.includes(openType)) refuse(node, node.text);
  const name = child(node, -1);
  const receiver = receiverOf(body, child(node, 0));
  if (receiver.code && !/^(self|\$print)$/.test(receiver.code)) refuse(node, node.text);
  const values = parameters.map((parameter) => ({ code: body.unit.name("local"), type: parameter }));
  const [first, ...rest] = values;
  const { frame } = body;
  body.frame = newFrame("lambda", result);
  // In `Node::cost`, the first argument is the object. In `Integer::compare` it is not.
  const statics = library.get(receiver.type.name)?.methods.get(name.text) ?? [];
  const isStatic = statics.some((method) => method.isStatic && method.parameters.length === values.length);
  const isUnbound = !receiver.code && first?.type.name === receiver.type.name && !isStatic;
  const args = (isUnbound ? rest : values).map((value) => ({ node, value }));
  const call = callOn(body, name, isUnbound ? first : receiver, args);
  const value = is(result, "void") ? call : assign(body, node, call, result);
  const code = `((${values.map((given) => given.code)})=>{${declareTemporaries(body.frame)}return ${value.code}})`;
  body.frame = frame;
  return { code, type };
}
