// Counts what JavaScript's own syntax allocates. rewrite.ts puts the calls of these functions into the code.

import { show } from "../show.ts";
import { memory } from "./budget.ts";
import { fieldBytes, made, markSized, validLength } from "./builtins.ts";
import { cellBytes } from "./sizes.ts";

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
  return Array.isArray(items) ? made(items) : Array.from(items as Iterable<unknown>);
}

/** Counts the fields of `...source` in an object. */
function fields<T>(source: T): T {
  memory.add(fieldBytes(source));
  return source;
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
  $spread: spread,
  $fields: fields,
  $resizing: resizing,
};
