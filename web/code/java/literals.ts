// Reads literals, and writes constants.

import type { Body, Constant, Value } from "./body.ts";
import { refuse, reject } from "./errors.ts";
import type { Node } from "./tree.ts";
import { booleanType, is, isPrimitive, named, stringType, type Type } from "./types.ts";

const escapes: Record<string, string> = { b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", s: " " };

export function constant(body: Body, value: Constant, type: Type): Value {
  const suffix = typeof value === "bigint" ? "n" : "";
  const text = Object.is(value, -0) ? "-0" : `${value}${suffix}`;
  return { code: typeof value === "string" ? body.unit.link(value) : `(${text})`, type, constant: value };
}

/** Returns the value that a field or a cell has before any is assigned. */
export function defaultValue(type: Type): Constant | null {
  if (!isPrimitive(type)) return null;
  if (is(type, "boolean")) return false;
  return is(type, "long") ? 0n : 0;
}

/** `isNegated` allows the one number that exists only with a minus before it. */
export function literal(body: Body, node: Node, isNegated = false): Value {
  const digits = node.text.replaceAll("_", "");
  switch (node.kind) {
    case "BooleanLiteral":
      return constant(body, node.text === "true", booleanType);
    case "IntegerLiteral":
      return integer(body, node, digits, isNegated);
    case "FloatingPointLiteral": {
      const value = Number(digits.replace(/d$/i, ""));
      return Number.isFinite(value) ? constant(body, value, named("double")) : refuse(node, node.text);
    }
    case "CharacterLiteral": {
      const text = unquote(node);
      if (text.length !== 1) reject(node, "Single quotes must hold one character");
      return constant(body, text.charCodeAt(0), named("char"));
    }
    default:
      return constant(body, unquote(node), stringType);
  }
}

function integer(body: Body, node: Node, text: string, isNegated: boolean): Value {
  const isLong = /l$/i.test(text);
  const bits = isLong ? 64 : 32;
  const digits = text.replace(/l$/i, "");
  if (/^0\d*[89]/.test(digits)) reject(node, `${text} starts with 0, so it can have only the digits 0 to 7`);
  const value = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  const limit = digits.startsWith("0") ? 2n ** BigInt(bits) - 1n : 2n ** BigInt(bits - 1) - (isNegated ? 0n : 1n);
  if (value > limit) reject(node, `${text} is too large for ${isLong ? "a long" : "an int"}`);
  const wrapped = BigInt.asIntN(bits, value);
  return constant(body, isLong ? wrapped : Number(wrapped), named(isLong ? "long" : "int"));
}

function unquote(node: Node): string {
  return node.text.slice(1, -1).replace(/\\(u[\da-fA-F]{4}|[0-3]?[0-7]{1,2}|.)/g, (_, code: string) => {
    if (/^u.{4}/.test(code)) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    if (/^[0-7]/.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
    return `"'\\`.includes(code) ? code : (escapes[code] ?? reject(node, `\\${code} is not an escape in Java`));
  });
}
