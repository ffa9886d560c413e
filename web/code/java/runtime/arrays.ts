// Java's arrays, which are plain ones that never have a hole or change their length.

import { walked } from "../../javascript/costs.ts";
import { memory } from "../../javascript/memory/budget.ts";
import { sizedArray } from "../../javascript/memory/builtins.ts";
import { cellBytes } from "../../javascript/memory/sizes.ts";
import { fail, notNull } from "./exceptions.ts";

export function outOfBounds(index: number, length: number, type = "ArrayIndexOutOfBoundsException"): never {
  fail(type, `Index ${index} out of bounds for length ${length}`);
}

export function cellAt<T>(array: T[] | null, index: number): T {
  const cells = notNull(array);
  const value = cells[index];
  return value === undefined ? outOfBounds(index, cells.length) : value;
}

export function setCell<T>(array: T[] | null, index: number, value: T): T {
  const cells = notNull(array);
  if (index < 0 || index >= cells.length) outOfBounds(index, cells.length);
  cells[index] = value;
  return value;
}

export function newArray(fill: unknown, ...sizes: number[]): unknown[] {
  const negative = sizes.find((size) => size < 0);
  if (negative !== undefined) fail("NegativeArraySizeException", `${negative}`);
  const [size = 0, ...inner] = sizes;
  memory.require(sizes.reduce((bytes, next) => bytes * Math.max(next, 1), cellBytes));
  const array = walked(sizedArray(size).fill(fill));
  if (inner.length > 0) for (let i = 0; i < size; i++) array[i] = newArray(fill, ...inner);
  return array;
}

export const cloneArray = (array: unknown[] | null): unknown[] => walked(notNull(array).slice());

/** Checks a range as the methods of Arrays do. */
export function checkRange(array: unknown[] | null, from: number, to: number): void {
  const { length } = notNull(array);
  if (from > to) fail("IllegalArgumentException", `fromIndex(${from}) > toIndex(${to})`);
  if (from < 0 || to > length)
    fail("ArrayIndexOutOfBoundsException", `Array index out of range: ${from < 0 ? from : to}`);
}
