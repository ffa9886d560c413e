// Checks and translates statements, and follows which of them can be reached.

import { type Body, everything, type Target, type Value } from "./body.ts";
import { condition } from "./conditions.ts";
import { typeNode, variableType } from "./declarations.ts";
import { refuse, reject } from "./errors.ts";
import { expression, expressionAs } from "./expressions.ts";
import { doLoop, forEachLoop, forLoop, whileLoop } from "./loops.ts";
import { raise } from "./runtime/exceptions.ts";
import { isSubtype } from "./subtypes.ts";
import { switchStatement } from "./switches.ts";
import { traceLine, traceReturn, traceTest } from "./tracing.ts";
import { child, definition, find, findAll, firstWords, hasModifier, type Node } from "./tree.ts";
import { is, isPrimitive, named, typeText } from "./types.ts";

/** A translated statement. */
export interface Statement {
  code: string;
  /** Java holds that a run can get to its end. */
  completes: boolean;
}

const effects = /^(AssignmentExpression|UpdateExpression|MethodInvocation|ObjectCreationExpression)$/;

/** Translates the block of a method or a lambda. */
export function functionBlock(body: Body, node: Node): string {
  const { result, kind } = body.frame;
  const { code, completes } = sequence(body, node.children);
  const end = node.tokens.at(-1) ?? node;
  if (completes && !is(result, "void")) reject(end, `A return is missing: every path must return ${typeText(result)}`);
  return code + (completes && kind === "method" ? traceReturn(body, end, "fall") : "");
}

export function sequence(body: Body, nodes: Node[]): Statement {
  let code = "";
  let completes = true;
  for (const node of nodes) {
    if (!completes) rejectUnreachable(node);
    const next = statement(body, node);
    code += next.code;
    completes = next.completes;
  }
  return { code, completes };
}

export function rejectUnreachable(node: Node): never {
  reject(node, "This statement can never be reached");
}

/** Translates the statement that an `if` or a loop controls. */
export function controlled(body: Body, node: Node): Statement {
  if (node.kind === "LocalVariableDeclaration") reject(node, "A declaration here needs { } around it");
  const { code, completes } = statement(body, node);
  return { code: `{${code}}`, completes };
}

/** Returns the last token of a statement, which may be a lone semicolon. */
export const lastPart = (node: Node): Node => node.tokens.at(-1) ?? node;

function statement(body: Body, node: Node): Statement {
  switch (node.kind) {
    case ";":
      return { code: "", completes: true };
    case "Block": {
      const { code, completes } = body.scoped(() => sequence(body, node.children));
      return { code: `{${code}}`, completes };
    }
    case "LocalVariableDeclaration":
      return { code: declaration(body, node) + traceLine(body, node), completes: true };
    case "ExpressionStatement":
      return { code: `${effect(body, child(node, 0))};${traceLine(body, node)}`, completes: true };
    case "IfStatement":
      return ifStatement(body, node);
    case "WhileStatement":
      return whileLoop(body, node);
    case "DoStatement":
      return doLoop(body, node);
    case "ForStatement":
      return body.scoped(() => forLoop(body, node));
    case "EnhancedForStatement":
      return body.scoped(() => forEachLoop(body, node));
    case "SwitchStatement":
      return switchStatement(body, node);
    case "LabeledStatement":
      return labelled(body, node);
    case "AssertStatement":
      return assertion(body, node);
    case "BreakStatement":
    case "ContinueStatement":
      return leave(body, jump(body, node));
    case "ReturnStatement":
      return leave(body, returnStatement(body, node));
    case "ThrowStatement":
      return leave(body, throwStatement(body, node));
    default:
      return refuse(node, firstWords(node));
  }
}

function leave(body: Body, code: string): Statement {
  body.assigned = everything;
  return { code, completes: false };
}

/** Translates an expression whose value is not used. */
export function effect(body: Body, node: Node): string {
  if (!effects.test(node.kind)) reject(node, `${firstWords(node)} is not a statement: it does nothing`);
  return expression(body, node).code;
}

/** Checks the words before the type of a local variable. */
export function checkLocalModifiers(body: Body, node: Node): void {
  for (const modifier of find(node, "Modifiers")?.tokens ?? []) {
    if (modifier.kind === "final" || modifier.text.startsWith("@SuppressWarnings(")) continue;
    if (modifier.kind.endsWith("Annotation")) body.unit.verify(() => refuse(modifier, modifier.text));
    else reject(node, "A variable in a method can be final, but not static, public or private");
  }
}

export function declaration(body: Body, node: Node): string {
  const isFinal = hasModifier(node, "final");
  checkLocalModifiers(body, node);
  // The cases of a switch share their variables, though a run may skip the declaration.
  const isShared = find(body.frame.targets.at(-1)?.node, "SwitchBlock")?.children.includes(node);
  const codes = findAll(node, "VariableDeclarator").map((declarator) => {
    const source = find(declarator, "AssignOp") && child(declarator, -1);
    const name = definition(declarator);
    const inferred = typeNode(node).text === "var" ? inferredValue(body, name, source) : undefined;
    const local = body.declare(name, inferred?.type ?? variableType(node, declarator, body), isFinal);
    local.isBlank = !source;
    if (!source) return local.id;
    const value = inferred ?? expressionAs(body, source, local.type);
    if (isFinal && (isPrimitive(local.type) || is(local.type, "String"))) local.constant = value.constant;
    body.assigned |= local.bit;
    return `${local.id}=${value.code}`;
  });
  return `${isShared ? "var" : "let"} ${codes};`;
}

function inferredValue(body: Body, name: Node, source: Node | undefined): Value {
  const value = source && expression(body, source);
  if (!value || is(value.type, "null") || is(value.type, "void")) reject(name, "var needs a value that has a type");
  return typeText(value.type).includes("?") ? refuse(name, "var with <>") : value;
}

function ifStatement(body: Body, node: Node): Statement {
  const test = traceTest(body, child(child(node, 0), 0));
  body.assigned = test.whenTrue;
  const yes = controlled(body, node.tokens[2] ?? node);
  const afterYes = body.assigned;
  body.assigned = test.whenFalse;
  const no = find(node, "else") ? controlled(body, lastPart(node)) : { code: "{}", completes: true };
  body.assigned &= afterYes;
  return { code: `if(${test.code})${yes.code}else${no.code}`, completes: yes.completes || no.completes };
}

/** Translates a statement that jumps can name. */
export function withTarget(
  body: Body,
  fields: Omit<Target, "id">,
  translate: (target: Target) => Statement,
): Statement {
  const target: Target = { ...fields, id: body.unit.name("label") };
  body.frame.targets.push(target);
  const { code, completes } = translate(target);
  body.frame.targets.pop();
  body.assigned &= target.atBreak ?? everything;
  return { code, completes: completes || target.atBreak !== undefined };
}

function labelled(body: Body, node: Node): Statement {
  const label = child(node, 0).text;
  if (body.frame.targets.some((target) => target.label === label)) reject(node, `The label ${label} is in use`);
  return withTarget(body, { kind: "label", node: lastPart(node), label }, ({ id }) => {
    const { code, completes } = controlled(body, lastPart(node));
    return { code: `${id}:${code}`, completes };
  });
}

function jump(body: Body, node: Node): string {
  const { targets } = body.frame;
  const word = node.kind === "BreakStatement" ? "break" : "continue";
  const label = find(node, "Label")?.text;
  const labelledOne = label ? targets.find((target) => target.label === label) : undefined;
  const isMeant = ({ kind, node: statement }: Target) =>
    label
      ? kind === "loop" && statement === labelledOne?.node
      : kind === "loop" || (kind === "switch" && word === "break");
  const target = labelledOne && word === "break" ? labelledOne : targets.findLast(isMeant);
  if (!target) reject(node, label ? `No loop around this is labelled ${label}` : `${word} is not inside a loop`);
  if (word === "break") target.atBreak = (target.atBreak ?? everything) & body.assigned;
  else target.atContinue = (target.atContinue ?? everything) & body.assigned;
  return `${traceLine(body, node)}${word} ${target.id};`;
}

function returnStatement(body: Body, node: Node): string {
  const { result, kind } = body.frame;
  const [source] = node.children;
  if (kind === "initializer" && body.member.kind !== "ConstructorDeclaration") refuse(node, "return outside a method");
  if (is(result, "void") === Boolean(source)) {
    reject(
      node,
      source ? "This method is void, so it returns no value" : `return needs a value of type ${typeText(result)}`,
    );
  }
  const event = kind === "lambda" ? "callback" : "return";
  if (!source) return `${traceReturn(body, node, event)}return ${kind === "initializer" ? "self" : ""};`;
  const value = expressionAs(body, source, result);
  if (!body.frame.isTraced) return `return ${value.code};`;
  const code = body.temporary();
  return `${code}=${value.code};${traceReturn(body, node, event, { code, type: result })}return ${code};`;
}

function throwStatement(body: Body, node: Node): string {
  const value = expression(body, child(node, 0));
  if (!isSubtype(value.type, named("RuntimeException"))) refuse(node, firstWords(node));
  return `${body.call(node, raise, value.code)};`;
}

/** A JVM runs no assertion unless it is asked to, so this only checks it. */
function assertion(body: Body, node: Node): Statement {
  const { assigned } = body;
  condition(body, child(node, 0));
  for (const message of node.children.slice(1)) expression(body, message);
  body.assigned = assigned;
  return { code: "", completes: true };
}
