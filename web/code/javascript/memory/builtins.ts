// Counts what the built-in functions allocate, and refuses too large an allocation before it is made.

import {
  iteratorPrototype,
  type Method,
  replace,
  replaceConstructor,
  typedArrayNames,
  typedArrayPrototype,
} from "../patch.ts";
import { maxBytes, memory } from "./budget.ts";
import { cellBytes, entryBytes, isObject, leafCount, lengthOf, ownBytes, reachableBytes } from "./sizes.ts";

/** Returns the bytes that a call will need, as far as they can be told beforehand. */
type Estimate = (receiver: unknown, args: unknown[]) => number;

const nothing: Estimate = () => 0;
const ownCells: Estimate = (receiver) => lengthOf(receiver) * cellBytes;
const givenCells: Estimate = (_, [source]) => lengthOf(source) * cellBytes;
const givenEntries: Estimate = (_, [source]) => lengthOf(source) * entryBytes;
const givenBytes: Estimate = (_, [bytes]) => Number(bytes);
const allCells: Estimate = (receiver, args) => ownCells(receiver, []) + leafCount(args, 1) * cellBytes;
const slicedCells: Estimate = (receiver, [from = 0, to = lengthOf(receiver)]) => {
  const place = (index: number) => (index < 0 ? lengthOf(receiver) + index : Math.min(index, lengthOf(receiver)));
  return (place(Number(to)) - Math.max(place(Number(from)), 0)) * cellBytes;
};

/** The methods whose results are new. Those of typed arrays that call a constructor are counted there. */
const methods: [holder: object, names: string, estimate: Estimate][] = [
  [Array.prototype, "map toSorted toReversed toSpliced with", ownCells],
  [Array.prototype, "filter splice", nothing],
  [Array.prototype, "slice", slicedCells],
  [Array.prototype, "concat", allCells],
  [Array.prototype, "flat", (array, [depth = 1]) => leafCount(array, Number(depth)) * cellBytes],
  [Array.prototype, "join", (array, [separator = ","]) => lengthOf(array) * (lengthOf(separator) + 1)],
  [typedArrayPrototype, "toSorted toReversed with join", (array) => ownBytes(array)],
  [iteratorPrototype, "toArray", nothing],
  [ArrayBuffer.prototype, "transfer transferToFixedLength", givenBytes],
  [Set.prototype, "union intersection difference symmetricDifference", nothing],
  [String.prototype, "repeat", (text, [count]) => lengthOf(text) * Number(count)],
  [String.prototype, "padStart padEnd", givenBytes],
  [String.prototype, "split", (text, [separator]) => ownCells(text, []) / (lengthOf(separator) + 1)],
  [String.prototype, "concat match normalize replace replaceAll toLowerCase toUpperCase", nothing],
  [String, "fromCharCode fromCodePoint", nothing],
  [BigInt.prototype, "toString", nothing],
  [Object, "keys values getOwnPropertyNames fromEntries", givenEntries],
  [JSON, "stringify", (_, [value]) => leafCount(value, Number.POSITIVE_INFINITY) * 2],
  [TextEncoder.prototype, "encode", (_, [text]) => lengthOf(text)],
  [TextDecoder.prototype, "decode", (_, [bytes]) => ownBytes(bytes)],
  [self, "atob btoa encodeURI encodeURIComponent", nothing],
];

/** The arrays whose cells have been counted, though they may still be holes. */
const sized = new WeakSet<object>();
/** Fewer holes than this are left out of `sized`, which is slow. */
const manyHoles = 1024;

/** Notes that all the cells of an array have been counted. */
export function markSized(array: unknown[]): void {
  if (array.length > manyHoles) sized.add(array);
}

/** Returns the bytes that `fill` needs for holes which took none, as after `a[1e9] = 0`. */
const holeBytes: Estimate = (array, args) => {
  if (!Array.isArray(array) || array.length <= manyHoles || array.length >> 1 in array || sized.has(array)) return 0;
  return slicedCells(array, args.slice(1));
};

const wasmPages = (pages: unknown): number => Number(pages) * 2 ** 16;

/** The methods whose results do not tell what they have allocated. For them, the estimate counts. */
const estimatedMethods: [holder: object, names: string, estimate: Estimate][] = [
  [Array.prototype, "fill", holeBytes],
  [ArrayBuffer.prototype, "resize", (buffer, [bytes]) => Number(bytes) - ownBytes(buffer)],
  [WebAssembly.Memory.prototype, "grow", (_, [pages]) => wasmPages(pages)],
  [Object, "assign", (_, [, ...sources]) => sources.reduce((sum: number, next) => sum + fieldBytes(next), 0)],
  [Object, "entries getOwnPropertyDescriptors", (_, [source]) => fieldBytes(source)],
  [Object, "groupBy", givenCells],
  [Map, "groupBy", givenCells],
  [JSON, "parse", (_, [text]) => lengthOf(text) * 4],
  [self, "structuredClone", (_, [value]) => reachableBytes([value], maxBytes)],
];

/** Returns the bytes of a copy of a value's fields. */
export const fieldBytes = (value: unknown): number => lengthOf(value) * entryBytes || ownBytes(value);

/** Counts the built-ins from now on, in the whole worker. */
export function watchAllocations(): void {
  for (const [holder, names, estimate] of methods) {
    replace(holder, names, (method, receiver, args) => {
      memory.require(estimate(receiver, args));
      return made(method.apply(receiver, args));
    });
  }
  for (const [holder, names, estimate] of estimatedMethods) {
    replace(holder, names, (method, receiver, args) => {
      memory.add(estimate(receiver, args));
      return method.apply(receiver, args);
    });
  }
  replace(Array, "from", (method, receiver, args) => {
    memory.require(givenCells(receiver, args));
    const array = made(method.apply(receiver, args) as unknown[]);
    // A map or an iterator makes a new pair for each item, as in `Array.from(nums.entries())`.
    if (args.length === 1 && !Array.isArray(args[0]) && Array.isArray(array[0])) memory.add(array.length * entryBytes);
    return array;
  });
  // One call may copy the same large array many times, as in `a.flatMap(() => a)`.
  replace(Array.prototype, "flatMap", (method, receiver, [change, owner]) => {
    let bytes = 0;
    const counted = (...args: unknown[]) => {
      const part = (change as Method).apply(owner, args);
      bytes += ownCells(part, []);
      memory.require(bytes);
      return part;
    };
    return made(method.call(receiver, counted));
  });
  watchConstructors();
}

function watchConstructors(): void {
  for (const name of typedArrayNames) {
    const { BYTES_PER_ELEMENT: width }: Int8ArrayConstructor = Reflect.get(self, name);
    // A buffer has no length, so a view of one counts as nothing.
    watchConstructor(self, name, ([source]) => width * (isObject(source) ? lengthOf(source) : Number(source)));
  }
  const pixelBytes = ([width, height]: unknown[]) => 4 * Number(width) * Number(height);
  for (const name of ["ImageData", "OffscreenCanvas"]) watchConstructor(self, name, pixelBytes);
  for (const name of ["ArrayBuffer", "SharedArrayBuffer"]) watchConstructor(self, name, ([bytes]) => Number(bytes));
  watchConstructor(WebAssembly, "Memory", ([limits]) => wasmPages(Object(limits).initial));
  // A set may be much smaller than its source, and the engine limits its size, so it is counted once it is made.
  for (const name of ["Set", "Map"]) replaceConstructor(self, name, (_args, make) => made(make()));
}

/**
 * Stands for `Array` where the code calls it. The global stays as it is: it must equal `nums.constructor`, and a change
 * to that would slow `slice` and `map`.
 */
export function sizedArray(...args: unknown[]): unknown[] {
  memory.add(cellBytes * (args.length === 1 ? validLength(args[0]) : args.length));
  const array = Reflect.construct(Array, args);
  markSized(array);
  return array;
}

/** Returns 0 for what is no length, so that the engine reports `new Array(Infinity)` in its own words. */
export const validLength = (length: unknown): number => (typeof length === "number" && length < 2 ** 32 ? length : 0);

/** Counts a new value, and passes it on. */
export function made<T>(value: T): T {
  memory.add(ownBytes(value));
  return value;
}

function watchConstructor(holder: object, name: string, bytesOf: (args: unknown[]) => number): void {
  replaceConstructor(holder, name, (args, make) => {
    memory.add(bytesOf(args));
    return make();
  });
}
