// Translates switch statements and switch expressions.

import { type Body, type Constant, everything, type Value } from "./body.ts";
import { isEnum } from "./classes.ts";
import { assign, toPrimitive } from "./convert.ts";
import { refuse, reject } from "./errors.ts";
import { expression, expressionAs } from "./expressions.ts";
import { notNull } from "./runtime/exceptions.ts";
import { type Statement, sequence, withTarget } from "./statements.ts";
import { traceLine } from "./tracing.ts";
import { child, find, findAll, type Node } from "./tree.ts";
import { is, same, type Type, typeText } from "./types.ts";

/** The value that a switch looks at, and the cases that it has had so far. */
interface Selector extends Value {
  seen: Set<Constant>;
  hasDefault: boolean;
}

function selectorOf(body: Body, node: Node): Selector {
  const { code, type } = toPrimitive(body, node, expression(body, child(node, 0)));
  const state = { type, seen: new Set<Constant>(), hasDefault: false };
  if (isEnum(type.declared)) return { ...state, code: `${body.call(node, notNull, code)}.name` };
  if (is(type, "String")) return { ...state, code: body.call(node, notNull, code) };
  return /^(int|char|short|byte)$/.test(type.name) ? { ...state, code } : refuse(node, `a switch on ${typeText(type)}`);
}

function caseLabel(body: Body, node: Node, selector: Selector): string {
  if (find(node, "default")) {
    if (selector.hasDefault) reject(node, "This switch already has a default");
    selector.hasDefault = true;
    return "default:";
  }
  const labels = node.children.map((label) => {
    const constants = selector.type.declared?.fields.map(({ name }) => name);
    if (constants && !constants.includes(label.text)) refuse(label, `case ${label.text}`);
    const value = constants ? label.text : expressionAs(body, label, selector.type).constant;
    if (value === undefined) reject(label, "A case needs a constant");
    if (selector.seen.has(value)) reject(label, `This switch already has the case ${label.text}`);
    selector.seen.add(value);
    return `case ${body.unit.link(value)}:`;
  });
  return labels.join("");
}

export function switchStatement(body: Body, node: Node): Statement {
  const selector = selectorOf(body, node);
  const value = body.temporary();
  const start = `${value}=${selector.code};${traceLine(body, node)}`;
  const { assigned } = body;
  const parts = child(node, 1).children;
  const hasRules = parts.some(({ kind }) => kind === "SwitchRule");
  if (!parts.every(({ kind }) => (kind === "SwitchRule") === hasRules)) reject(node, "A switch cannot mix : and ->");
  if (parts[0] && !parts[0].kind.startsWith("Switch")) reject(parts[0], "A switch must begin with a case");
  return withTarget(body, { kind: "switch", node }, (target) => {
    let code = "";
    let completes = true;
    body.scoped(() => {
      for (const [label, ...statements] of hasRules ? parts.map((rule) => rule.children) : groups(parts)) {
        body.assigned = assigned;
        code += caseLabel(body, label ?? node, selector);
        const group = sequence(body, statements);
        code += hasRules ? `${group.code}break;` : group.code;
        completes = group.completes;
        if (hasRules && completes) target.atBreak = (target.atBreak ?? everything) & body.assigned;
      }
    });
    if (!selector.hasDefault) body.assigned = assigned;
    return { code: `${start}${target.id}:switch(${value}){${code}}`, completes: completes || !selector.hasDefault };
  });
}

/** Returns each label with the statements after it. */
function groups(parts: Node[]): Node[][] {
  const all: Node[][] = [];
  for (const part of parts) {
    if (part.kind === "SwitchLabel") all.push([]);
    all.at(-1)?.push(part);
  }
  return all;
}

/** Translates a switch each of whose cases is `-> value;` or `-> throw`. */
export function switchExpression(body: Body, node: Node, expected: Type | undefined): Value {
  const selector = selectorOf(body, node);
  const rules = findAll(child(node, 1), "SwitchRule");
  if (rules.length === 0 || rules.some((rule) => find(rule, "Block"))) refuse(node, "a switch with yield");
  const { assigned } = body;
  let type = expected;
  let after = everything;
  const cases = rules.map((rule) => {
    body.assigned = assigned;
    const label = caseLabel(body, child(rule, 0), selector);
    if (find(rule, "ThrowStatement")) return label + sequence(body, [child(rule, 1)]).code;
    const value = expression(body, child(child(rule, 1), 0), expected);
    type ??= value.type;
    if (!expected && !same(type, value.type)) refuse(rule, "a switch whose values have different types");
    after &= body.assigned;
    return `${label}return ${assign(body, rule, value, type).code};`;
  });
  body.assigned = after;
  const constants = selector.type.declared?.fields.filter(({ declaration }) => declaration.kind === "EnumConstant");
  if (!type || (!selector.hasDefault && selector.seen.size !== constants?.length)) {
    reject(node, "This switch needs a value for every case");
  }
  return { code: `(()=>{switch(${selector.code}){${cases.join("")}}})()`, type };
}
