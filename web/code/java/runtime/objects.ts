// Java's objects, and the methods that all of them have. A String and a Boolean are JavaScript's own values.

import { contents } from "../../javascript/memory/sizes.ts";
import { work } from "../../javascript/work.ts";
import { fail, notNull, refuseRun } from "./exceptions.ts";
import { compareDoubles, compareNumbers, doubleText, longToInt } from "./numbers.ts";

export type Comparator = (a: unknown, b: unknown) => number;

export abstract class JavaObject {
  equals(other: unknown): boolean {
    return this === other;
  }

  /** It is undefined if it depends on where an object is in memory. */
  hash(): number | undefined {
    return undefined;
  }

  abstract text(): string;
}

/** An Integer, or any other box but a Boolean. It is an object of its own, so `==` compares identity. */
export class Box extends JavaObject {
  constructor(
    readonly type: string,
    readonly value: number | bigint,
  ) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof Box && other.type === this.type && Object.is(other.value, this.value);
  }

  override hash(): number {
    const { type, value } = this;
    if (typeof value === "number" && type !== "Double") return value;
    const bits = typeof value === "bigint" ? value : (new BigInt64Array(Float64Array.of(value).buffer)[0] ?? 0n);
    return longToInt(bits ^ (bits >> 32n));
  }

  text(): string {
    if (this.type === "Character") return String.fromCharCode(Number(this.value));
    return this.type === "Double" ? doubleText(Number(this.value)) : String(this.value);
  }
}

/** Returns the `valueOf` of a class, which has one box for each value from -128 to 127. */
function cachingBoxer(type: string): (value: number | bigint) => Box {
  const cache = Array.from({ length: 256 }, (_, i) => new Box(type, type === "Long" ? BigInt(i - 128) : i - 128));
  return (value) => (value >= -128 && value < 128 && cache[Number(value) + 128]) || new Box(type, value);
}

export const boxInt = cachingBoxer("Integer");
export const boxLong = cachingBoxer("Long");

export const boxers: Record<string, (value: number | bigint) => Box> = {
  byte: cachingBoxer("Byte"),
  short: cachingBoxer("Short"),
  char: cachingBoxer("Character"),
  int: boxInt,
  long: boxLong,
  double: (value) => new Box("Double", value),
};

/** `type` is the class that the box should have. A raw collection can hold any other. */
export function unbox(box: Box | boolean | null, type: string): number | bigint | boolean {
  const actual = typeof box === "boolean" ? "Boolean" : notNull(box).type;
  if (actual !== type) refuseRun(`a raw type that holds something other than ${type}`);
  return typeof box === "boolean" ? box : notNull(box).value;
}

/** What the runtime knows of a class of the learner's. */
export interface ClassInfo {
  name: string;
  /** Its name with those of the classes around it. */
  path: string;
  isRecord: boolean;
  /** Its own toString, equals, hashCode and compareTo. Each takes its object last. */
  overrides: Map<string, (...values: unknown[]) => unknown>;
  fields(self: Instance): [string, unknown][];
}

/** An object of a class of the learner's, whose fields the translation adds. */
export class Instance extends JavaObject {
  /** Only a constant of an enum has these. */
  declare name?: string;
  declare ordinal?: number;

  constructor(
    readonly info: ClassInfo,
    readonly outer: Instance | null,
  ) {
    super();
  }

  override equals(other: unknown): boolean {
    const own = this.info.overrides.get("equals");
    if (own) return own(other, this) as boolean;
    if (!this.info.isRecord || !isOfClass(other, this.info)) return this === other;
    return allEqual(this.#values(), other.#values());
  }

  override hash(): number | undefined {
    const own = this.info.overrides.get("hashCode");
    if (own) return own(this) as number;
    return this.info.isRecord ? hashOfAll(this.#values(), 0) : undefined;
  }

  text(): string {
    const { overrides, isRecord, name, path, fields } = this.info;
    const own = overrides.get("toString");
    if (own) return textOf(own(this));
    if (!isRecord) return this.name ?? `${path}@${((this.hash() ?? addressOf(this)) >>> 0).toString(16)}`;
    const parts = fields(this).map(([field, value]) => `${field}=${textOf(value)}`);
    return `${name}[${parts.join(", ")}]`;
  }

  [contents](): unknown[] {
    return Object.values(this).filter((value) => value !== this.info);
  }

  #values(): unknown[] {
    return this.info.fields(this).map(([, value]) => value);
  }
}

/** An entry of a map. */
export class Entry extends JavaObject {
  constructor(
    readonly key: unknown,
    public value: unknown,
  ) {
    super();
  }

  override equals(other: unknown): boolean {
    const isAlike = other instanceof Entry && other instanceof Pair === this instanceof Pair;
    return isAlike && equals(this.key, other.key) && equals(this.value, other.value);
  }

  override hash(): number | undefined {
    const [key, value] = [hashOf(this.key), hashOf(this.value)];
    return key === undefined || value === undefined ? undefined : key ^ value;
  }

  text(): string {
    return `${textOf(this.key)}=${textOf(this.value)}`;
  }
}

/** The Pair that LeetCode supplies. Its hash code differs between versions, so nothing may depend on that. */
export class Pair extends Entry {
  override hash(): undefined {
    return undefined;
  }
}

export function equals(a: unknown, b: unknown): boolean {
  return a === b || (a instanceof JavaObject && a.equals(b));
}

export function allEqual(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  const differing = a.findIndex((item, i) => !equals(item, b[i]));
  work.add(differing < 0 ? a.length : differing + 1);
  return differing < 0;
}

/** Returns the hash code that a JVM gives, or undefined if that cannot be known. */
export function hashOf(value: unknown): number | undefined {
  if (value instanceof JavaObject) return value.hash();
  if (typeof value === "boolean") return value ? 1231 : 1237;
  if (typeof value !== "string") return value === null ? 0 : undefined;
  let hash = 0;
  for (let i = 0; i < value.length; i++) hash = (Math.imul(hash, 31) + value.charCodeAt(i)) | 0;
  return hash;
}

export function hashOfAll(values: Iterable<unknown>, start: number): number | undefined {
  let hash = start;
  for (const value of values) {
    work.add(1);
    const next = hashOf(value);
    if (next === undefined) return undefined;
    hash = (Math.imul(hash, 31) + next) | 0;
  }
  return hash;
}

export const knownHash = (hash: number | undefined): number => hash ?? refuseRun("a hash code that varies");

/** Returns a number that equal values share, for a value whose hash code cannot be known. */
export function standInHash(value: unknown): number {
  const known = hashOf(value);
  if (known !== undefined) return known;
  if (value instanceof Pair) return (Math.imul(standInHash(value.key), 92821) + standInHash(value.value)) | 0;
  const isUnique = !(value instanceof JavaObject) || (value instanceof Instance && !value.info.isRecord);
  return isUnique ? addressOf(value as object) : 0;
}

const addresses = new WeakMap<object, number>();
let lastAddress = 0x1b6d3586;

/** Stands in for an object's identity hash, which differs between runs on a JVM too. */
function addressOf(value: object): number {
  if (!addresses.has(value)) {
    lastAddress = Math.imul(lastAddress, 1664525) + 1013904223;
    addresses.set(value, lastAddress >>> 1);
  }
  return addresses.get(value) ?? 0;
}

/** Returns what String.valueOf does. An array has no type of its own, so it needs that of its variable. */
export function textOf(value: unknown, arrayType?: string): string {
  if (value instanceof JavaObject) return value.text();
  if (typeof value === "function") refuseRun("a lambda as text");
  if (!Array.isArray(value)) return String(value);
  return `${arrayType ?? refuseRun("an array inside another value as text")}@${addressOf(value).toString(16)}`;
}

/** Compares two values by their compareTo. */
export function naturalOrder(a: unknown, b: unknown): number {
  if (a instanceof Instance) {
    const own = a.info.overrides.get("compareTo");
    if (own) return own(b, a) as number;
    if (a.ordinal !== undefined) return a.ordinal - (notNull(b as Instance).ordinal ?? 0);
  }
  if (typeof notNull(a) === "string") return compareStrings(a as string, notNull(b as string));
  if (typeof a === "boolean") return compareNumbers(a, notNull(b as boolean));
  if (!(a instanceof Box)) fail("ClassCastException", "the value cannot be cast to java.lang.Comparable");
  const [x, y] = [a.value, checkClass(notNull(b as Box), a.type).value];
  if (a.type === "Double") return compareDoubles(Number(x), Number(y));
  return a.type === "Integer" || a.type === "Long" ? compareNumbers(x, y) : Number(x) - Number(y);
}

function compareStrings(a: string, b: string): number {
  for (let i = 0; i < Math.min(a.length, b.length); i++) if (a[i] !== b[i]) return a.charCodeAt(i) - b.charCodeAt(i);
  return a.length - b.length;
}

export function isOfClass(value: unknown, info: ClassInfo): value is Instance {
  return value instanceof Instance && value.info === info;
}

/** Casts a value to a class of the learner's, or to the String or the box of a name. */
export function checkClass<T>(value: T, wanted: ClassInfo | string): T {
  if (value === null) return value;
  const isNamed = typeof wanted === "string";
  const type = value instanceof Box ? value.type.toLowerCase() : typeof value;
  const fits = isNamed ? type === wanted.toLowerCase() : isOfClass(value, wanted);
  return fits ? value : fail("ClassCastException", `the value cannot be cast to ${isNamed ? wanted : wanted.name}`);
}
