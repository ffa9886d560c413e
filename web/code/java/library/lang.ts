// Object, the boxes, Math and the exceptions.

import { fail, JavaException, notNull, refuseRun } from "../runtime/exceptions.ts";
import { compareDoubles, compareNumbers, doubleToLong, longToInt, nonZero, wrapLong } from "../runtime/numbers.ts";
import {
  Box,
  boxers,
  boxInt,
  boxLong,
  equals,
  hashOf,
  hashOfAll,
  Instance,
  knownHash,
  naturalOrder,
  textOf,
} from "../runtime/objects.ts";
import type { Declarations, Members } from "./index.ts";

const maxLong = (a: bigint, b: bigint) => (a > b ? a : b);
const minLong = (a: bigint, b: bigint) => (a < b ? a : b);
const floorMod = (a: bigint, b: bigint) => ((a % nonZero(b)) + b) % b;

/** Engines differ in the last digit of a power, so only exact ones are given. */
function power(base: number, exponent: number): number {
  const isWhole = Number.isInteger(base) && Number.isInteger(exponent) && exponent >= 0 && exponent < 1024;
  const exact = isWhole ? BigInt(base) ** BigInt(exponent) : undefined;
  const value = Number(exact);
  return Number.isFinite(value) && BigInt(value) === exact ? value : refuseRun("Math.pow with an inexact result");
}

function parseInteger(text: string | null): number {
  if (text === null || /[^ -~]/.test(text)) refuseRun("parseInt on this text");
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
  return (value | 0) === value ? value | 0 : fail("NumberFormatException", `For input string: "${text}"`);
}

function clamp<T extends number | bigint>(value: bigint, low: T, high: T): T | bigint {
  if (low > high) fail("IllegalArgumentException", `${low} > ${high}`);
  if (value <= low) return low;
  return value >= high ? high : value;
}

const exactInt = (value: number) => ((value | 0) === value ? value : fail("ArithmeticException", "integer overflow"));

const exception = (name: string): Members => ({
  "new()": () => new JavaException(name),
  "new(String)": (message: string | null) => new JavaException(name, message),
});

const uncheckedExceptions = `IllegalArgument IllegalState UnsupportedOperation Arithmetic NullPointer IndexOutOfBounds
  ArrayIndexOutOfBounds NoSuchElement`.split(/\s+/);

export const lang: Declarations = {
  Object: {
    "boolean equals(Object)": (a: unknown, b: unknown) => (a instanceof Instance ? a.equals(b) : equals(a, b)),
    "int hashCode()": (value: unknown) => knownHash(hashOf(value)),
    "String toString()": (value: unknown) => textOf(value),
    "Class getClass()": (value: unknown) => (value instanceof Instance ? value.info : refuseRun("getClass")),
  },
  Objects: {
    "static boolean equals(Object, Object)": equals,
    "static boolean isNull(Object)": (value: unknown) => value === null,
    "static boolean nonNull(Object)": (value: unknown) => value !== null,
    "static T requireNonNull(T)": notNull,
    "static int hash(Object...)": (values: unknown[]) => knownHash(hashOfAll(values, 1)),
  },
  "interface Comparable<T>": { "int compareTo(T)": naturalOrder },
  "interface Enum<E> extends Comparable<E>": {
    "int ordinal()": (constant: Instance) => constant.ordinal,
    "String name()": (constant: Instance) => constant.name,
  },
  "Integer extends Comparable<Integer>": {
    "new(int)": (value: number) => new Box("Integer", value),
    "int intValue()": (box: Box) => box.value,
    "long longValue()": (box: Box) => BigInt(box.value),
    "static Integer valueOf(int)": boxInt,
    "static Integer valueOf(String)": (text: string) => boxInt(parseInteger(text)),
    "static int parseInt(String)": parseInteger,
    "static String toString(int)": String,
    "static int compare(int, int)": compareNumbers,
    "static int max(int, int)": Math.max,
    "static int min(int, int)": Math.min,
    "static int sum(int, int)": (a: number, b: number) => (a + b) | 0,
    "static int signum(int)": Math.sign,
    "static int bitCount(int)": (value: number) => (value >>> 0).toString(2).replaceAll("0", "").length,
  },
  "Long extends Comparable<Long>": {
    "int intValue()": (box: Box) => longToInt(BigInt(box.value)),
    "long longValue()": (box: Box) => box.value,
    "static Long valueOf(long)": boxLong,
    "static int compare(long, long)": compareNumbers,
    "static long max(long, long)": maxLong,
    "static long min(long, long)": minLong,
  },
  "Double extends Comparable<Double>": { "static int compare(double, double)": compareDoubles },
  "Boolean extends Comparable<Boolean>": {
    "boolean booleanValue()": (value: boolean) => value,
    "static Boolean valueOf(boolean)": (value: boolean) => value,
    "static int compare(boolean, boolean)": compareNumbers,
  },
  "Character extends Comparable<Character>": {
    "static Character valueOf(char)": (code: number) => boxers.char?.(code),
  },
  "Short extends Comparable<Short>": {},
  "Byte extends Comparable<Byte>": {},
  Math: {
    "static int max(int, int)": Math.max,
    "static long max(long, long)": maxLong,
    "static double max(double, double)": Math.max,
    "static int min(int, int)": Math.min,
    "static long min(long, long)": minLong,
    "static double min(double, double)": Math.min,
    "static int abs(int)": (value: number) => Math.abs(value) | 0,
    "static long abs(long)": (value: bigint) => wrapLong(maxLong(value, -value)),
    "static double abs(double)": Math.abs,
    "static int clamp(long, int, int)": (value: bigint, low: number, high: number) => Number(clamp(value, low, high)),
    "static long clamp(long, long, long)": clamp,
    "static int floorDiv(int, int)": (a: number, b: number) => Math.floor(a / nonZero(b)) | 0,
    "static long floorDiv(long, long)": () => refuseRun("Math.floorDiv on a long"),
    "static int floorMod(int, int)": (a: number, b: number) => (((a % nonZero(b)) + b) % b) | 0,
    "static int floorMod(long, int)": (a: bigint, b: number) => Number(floorMod(a, BigInt(b))),
    "static long floorMod(long, long)": floorMod,
    "static int addExact(int, int)": (a: number, b: number) => exactInt(a + b),
    "static long addExact(long, long)": () => refuseRun("Math.addExact on a long"),
    "static int toIntExact(long)": (value: bigint) => exactInt(Number(value)),
    "static double pow(double, double)": power,
    "static double sqrt(double)": Math.sqrt,
    "static double ceil(double)": Math.ceil,
    "static double floor(double)": Math.floor,
    "static long round(double)": (value: number) => doubleToLong(Math.round(value)),
    // Java rounds a whole number as a float.
    "static int round(long)": () => refuseRun("Math.round on a whole number"),
  },
  RuntimeException: exception("RuntimeException"),
  ...Object.fromEntries(
    uncheckedExceptions.map((name) => [`${name}Exception extends RuntimeException`, exception(`${name}Exception`)]),
  ),
};
