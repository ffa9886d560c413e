// Translates arithmetic, comparisons and the joining of strings.

import { text } from "../javascript/memory/operators.ts";
import type { Body, Value } from "./body.ts";
import { inherits } from "./classes.ts";
import { toNumber, toPrimitive, toText } from "./convert.ts";
import { refuse, reject } from "./errors.ts";
import { expression } from "./expressions.ts";
import { constant, literal } from "./literals.ts";
import { arithmetic, comparisons, type Operation } from "./runtime/numbers.ts";
import { isSubtype } from "./subtypes.ts";
import { traceWrap } from "./tracing.ts";
import { child, type Node } from "./tree.ts";
import {
  booleanType,
  is,
  isIntegral,
  isNumeric,
  isPrimitive,
  promoted,
  stringType,
  type Type,
  typeText,
  unboxed,
} from "./types.ts";

export function unary(body: Body, node: Node): Value {
  const [operator, inner] = [child(node, 0).text, child(node, 1)];
  const isNegativeLiteral = operator === "-" && inner.kind === "IntegerLiteral";
  const operand = toPrimitive(body, node, isNegativeLiteral ? literal(body, inner, true) : expression(body, inner));
  const type = promoted(operand.type);
  const operation = arithmetic[type.name]?.[`unary ${operator}`];
  if (!isNumeric(operand.type) || !operation) reject(node, `${operator} cannot be used on ${typeText(operand.type)}`);
  return apply(body, node, operation, type, toNumber(body, operand, type));
}

/** Errors are reported at `node`. A trace quotes `whole`, if the node is only its operator. */
export function binary(body: Body, node: Node, operator: string, left: Value, right: Value, whole = node): Value {
  if (operator === "+" && (is(left.type, "String") || is(right.type, "String"))) return join(body, node, left, right);
  const mismatch = `${operator} cannot be used on ${typeText(left.type)} and ${typeText(right.type)}`;
  const isEquality = operator === "==" || operator === "!=";
  const types = [left.type, right.type];
  if (isEquality && !types.some(isPrimitive)) return identity(node, operator, left, right, mismatch);
  if (types.some((type) => is(type, "?") || (isEquality && is(type, "Object")))) {
    refuse(node, `${operator} on an Object`);
  }
  const [a, b] = [toPrimitive(body, node, left), toPrimitive(body, node, right)];
  if (is(a.type, "boolean") && is(b.type, "boolean")) {
    const operation = isEquality ? comparisons[operator] : arithmetic.boolean?.[operator];
    return apply(body, node, operation ?? reject(node, mismatch), booleanType, a, b);
  }
  const isShift = /<<|>>/.test(operator);
  if (!isNumeric(a.type) || !isNumeric(b.type) || (isShift && !isIntegral(b.type))) reject(node, mismatch);
  const type = isShift ? promoted(a.type) : promoted(a.type, b.type);
  const [x, y] = [toNumber(body, a, type), toNumber(body, b, type)];
  const comparison = comparisons[operator];
  if (!comparison) {
    const result = apply(body, node, arithmetic[type.name]?.[operator] ?? reject(node, mismatch), type, x, y);
    return traceWrap(body, whole, operator, [x, y], result);
  }
  if (x.constant !== undefined && y.constant !== undefined) return apply(body, node, comparison, booleanType, x, y);
  return { code: `(${x.code}${operator}${y.code})`, type: booleanType };
}

/** Returns the call of an operation, or its result if the operands are constants. */
function apply(body: Body, node: Node, operation: Operation, type: Type, ...operands: Value[]): Value {
  const constants = operands.map((operand) => operand.constant);
  if (!constants.includes(undefined)) {
    try {
      return constant(body, operation(...(constants as never[])), type);
    } catch {
      // A division by zero is no constant, and throws when it is run.
    }
  }
  return { code: body.call(node, operation, ...operands.map(({ code }) => code)), type };
}

function join(body: Body, node: Node, left: Value, right: Value): Value {
  if (typeof left.constant === "string" && typeof right.constant === "string") {
    return constant(body, left.constant + right.constant, stringType);
  }
  return {
    code: body.call(node, concat, toText(body, node, left).code, toText(body, node, right).code),
    type: stringType,
  };
}

/** Joins two strings. The engine does not copy the longer one, so only the shorter one counts as new memory. */
function concat(left: string, right: string): string {
  text(left.length < right.length ? left : right);
  return left + right;
}

/** Translates `==` or `!=` on two objects. */
function identity(node: Node, operator: string, left: Value, right: Value, mismatch: string): Value {
  const types = [left.type, right.type];
  if (!isSubtype(left.type, right.type) && !isSubtype(right.type, left.type)) {
    const isFinal = (type: Type) => unboxed(type) !== type || (type.declared && !inherits(type.declared));
    if (types.some(isFinal)) reject(node, mismatch);
    refuse(node, `${operator} on unrelated types`);
  }
  // Equal strings are one value here, and may be two objects on a JVM.
  const mayBeString = (type: Type) => is(type, "String") || is(type, "Object") || type.isVariable;
  if (types.every(mayBeString) && left.code !== "self") refuse(node, `${operator} on strings`);
  return { code: `(${left.code}${operator}=${right.code})`, type: booleanType };
}
