// Reads and describes the learner's variables.

import type { Variable } from "../host/contract.ts";
import { replace } from "./patch.ts";
import { show } from "./show.ts";

/** Has a getter for each variable in scope. */
export type Scope = Record<string, () => unknown>;

/** How a language writes its values. */
export interface Values {
  /** Returns a value as text, cut to a width. */
  show(value: unknown, width: number): string;
  describe(name: string, value: unknown): Variable;
}

export const resultWidth = 40;
export const textWidth = 60;
export const itemWidth = 12;
export const maxEntries = 256;

/** Returns the value of a variable, or undefined if it is not set yet, when its getter may throw. */
export function valueIn(scope: Scope, name: string): unknown {
  try {
    return scope[name]?.();
  } catch {
    return undefined;
  }
}

/** Returns a variable with the entries that the stage can draw. */
export function describe(name: string, value: unknown): Variable {
  const variable: Variable = { name, text: show(value, textWidth) };
  const setItems = (items: Iterable<unknown>) => {
    variable.items = [...items].map((item) => show(item, itemWidth)).join("\t");
  };
  const setKeys = (keys: unknown[]) => {
    if (keys.every((key): key is number => Number.isSafeInteger(key))) variable.keys = keys;
  };
  if (isSequence(value)) {
    variable.kind = "list";
    if (value.length <= maxEntries) setItems(value);
  } else if (value instanceof Set || value instanceof Map) {
    variable.kind = value instanceof Set ? "set" : "map";
    if (value.size <= maxEntries) setKeys([...value.keys()]);
    if (value.size <= maxEntries && value instanceof Map) setItems(value.values());
  } else if (isPlainObject(value)) {
    variable.kind = "map";
    const keys = Object.keys(value);
    if (keys.length <= maxEntries) {
      setKeys(keys.map((key) => (/^-?\d+$/.test(key) ? Number(key) : key)));
      setItems(Object.values(value));
    }
  }
  return variable;
}

const watchedArrays = new WeakSet<object>();

/** Returns the same array, which tells `onRead` of each cell that is read. */
export function watchReads(nums: number[], onRead: (cell: number) => void): number[] {
  const watched = new Proxy(nums, {
    get: (target, key) => {
      if (typeof key === "string" && /^\d+$/.test(key) && key in target) onRead(Number(key));
      return Reflect.get(target, key);
    },
  });
  watchedArrays.add(watched);
  return watched;
}

/** Makes `structuredClone(nums)` work on an array of `watchReads` too. An engine refuses to clone a proxy. */
export function cloneWatchedArrays(): void {
  replace(self, "structuredClone", (clone, receiver, [value, ...rest]) => {
    const plain = Array.isArray(value) && watchedArrays.has(value) ? [...value] : value;
    return clone.call(receiver, plain, ...rest);
  });
}

function isSequence(value: unknown): value is ArrayLike<unknown> & Iterable<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function isPlainObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
