// Translates the expressions that branch, and follows which variables have a value on each branch.

import { type Assigned, type Body, everything, type Value } from "./body.ts";
import { assign, fitsNarrower } from "./convert.ts";
import { resolveType } from "./declarations.ts";
import { refuse } from "./errors.ts";
import { expression, expressionAs } from "./expressions.ts";
import { constant } from "./literals.ts";
import { isOfClass } from "./runtime/objects.ts";
import { isSubtype } from "./subtypes.ts";
import { child, type Node } from "./tree.ts";
import {
  booleanType,
  boxed,
  is,
  isNumeric,
  isPrimitive,
  objectType,
  promoted,
  same,
  type Type,
  unboxed,
  widens,
} from "./types.ts";

export interface Condition extends Value {
  whenTrue: Assigned;
  whenFalse: Assigned;
}

export function condition(body: Body, node: Node): Condition {
  const value = expressionAs(body, node, booleanType);
  return {
    ...value,
    whenTrue: value.constant === false ? everything : (value.whenTrue ?? body.assigned),
    whenFalse: value.constant === true ? everything : (value.whenFalse ?? body.assigned),
  };
}

export function negation(body: Body, node: Node): Value {
  const operand = condition(body, child(node, 1));
  if (operand.constant !== undefined) return constant(body, !operand.constant, booleanType);
  return { code: `(!${operand.code})`, type: booleanType, whenTrue: operand.whenFalse, whenFalse: operand.whenTrue };
}

export function logical(body: Body, node: Node): Value {
  const operator = child(node, 1).text;
  const isAnd = operator === "&&";
  const left = condition(body, child(node, 0));
  body.assigned = isAnd ? left.whenTrue : left.whenFalse;
  const right = condition(body, child(node, 2));
  const whenTrue = isAnd ? right.whenTrue : left.whenTrue & right.whenTrue;
  const whenFalse = isAnd ? left.whenFalse & right.whenFalse : right.whenFalse;
  body.assigned = whenTrue & whenFalse;
  if (left.constant !== undefined && right.constant !== undefined) {
    return constant(body, isAnd ? left.constant && right.constant : left.constant || right.constant, booleanType);
  }
  return { code: `(${left.code}${operator}${right.code})`, type: booleanType, whenTrue, whenFalse };
}

export function conditional(body: Body, node: Node, expected: Type | undefined): Value {
  const test = condition(body, child(node, 0));
  const [yesNode, noNode] = [child(node, -2), child(node, -1)];
  // Among numbers, the branches decide the type. Only objects take it from where they go.
  const wanted = expected && !isPrimitive(unboxed(expected)) ? expected : undefined;
  body.assigned = test.whenTrue;
  const yes = expression(body, yesNode, wanted);
  const afterYes = body.assigned;
  body.assigned = test.whenFalse;
  const no = expression(body, noNode, wanted);
  const whenTrue = (yes.whenTrue ?? afterYes) & (no.whenTrue ?? body.assigned);
  const whenFalse = (yes.whenFalse ?? afterYes) & (no.whenFalse ?? body.assigned);
  body.assigned &= afterYes;
  const type = primitiveOfBoth(yes, no) ?? expected ?? objectOfBoth(boxed(yes.type), boxed(no.type));
  const [a, b] = [assign(body, yesNode, yes, type), assign(body, noNode, no, type)];
  if ([test, a, b].every((value) => value.constant !== undefined)) return test.constant ? a : b;
  return { code: `(${test.code}?${a.code}:${b.code})`, type, whenTrue, whenFalse };
}

/** Returns the type of a choice between two numbers or two booleans. */
function primitiveOfBoth(yes: Value, no: Value): Type | undefined {
  const [a, b] = [unboxed(yes.type), unboxed(no.type)];
  if (!isPrimitive(a) || !isPrimitive(b)) return undefined;
  if (same(yes.type, no.type)) return yes.type;
  if (same(a, b)) return a;
  if (!isNumeric(a) || !isNumeric(b)) return undefined;
  if (widens(b, a) || (is(b, "int") && fitsNarrower(no, a))) return is(a, "int") && fitsNarrower(yes, b) ? b : a;
  return widens(a, b) ? b : promoted(a, b);
}

function objectOfBoth(a: Type, b: Type): Type {
  if (isSubtype(a, b)) return b;
  return isSubtype(b, a) ? a : objectType;
}

export function instanceTest(body: Body, node: Node): Value {
  const value = expression(body, child(node, 0));
  const target = child(node, 1);
  const type = target.kind === "TypeName" ? resolveType(target, body) : undefined;
  if (!type?.declared || !is(value.type, "Object")) refuse(node, `instanceof ${target.text}`);
  return { code: body.call(node, isOfClass, value.code, type.declared.id), type: booleanType };
}
