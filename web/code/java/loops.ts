// Translates loops. Each turn is a step.

import { recountCode } from "../javascript/memory/budget.ts";
import { type Body, callAt, everything, type Target } from "./body.ts";
import { type Condition, condition } from "./conditions.ts";
import { assign } from "./convert.ts";
import { typeNode, variableType } from "./declarations.ts";
import { refuse, reject } from "./errors.ts";
import { expression } from "./expressions.ts";
import { itemsOf } from "./runtime/collection.ts";
import {
  checkLocalModifiers,
  controlled,
  declaration,
  effect,
  lastPart,
  rejectUnreachable,
  type Statement,
  withTarget,
} from "./statements.ts";
import { viewAs } from "./subtypes.ts";
import { traceEnd, traceLine, traceTest, traceTurns } from "./tracing.ts";
import { child, contains, definition, find, hasModifier, type Node } from "./tree.ts";
import { booleanType, cellOf, is, named, objectType, typeText } from "./types.ts";

/** Returns the code of a recount of memory. That enlarges a stack frame, so a method that calls itself has none. */
function recountIn(body: Body): string {
  const { member } = body;
  const isOwnName = (node: Node) => node.kind === "MethodName" && node.text === definition(member).text;
  if (member.kind === "MethodDeclaration" && contains(member, isOwnName)) return "";
  body.frame.hasRecount = true;
  return recountCode("since", ["$statics()", ...(body.isStatic ? [] : ["self"]), ...body.locals.map(({ id }) => id)]);
}

/** Translates a loop's body, up to where its next turn begins. */
function turn(body: Body, loop: Node, target: Target, inner: Node, start = ""): Statement {
  const recount = recountIn(body);
  const { code, completes } = controlled(body, inner);
  body.assigned &= target.atContinue ?? everything;
  const step = callAt(loop, "$step", `${loop.line}`);
  return { code: `{${step};${recount}${start}${code}}`, completes: completes || target.atContinue !== undefined };
}

export function whileLoop(body: Body, node: Node): Statement {
  return withTarget(body, { kind: "loop", node }, (target) => {
    const test = traceTest(body, child(child(node, 0), 0));
    if (test.constant === false) rejectUnreachable(lastPart(node));
    body.assigned = test.whenTrue;
    const { code } = turn(body, node, target, lastPart(node));
    body.assigned = test.whenFalse;
    return { code: `${target.id}:while(${test.code})${code}`, completes: test.constant !== true };
  });
}

export function doLoop(body: Body, node: Node): Statement {
  return withTarget(body, { kind: "loop", node }, (target) => {
    const { code, completes } = turn(body, node, target, node.tokens[1] ?? node);
    const test = traceTest(body, child(child(node, -1), 0));
    body.assigned = test.whenFalse;
    return { code: `${target.id}:do${code}while(${test.code});`, completes: completes && test.constant !== true };
  });
}

export function forLoop(body: Body, node: Node): Statement {
  const head = child(node, 0);
  const variables = find(head, "LocalVariableDeclaration");
  const [starts = [], [testNode] = [], updates = []] = sections(head);
  const start = variables ? declaration(body, variables) : `${starts.map((part) => effect(body, part))};`;
  return withTarget(body, { kind: "loop", node }, (target) => {
    const always = { code: "true", type: booleanType, constant: true, whenTrue: body.assigned, whenFalse: everything };
    const test: Condition = testNode ? condition(body, testNode) : always;
    if (test.constant === false) rejectUnreachable(lastPart(node));
    const goesOn = test.code + traceEnd(body, node);
    body.assigned = test.whenTrue;
    const { code } = turn(body, node, target, lastPart(node), traceLine(body, node));
    const update = updates.map((part) => effect(body, part));
    body.assigned = test.whenFalse;
    return { code: `{${start}${target.id}:for(;${goesOn};${update})${code}}`, completes: test.constant !== true };
  });
}

/** Returns the expressions in each of the three parts of a loop's head. */
function sections(head: Node): Node[][] {
  const parts: Node[][] = [[]];
  for (const token of head.tokens) {
    if (token.kind === ";" || token.kind === "LocalVariableDeclaration") parts.push([]);
    else if (head.children.includes(token)) parts.at(-1)?.push(token);
  }
  return parts;
}

export function forEachLoop(body: Body, node: Node): Statement {
  const head = child(node, 0);
  checkLocalModifiers(body, head);
  const source = expression(body, child(head, -1));
  const iterable = viewAs(source.type, named("Iterable"));
  const type = cellOf(source.type) ?? (iterable && (iterable.args[0] ?? objectType));
  if (!type && (source.type.declared || is(source.type, "?"))) refuse(head, `a loop over ${typeText(source.type)}`);
  if (!type) reject(head, `This loop needs an array or a collection, and not ${typeText(source.type)}`);
  const items = traceTurns(body, node, body.call(node, itemsOf, source.code));
  const { assigned } = body;
  const declared = typeNode(head).text === "var" ? type : variableType(head, head, body);
  const local = body.declareGiven(definition(head), declared, hasModifier(head, "final"));
  const item = body.unit.name("item");
  const start = `let ${local.id}=${assign(body, head, { code: item, type }, declared).code};${traceLine(body, node)}`;
  return withTarget(body, { kind: "loop", node }, (target) => {
    const { code } = turn(body, node, target, lastPart(node), start);
    body.assigned = assigned;
    return { code: `${target.id}:for(const ${item} of ${items})${code}`, completes: true };
  });
}
