// Counts what JavaScript's own syntax allocates and goes through. rewrite.ts puts the calls of these into the code.

import { walked } from "../costs.ts";
import { show } from "../show.ts";
import { work } from "../work.ts";
import { memory } from "./budget.ts";
import { fieldBytes, made, markSized, sizedArray, validLength } from "./builtins.ts";
import { cellBytes, entryBytes } from "./sizes.ts";

/** Counts a part of a new string. */
export function text<T>(value: T): T {
  if (typeof value === "string") memory.add(value.length);
  return value;
}

/** Counts the result of arithmetic. */
function bigInt<T>(value: T): T {
  return typeof value === "bigint" ? made(value) : value;
}

/** Counts the items of `...items` in an array or a call. */
function spread(items: unknown): unknown {
  // The engine's message would name this function.
  if (!(Symbol.iterator in Object(items))) throw new TypeError(`${show(items, 40)} is not iterable`);
  return Array.isArray(items) ? walked(made(items)) : Array.from(items as Iterable<unknown>);
}

/** Counts the fields of `...source` in an object. */
function fields<T>(source: T): T {
  const bytes = fieldBytes(source);
  memory.add(bytes);
  work.add(Math.floor(bytes / entryBytes));
  return source;
}

/** Stands for `Array` in `Array(n)` and `new Array(n)`. */
function newArray(...args: unknown[]): unknown[] {
  return walked(sizedArray(...args));
}

/** Returns what stands for an array in `array.length = n`. */
function resizing(array: unknown): unknown {
  return Array.isArray(array) ? new Resizer(array) : array;
}

class Resizer {
  constructor(readonly array: unknown[]) {}

  get length(): number {
    return this.array.length;
  }

  set length(length: number) {
    memory.add((validLength(length) - this.array.length) * cellBytes);
    this.array.length = length;
    markSized(this.array);
  }
}

/** The values that rewritten code uses, by their names there. */
export const memoryHooks = {
  $memory: memory,
  $since: 0,
  $made: made,
  $text: text,
  $bigInt: bigInt,
  $Array: newArray,
  $spread: spread,
  $walked: walked,
  $fields: fields,
  $resizing: resizing,
};
