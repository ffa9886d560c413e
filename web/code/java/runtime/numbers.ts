// Java's arithmetic. A long is a bigint, and every other number, a char too, is a number.

import { fail } from "./exceptions.ts";

export type Operation = (...operands: never[]) => number | bigint | boolean;

export const wrapLong = (value: bigint): bigint => BigInt.asIntN(64, value);

export function nonZero<T extends number | bigint>(divisor: T): T {
  return divisor ? divisor : fail("ArithmeticException", "/ by zero");
}

/** The operators of each type in which arithmetic is done. */
export const arithmetic: Record<string, Record<string, Operation>> = {
  int: {
    "+": (a: number, b: number) => (a + b) | 0,
    "-": (a: number, b: number) => (a - b) | 0,
    "*": (a: number, b: number) => Math.imul(a, b),
    "/": (a: number, b: number) => (a / nonZero(b)) | 0,
    "%": (a: number, b: number) => (a % nonZero(b)) | 0,
    "&": (a: number, b: number) => a & b,
    "|": (a: number, b: number) => a | b,
    "^": (a: number, b: number) => a ^ b,
    "<<": (a: number, b: number) => a << b,
    ">>": (a: number, b: number) => a >> b,
    ">>>": (a: number, b: number) => (a >>> b) | 0,
    "unary +": (a: number) => a,
    "unary -": (a: number) => -a | 0,
    "unary ~": (a: number) => ~a,
  },
  long: {
    "+": (a: bigint, b: bigint) => wrapLong(a + b),
    "-": (a: bigint, b: bigint) => wrapLong(a - b),
    "*": (a: bigint, b: bigint) => wrapLong(a * b),
    "/": (a: bigint, b: bigint) => wrapLong(a / nonZero(b)),
    "%": (a: bigint, b: bigint) => a % nonZero(b),
    "&": (a: bigint, b: bigint) => a & b,
    "|": (a: bigint, b: bigint) => a | b,
    "^": (a: bigint, b: bigint) => a ^ b,
    "<<": (a: bigint, b: bigint) => wrapLong(a << (b & 63n)),
    ">>": (a: bigint, b: bigint) => a >> (b & 63n),
    ">>>": (a: bigint, b: bigint) => wrapLong(BigInt.asUintN(64, a) >> (b & 63n)),
    "unary +": (a: bigint) => a,
    "unary -": (a: bigint) => wrapLong(-a),
    "unary ~": (a: bigint) => ~a,
  },
  double: {
    "+": (a: number, b: number) => a + b,
    "-": (a: number, b: number) => a - b,
    "*": (a: number, b: number) => a * b,
    "/": (a: number, b: number) => a / b,
    "%": (a: number, b: number) => a % b,
    "unary +": (a: number) => a,
    "unary -": (a: number) => -a,
  },
  boolean: {
    "&": (a: boolean, b: boolean) => a && b,
    "|": (a: boolean, b: boolean) => a || b,
    "^": (a: boolean, b: boolean) => a !== b,
  },
};

export const comparisons: Record<string, Operation> = {
  "<": (a: number, b: number) => a < b,
  "<=": (a: number, b: number) => a <= b,
  ">": (a: number, b: number) => a > b,
  ">=": (a: number, b: number) => a >= b,
  "==": (a: number, b: number) => a === b,
  "!=": (a: number, b: number) => a !== b,
};

export const longToInt = (value: bigint): number => Number(BigInt.asIntN(32, value));
const doubleToInt = (value: number): number => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;

export function doubleToLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  return value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(value, -(2 ** 63))));
}

const narrowings: Record<string, (value: number) => number> = {
  byte: (value) => (value << 24) >> 24,
  short: (value) => (value << 16) >> 16,
  char: (value) => value & 0xffff,
};

/** Returns the cast from one primitive to another, or nothing if it leaves every value as it is. */
export function conversion(from: string, to: string): Operation | undefined {
  if (from === to) return undefined;
  if (to === "long") return from === "double" ? doubleToLong : BigInt;
  if (to === "double") return from === "long" ? Number : undefined;
  const toInt = { long: longToInt, double: doubleToInt }[from];
  const narrow = narrowings[to];
  return toInt && narrow ? (value: never) => narrow(toInt(value)) : (toInt ?? narrow);
}

/** Returns -1, 0 or 1, as Integer.compare does. */
export function compareNumbers<T extends number | bigint | boolean>(a: T, b: T): number {
  return Number(a > b) - Number(a < b);
}

/** Orders doubles as Double.compare does: -0.0 before 0.0, and NaN last. */
export function compareDoubles(a: number, b: number): number {
  return compareNumbers(a, b) || compareNumbers(Number.isNaN(a), Number.isNaN(b)) || compareNumbers(1 / a, 1 / b);
}

export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const isPlain = Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7;
  const [digits = "", exponent] = (isPlain ? String(value) : value.toExponential()).split("e");
  return (digits.includes(".") ? digits : `${digits}.0`) + (exponent ? `E${Number(exponent)}` : "");
}
