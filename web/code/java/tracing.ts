// Writes the calls that report to a Recorder named `$trace`. Each is empty unless the method is traced.

import type { Recorder } from "../javascript/record.ts";
import { type Body, callAt, type Local, type Value } from "./body.ts";
import { enclosing, type Field } from "./classes.ts";
import { type Condition, condition } from "./conditions.ts";
import { toObject } from "./convert.ts";
import { fieldType } from "./declarations.ts";
import { isRefusal } from "./errors.ts";
import { arithmetic } from "./runtime/numbers.ts";
import { child, type Node } from "./tree.ts";
import { cellOf, is, type Type } from "./types.ts";

/** Returns the code of a value from which its type can be told, as that of a char or a double cannot otherwise. */
export function typed(body: Body, code: string, type: Type): string {
  const cell = cellOf(type);
  if (!cell)
    return /^(char|double)$/.test(type.name)
      ? `(${code}===undefined?${code}:${toObject(body, { code, type }).code})`
      : code;
  const item = typed(body, "item", cell);
  return item === "item" ? code : `(${code}&&${code}.map(item=>${item}))`;
}

/** Returns the code of a field for display, or nothing if its type is not supported. */
export function typedField(body: Body, holder: string, field: Field): string[] {
  try {
    return [typed(body, `${holder}.${field.id}`, fieldType(field))];
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

/** Returns the call of a recorder's method, which takes the line and a getter for each variable in scope. */
function record(body: Body, node: Node, method: string, ...args: string[]): string {
  const getters = new Map<string, string>();
  let self = body.isStatic ? "" : "self";
  for (const owner of enclosing(body.owner)) {
    for (const field of owner.fields) {
      const isShown = field.isStatic ? !field.isFinal || /\bnew\b/.test(field.declarator.text) : self !== "";
      const [code] = isShown ? typedField(body, field.isStatic ? `${owner.id}.statics` : self, field) : [];
      const name = body.find(field.name) ? `${field.isStatic ? owner.name : "this"}.${field.name}` : field.name;
      if (code && !getters.has(name)) getters.set(name, code);
    }
    self = self && owner.isInner ? `${self}.outer` : "";
  }
  for (const { name, id, type } of body.locals) getters.set(name, typed(body, id, type));
  const scope = [...getters].map(([name, code]) => `[${JSON.stringify(name)}]:()=>${code}`);
  return callAt(node, `$trace.${method}`, `${node.line}`, `{${scope}}`, ...args);
}

/** Returns the start of a method, whose code must then end with `$trace.leave()`. */
export function traceCall(body: Body, name: Node, parameters: Local[]): string {
  const numbers = parameters.filter(({ type }) => is(type, "int")).map(({ id }) => id);
  return `${record(body, name, "enter", body.unit.link(name.text), `[${numbers}]`)};`;
}

export function traceLine(body: Body, node: Node): string {
  return body.frame.isTraced ? `${record(body, node, "line")};` : "";
}

export function traceReturn(body: Body, node: Node, kind: "return" | "fall" | "callback", value?: Value): string {
  const shown = value ? typed(body, value.code, value.type) : "undefined";
  return body.frame.isTraced ? `${record(body, node, "returns", `"${kind}"`, shown)};` : "";
}

/** Returns what follows the condition of a `for` loop. */
export function traceEnd(body: Body, node: Node): string {
  return body.frame.isTraced ? `||${record(body, node, "end")}` : "";
}

export function traceTurns(body: Body, node: Node, items: string): string {
  return body.frame.isTraced ? record(body, node, "turns", items) : items;
}

/** Translates a condition that reports each operand as it is evaluated, and then its text around those. */
export function traceTest(body: Body, node: Node): Condition {
  if (!body.frame.isTraced) return condition(body, node);
  const parts: string[] = [];
  let at = 0;
  for (const operand of operandsOf(node)) {
    parts.push(node.text.slice(at, operand.from - node.from));
    body.operands.set(operand, parts.length);
    parts.push(operand.text);
    at = operand.from - node.from + operand.text.length;
  }
  parts.push(node.text.slice(at));
  const test = condition(body, node);
  const texts = body.unit.link(parts.map((part) => part.replace(/\s+/g, " ")));
  return { ...test, code: record(body, node, "test", texts, test.code) };
}

export function traceOperand(body: Body, node: Node, value: Value): Value {
  const place = body.operands.get(node);
  if (place === undefined) return value;
  const name = body.temporary();
  return {
    ...value,
    code: `(${name}=${value.code},$trace.operand(${place},${typed(body, name, value.type)}),${name})`,
  };
}

/** Returns the call of a function on an array and an index, which first reports an index that the array lacks. */
export function traceAccess(body: Body, node: Node, access: (...args: never[]) => unknown, args: string[]): string {
  if (!body.frame.isTraced) return body.call(node, access, ...args);
  const traced = (recorder: Recorder, ...values: never[]) => {
    recorder.index(node.line, node.text, child(node, 0).text, values[0], values[1]);
    return access(...values);
  };
  return body.call(node, traced, "$trace", ...args);
}

const exactly: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
};

/** Returns the result of some arithmetic on ints as a value that reports when it wraps round. */
export function traceWrap(body: Body, node: Node, operator: string, operands: Value[], result: Value): Value {
  const [exact, operation] = [exactly[operator], arithmetic.int?.[operator]];
  if (!body.frame.isTraced || !exact || !operation || !is(result.type, "int")) return result;
  if (result.constant !== undefined) return result;
  const traced = (recorder: Recorder, a: never, b: never) => {
    const value = operation(a, b);
    if (value !== exact(a, b)) {
      const values = `${a} ${operator} ${b}`;
      recorder.note({ kind: "wrap", line: node.line, expression: node.text, values, result: String(value) });
    }
    return value;
  };
  return { ...result, code: body.call(node, traced, "$trace", ...operands.map(({ code }) => code)) };
}

/** Returns, from left to right, what a condition compares or tests, but for literals. */
function operandsOf(node: Node): Node[] {
  if (node.kind === "ParenthesizedExpression") return operandsOf(child(node, 0));
  if (node.kind === "BinaryExpression" && /^(CompareOp|LogicOp)$/.test(child(node, 1).kind)) {
    return [child(node, 0), child(node, 2)].flatMap(operandsOf);
  }
  if (node.kind === "UnaryExpression" && child(node, 0).text === "!") return operandsOf(child(node, 1));
  return /Literal$|^null$/.test(node.kind) ? [] : [node];
}
