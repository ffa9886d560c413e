// Checks and translates an expression of any kind.

import { arrayCreation, arrayInitializer } from "./arrays.ts";
import { assignment, update } from "./assignments.ts";
import type { Body, Value } from "./body.ts";
import { creation, invocation } from "./calls.ts";
import { conditional, instanceTest, logical, negation } from "./conditions.ts";
import { assign, cast } from "./convert.ts";
import { resolveType } from "./declarations.ts";
import { refuse } from "./errors.ts";
import { lambda, methodReference } from "./lambdas.ts";
import { literal } from "./literals.ts";
import { binary, unary } from "./operators.ts";
import { switchExpression } from "./switches.ts";
import { traceOperand } from "./tracing.ts";
import { child, firstWords, type Node } from "./tree.ts";
import { nullType, type Type } from "./types.ts";
import { readVariable, thisValue } from "./variables.ts";

/** `expected` is the type that the value will be assigned to, from which a lambda or a `<>` takes its own. */
export function expression(body: Body, node: Node, expected?: Type): Value {
  return traceOperand(body, node, translate(body, node, expected));
}

/** Translates an expression whose value is assigned to a type. */
export function expressionAs(body: Body, node: Node, type: Type): Value {
  return assign(body, node, expression(body, node, type), type);
}

function translate(body: Body, node: Node, expected: Type | undefined): Value {
  if (/^(Boolean|Integer|FloatingPoint|Character|String)Literal$/.test(node.kind)) return literal(body, node);
  switch (node.kind) {
    case "null":
      return { code: "null", type: nullType };
    case "this":
      return thisValue(body, node, body.owner, "this");
    case "ParenthesizedExpression":
      return expression(body, child(node, 0), expected);
    case "Identifier":
    case "FieldAccess":
    case "ArrayAccess":
      return readVariable(body, node);
    case "AssignmentExpression":
      return assignment(body, node);
    case "UpdateExpression":
      return update(body, node);
    case "UnaryExpression":
      return child(node, 0).text === "!" ? negation(body, node) : unary(body, node);
    case "BinaryExpression":
      return child(node, 1).kind === "LogicOp" ? logical(body, node) : binaryExpression(body, node);
    case "TernaryExpression":
      return conditional(body, node, expected);
    case "InstanceofExpression":
      return instanceTest(body, node);
    case "CastExpression":
      return cast(body, node, expression(body, child(node, -1)), resolveType(child(node, 0), body));
    case "SwitchExpression":
      return switchExpression(body, node, expected);
    case "MethodInvocation":
      return invocation(body, node, expected);
    case "ObjectCreationExpression":
      return creation(body, node, expected);
    case "ArrayCreationExpression":
      return arrayCreation(body, node);
    case "ArrayInitializer":
      return arrayInitializer(body, node, expected);
    case "LambdaExpression":
      return lambda(body, node, expected);
    case "MethodReference":
      return methodReference(body, node, expected);
    default:
      return refuse(node, firstWords(node));
  }
}

function binaryExpression(body: Body, node: Node): Value {
  const operator = child(node, 1);
  const [left, right] = [expression(body, child(node, 0)), expression(body, child(node, 2))];
  return binary(body, operator, operator.text, left, right, node);
}
