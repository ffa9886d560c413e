// Arrays and System.

import { walked } from "../../javascript/costs.ts";
import { work } from "../../javascript/work.ts";
import { checkRange, newArray, outOfBounds } from "../runtime/arrays.ts";
import { fail, notNull } from "../runtime/exceptions.ts";
import { compareDoubles, compareNumbers } from "../runtime/numbers.ts";
import { allEqual, boxers, type Comparator, textOf } from "../runtime/objects.ts";
import { Sequence } from "../runtime/sequence.ts";
import { sort } from "../runtime/sort.ts";
import type { Declarations, Members } from "./index.ts";

type Cells = unknown[] | null;

/** The types of cells, each with the value that pads a longer copy. */
const cellTypes = Object.entries({ int: 0, long: 0n, short: 0, byte: 0, char: 0, double: 0, boolean: false, T: null });

function copyOfRange(array: Cells, from: number, to: number, padding: unknown): unknown[] {
  if (from > to) fail("IllegalArgumentException", `${from} > ${to}`);
  const source = notNull(array);
  const copy = newArray(padding, to - from);
  copyCells(source, from, copy, 0, Math.min(source.length, to) - from);
  return copy;
}

function copyCells(source: Cells, from: number, target: Cells, to: number, count: number): void {
  const [a, b] = [notNull(source), notNull(target)];
  if (Math.min(from, to, count) < 0 || from + count > a.length || to + count > b.length) {
    fail("ArrayIndexOutOfBoundsException", "arraycopy: the range is out of bounds");
  }
  for (const [i, value] of walked(a.slice(from, from + count)).entries()) b[to + i] = value;
}

function sortRange(array: Cells, from: number, to: number, sortAll: (cells: unknown[]) => unknown[]): void {
  checkRange(array, from, to);
  copyCells(sortAll(notNull(array).slice(from, to)), 0, array, from, to - from);
}

function binarySearch(array: number[] | null, key: number): number {
  let [low, high] = [0, notNull(array).length - 1];
  while (low <= high) {
    work.add(1);
    const middle = (low + high) >>> 1;
    const value = array?.[middle] ?? outOfBounds(middle, high);
    if (value === key) return middle;
    if (value < key) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}

/** Returns the methods that Arrays has for each type of cell. */
function methodsFor([type, padding]: [string, unknown]): Members {
  const box = (cell: unknown) => boxers[type]?.(cell as number) ?? cell;
  const order = (type === "double" ? compareDoubles : compareNumbers) as Comparator;
  const sortAll = (cells: unknown[]) => (type === "T" ? sort(cells, null) : cells.sort(order));
  const sorts: Members = {
    [`static void sort(${type}[])`]: (array: Cells) => sortRange(array, 0, notNull(array).length, sortAll),
    [`static void sort(${type}[], int, int)`]: (array: Cells, from: number, to: number) =>
      sortRange(array, from, to, sortAll),
  };
  return {
    ...(type === "boolean" ? {} : sorts),
    [`static void fill(${type}[], ${type})`]: (array: Cells, value: unknown) => walked(notNull(array)).fill(value),
    [`static void fill(${type}[], int, int, ${type})`]: (array: Cells, from: number, to: number, value: unknown) => {
      checkRange(array, from, to);
      work.add(to - from);
      array?.fill(value, from, to);
    },
    [`static ${type}[] copyOf(${type}[], int)`]: (array: Cells, length: number) =>
      length < 0 ? newArray(padding, length) : copyOfRange(array, 0, length, padding),
    [`static ${type}[] copyOfRange(${type}[], int, int)`]: (array: Cells, from: number, to: number) =>
      copyOfRange(array, from, to, padding),
    [`static boolean equals(${type}[], ${type}[])`]: (a: Cells, b: Cells) =>
      a && b ? allEqual(a.map(box), b.map(box)) : a === b,
    [`static String toString(${type}[])`]: (array: Cells) =>
      array
        ? `[${walked(array)
            .map((cell) => textOf(box(cell)))
            .join(", ")}]`
        : "null",
  };
}

export const arrays: Declarations = {
  Arrays: {
    ...Object.fromEntries(cellTypes.flatMap((entry) => Object.entries(methodsFor(entry)))),
    "static void sort(T[], Comparator<T>)": (array: Cells, order: Comparator | null) => sort(notNull(array), order),
    "static List<T> asList(T...)": (array: Cells) => new Sequence("fixed", notNull(array)),
    "static int binarySearch(int[], int)": binarySearch,
    "static void setAll(int[], IntUnaryOperator)": (array: Cells, make: (index: number) => number) => {
      const cells = notNull(array);
      for (let i = 0; i < cells.length; i++) cells[i] = make(i);
    },
    "static IntStream stream(int[])": notNull,
    "static IntStream stream(int[], int, int)": (array: Cells, from: number, to: number) => {
      const cells = notNull(array);
      if (from < 0 || from > to || to > cells.length) fail("ArrayIndexOutOfBoundsException");
      return cells.slice(from, to);
    },
  },
  System: {
    ...Object.fromEntries(
      cellTypes.map(([type]) => [`static void arraycopy(${type}[], int, ${type}[], int, int)`, copyCells]),
    ),
    "static long currentTimeMillis()": () => BigInt(Date.now()),
    "static long nanoTime()": () => BigInt(Math.round(performance.now() * 1e6)),
  },
};
