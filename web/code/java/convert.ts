// Turns a value of one type into one of another.

import type { Body, Value } from "./body.ts";
import { inherits } from "./classes.ts";
import { refuse, reject } from "./errors.ts";
import { constant } from "./literals.ts";
import { conversion } from "./runtime/numbers.ts";
import { boxers, checkClass, textOf, unbox } from "./runtime/objects.ts";
import { isConvertible, isSubtype, viewAs } from "./subtypes.ts";
import type { Node } from "./tree.ts";
import { boxed, cellOf, is, isNumeric, isPrimitive, stringType, type Type, typeText, unboxed } from "./types.ts";

/** Returns the primitive in a box, and any other value as it is. */
export function toPrimitive(body: Body, node: Node, value: Value): Value {
  const type = unboxed(value.type);
  return type === value.type
    ? value
    : { code: body.call(node, unbox, value.code, body.unit.link(value.type.name)), type };
}

/** Returns a primitive in its box, and any other value as it is. A Boolean is a plain true or false. */
export function toObject(body: Body, { code, type }: Pick<Value, "code" | "type">): Value {
  const boxer = isNumeric(type) ? boxers[type.name] : undefined;
  return { code: boxer ? `${body.unit.link(boxer)}(${code})` : code, type: boxed(type) };
}

/** Converts between primitives, as a cast does. */
export function toNumber(body: Body, value: Value, type: Type): Value {
  const convert = conversion(value.type.name, type.name);
  if (!convert) return { ...value, type };
  if (value.constant !== undefined) return constant(body, convert(value.constant as never), type);
  return { code: `${body.unit.link(convert)}(${value.code})`, type };
}

/** Converts a value as an assignment, a return or an argument does. */
export function assign(body: Body, node: Node, value: Value, type: Type): Value {
  const plain = unboxed(type);
  if (fitsNarrower(value, plain)) {
    const narrowed = { ...value, type: plain };
    return plain === type ? narrowed : toObject(body, narrowed);
  }
  if (!isConvertible(value.type, type)) rejectMismatch(node, value.type, type);
  if (isPrimitive(type)) return toNumber(body, toPrimitive(body, node, value), type);
  return is(value.type, "String") ? { ...value, type } : { ...toObject(body, value), type };
}

/** Reports whether a value is a constant int that a byte, a short or a char can hold. */
export function fitsNarrower({ type, constant: value }: Value, target: Type): boolean {
  if (typeof value !== "number" || is(type, "double") || !/^(byte|short|char)$/.test(target.name)) return false;
  return conversion("int", target.name)?.(value as never) === value;
}

function rejectMismatch(node: Node, from: Type, to: Type): never {
  const [fromCell, toCell] = [cellOf(from), cellOf(to)];
  const isCovariant = fromCell && toCell && !isPrimitive(fromCell) && (isSubtype(fromCell, toCell) || cellOf(toCell));
  const mayInherit = from.declared && inherits(from.declared) && !isPrimitive(to);
  // Java infers type arguments from where a value goes too, as in `List<Object> all = List.of(1, "a")`.
  const mayBeInferred = node.kind !== "Identifier" && !toCell && viewAs(from, to) && !/^new \w+<\w/.test(node.text);
  if (isCovariant || mayInherit || mayBeInferred || is(from, "?")) refuse(node, `${typeText(from)} as ${typeText(to)}`);
  if (is(from, "void")) reject(node, `This gives no value, but ${typeText(to)} is needed`);
  const advice = isNumeric(from) && isNumeric(to) ? ", which takes a cast" : "";
  reject(node, `This is ${typeText(from)}, but ${typeText(to)} is needed${advice}`);
}

export function cast(body: Body, node: Node, value: Value, type: Type): Value {
  if (isNumeric(value.type) && isNumeric(type)) return toNumber(body, value, type);
  if (isConvertible(value.type, type)) return assign(body, node, value, type);
  const target = boxed(type);
  const isChecked = type.declared ? type.args.length === 0 : isPrimitive(unboxed(type)) || is(type, "String");
  if (is(value.type, "Object") && isChecked) {
    const code = body.call(node, checkClass, value.code, type.declared?.id ?? body.unit.link(target.name));
    return assign(body, node, { code, type: target }, type);
  }
  if (isPrimitive(unboxed(value.type)) && isPrimitive(unboxed(type))) {
    reject(node, `${typeText(value.type)} cannot be cast to ${typeText(type)}`);
  }
  refuse(node, `a cast to ${typeText(type)}`);
}

/** Converts a value as `+` does beside a string. */
export function toText(body: Body, node: Node, value: Value): Value {
  if (is(value.type, "void")) rejectMismatch(node, value.type, stringType);
  const cell = cellOf(value.type);
  const args = [toObject(body, value).code, ...(cell ? [body.unit.link(`[${descriptor(cell)}`)] : [])];
  return { code: body.call(node, textOf, ...args), type: stringType };
}

/** Returns the JVM's name for the type of an array's cells, with which the array prints. */
function descriptor(type: Type): string {
  const cell = cellOf(type);
  if (cell) return `[${descriptor(cell)}`;
  if (!isPrimitive(type)) return `L${type.declared ? "" : "java.lang."}${type.name};`;
  return { boolean: "Z", long: "J" }[type.name] ?? type.name.charAt(0).toUpperCase();
}
