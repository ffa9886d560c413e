// Translates what changes a variable: `=`, `+=` and its kin, `++` and `--`.

import type { Body, Value } from "./body.ts";
import { assign, cast } from "./convert.ts";
import { reject } from "./errors.ts";
import { expression, expressionAs } from "./expressions.ts";
import { constant } from "./literals.ts";
import { binary } from "./operators.ts";
import { child, type Node } from "./tree.ts";
import { intType, isNumeric, typeText, unboxed } from "./types.ts";
import { checkAssigned, checkCapture, type Variable, variableOf } from "./variables.ts";

export function assignment(body: Body, node: Node): Value {
  const [target, { text: operator }, source] = [child(node, 0), child(node, 1), child(node, 2)];
  const variable = variableOf(body, target);
  const { type } = variable;
  if (operator !== "=") {
    checkAssigned(body, target, variable);
    const right = expression(body, source);
    return modify(body, target, variable, (old) =>
      cast(body, node, binary(body, node, operator.slice(0, -1), old, right), type),
    );
  }
  const { code } = expressionAs(body, source, type);
  if (variable.local || variable.parts.length !== 1 || variable.parts[0] === "self") {
    return { code: write(body, target, variable, variable.parts, code), type };
  }
  // The value is evaluated before the object is found to be null.
  const [object, value] = [body.temporary(), body.temporary()];
  const store = write(body, target, variable, [object], value);
  return { code: `(${object}=${variable.parts[0]},${value}=${code},${store})`, type };
}

export function update(body: Body, node: Node): Value {
  const isPrefix = child(node, 0).kind === "UpdateOp";
  const [operator, target] = [child(node, isPrefix ? 0 : 1).text, child(node, isPrefix ? 1 : 0)];
  const variable = variableOf(body, target);
  const { type } = variable;
  checkAssigned(body, target, variable);
  if (!isNumeric(unboxed(type))) reject(node, `${operator} cannot be used on ${typeText(type)}`);
  const step = (old: Value) => {
    const sum = binary(body, node, operator.charAt(0), old, constant(body, 1, intType));
    return assign(body, node, cast(body, node, sum, unboxed(type)), type);
  };
  if (isPrefix) return modify(body, target, variable, step);
  const before = body.temporary();
  const { code } = modify(body, target, variable, (old) => step({ code: `(${before}=${old.code})`, type }));
  return { code: `(${code},${before})`, type };
}

/** Reads a variable and writes it again, with its parts evaluated once. */
function modify(body: Body, node: Node, variable: Variable, change: (old: Value) => Value): Value {
  const { type } = variable;
  const parts = variable.parts.map(() => body.temporary());
  const setup = parts.map((name, i) => `${name}=${variable.parts[i]},`).join("");
  const { code } = change({ code: variable.read(parts), type });
  return { code: `(${setup}${write(body, node, variable, parts, code)})`, type };
}

function write(body: Body, node: Node, variable: Variable, parts: string[], value: string): string {
  const { local } = variable;
  if (local) {
    local.isReassigned ||= !local.isBlank || local.frame !== body.frame || (body.assigned & local.bit) !== 0n;
    checkCapture(local);
    body.assigned |= local.bit;
  }
  if (!variable.write || (local?.isFinal && local.isReassigned))
    reject(node, `${node.text} is final, so it cannot change`);
  return variable.write(parts, value);
}
