// The functional interfaces, whose values are plain functions, and IntStream, whose values are iterables.

import { memory } from "../../javascript/memory/budget.ts";
import { made } from "../../javascript/memory/builtins.ts";
import { cellBytes } from "../../javascript/memory/sizes.ts";
import { work } from "../../javascript/work.ts";
import { fail, notNull } from "../runtime/exceptions.ts";
import { compareNumbers } from "../runtime/numbers.ts";
import { type Comparator, JavaObject, naturalOrder } from "../runtime/objects.ts";
import type { Declarations } from "./index.ts";

type Key<T> = (item: unknown) => T;
type Test = (value: number) => boolean;
type Stream = Iterable<number>;

class Optional extends JavaObject {
  constructor(readonly value: number | undefined) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof Optional && other.value === this.value;
  }

  text(): string {
    return this.value === undefined ? "OptionalInt.empty" : `OptionalInt[${this.value}]`;
  }
}

const apply = (own: (...values: unknown[]) => unknown, ...values: unknown[]) => own(...values);
const byNumber = (key: Key<number>) => (a: unknown, b: unknown) => compareNumbers(key(a), key(b));
const chain = (first: Comparator, second: Comparator) => (a: unknown, b: unknown) => first(a, b) || second(a, b);

export function reversed(order: Comparator = naturalOrder): Comparator {
  return (a, b) => order(b, a);
}

function* range(from: number, to: number): Stream {
  for (let i = from; i < to; i++) yield i;
}

function* map(stream: Stream, change: (value: number) => number): Stream {
  for (const value of stream) yield change(value);
}

function* filter(stream: Stream, test: Test): Stream {
  for (const value of stream) if (test(value)) yield value;
}

function anyMatch(stream: Stream, test: Test): boolean {
  for (const value of stream) if (test(value)) return true;
  return false;
}

function reduce(stream: Stream, combine: (a: number, b: number) => number, start?: number): Optional {
  let value = start;
  for (const next of stream) {
    work.add(1);
    value = value === undefined ? next : combine(value, next);
  }
  return new Optional(value);
}

function toArray(stream: Stream): number[] {
  const values = [];
  for (const value of stream) {
    work.add(1);
    values.push(value);
    memory.require(values.length * cellBytes);
  }
  return made(values);
}

export const functions: Declarations = {
  "function Comparator<T>": {
    "int compare(T, T)": apply,
    "Comparator<T> reversed()": reversed,
    "Comparator<T> thenComparing(Comparator<T>)": chain,
    "Comparator<T> thenComparingInt(ToIntFunction<T>)": (own: Comparator, key: Key<number>) =>
      chain(own, byNumber(key)),
    "static Comparator<T> naturalOrder()": () => naturalOrder,
    "static Comparator<T> reverseOrder()": reversed,
    "static Comparator<T> comparingInt(ToIntFunction<T>)": byNumber,
    "static Comparator<T> comparing(Function<T, U>)": (key: Key<unknown>) => (a: unknown, b: unknown) =>
      naturalOrder(key(a), key(b)),
  },
  "function Function<T, R>": { "R apply(T)": apply },
  "function BiFunction<T, U, R>": { "R apply(T, U)": apply },
  "function Predicate<T>": { "boolean test(T)": apply },
  "function Consumer<T>": { "void accept(T)": apply },
  "function BiConsumer<T, U>": { "void accept(T, U)": apply },
  "function ToIntFunction<T>": { "int applyAsInt(T)": apply },
  "function IntPredicate": { "boolean test(int)": apply },
  "function IntConsumer": { "void accept(int)": apply },
  "function IntUnaryOperator": { "int applyAsInt(int)": apply },
  "interface IntStream": {
    "static IntStream range(int, int)": range,
    "static IntStream rangeClosed(int, int)": (from: number, to: number) => range(from, to + 1),
    "static IntStream of(int...)": notNull,
    "IntStream map(IntUnaryOperator)": map,
    "IntStream filter(IntPredicate)": filter,
    "boolean anyMatch(IntPredicate)": anyMatch,
    "boolean noneMatch(IntPredicate)": (stream: Stream, test: Test) => !anyMatch(stream, test),
    "boolean allMatch(IntPredicate)": (stream: Stream, test: Test) => !anyMatch(stream, (value) => !test(value)),
    "OptionalInt max()": (stream: Stream) => reduce(stream, Math.max),
    "OptionalInt min()": (stream: Stream) => reduce(stream, Math.min),
    "int sum()": (stream: Stream) => reduce(stream, (a, b) => (a + b) | 0, 0).value,
    "long count()": (stream: Stream) => BigInt(reduce(stream, (count) => count + 1, 0).value ?? 0),
    "int[] toArray()": toArray,
    "void forEach(IntConsumer)": (stream: Stream, act: (value: number) => void) => {
      for (const value of stream) act(value);
    },
  },
  OptionalInt: {
    "int getAsInt()": ({ value }: Optional) => value ?? fail("NoSuchElementException", "No value present"),
    "int orElse(int)": ({ value }: Optional, other: number) => value ?? other,
    "boolean isPresent()": ({ value }: Optional) => value !== undefined,
  },
};
