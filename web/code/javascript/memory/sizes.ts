// Estimates the bytes that values take.

export const cellBytes = 8;
/** That of a small object, or of an entry in a set, a map or an object. */
export const entryBytes = 64;
/** Engines take seconds to multiply larger numbers, and `x *= x` would never get to the limit of a call. */
const maxBigIntBits = 2 ** 23;

/** An object with private fields lists their values by a method with this key. */
export const contents = Symbol("contents");

// These are taken before builtins.ts replaces them.
const { keys, values } = Object;
const PlainSet = Set;
const PlainMap = Map;
const ownGlobals = new Set(keys(self));

export const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Returns the number of items in a string, a collection or an object with a length, and 0 for any other value. */
export function lengthOf(value: unknown): number {
  if (typeof value === "string" || Array.isArray(value)) return value.length;
  if (value instanceof PlainSet || value instanceof PlainMap) return value.size;
  return isObject(value) && "length" in value ? Number(value.length) || 0 : 0;
}

/** Returns the bytes of a value without those of the values in it. */
export function ownBytes(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (Array.isArray(value)) return value.length * cellBytes;
  if (typeof value === "bigint") return bigIntBytes(value);
  if (!isObject(value)) return 0;
  if (value instanceof PlainSet || value instanceof PlainMap) return value.size * entryBytes;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  return keys(value).length * entryBytes;
}

/** The bounds of each size of big integer. A comparison with one takes constant time, unlike any other measure. */
const bigIntRanges: { low: bigint; high: bigint }[] = [];

function bigIntBytes(value: bigint): number {
  for (let bits = 2048, i = 0; bits <= maxBigIntBits; bits *= 2, i++) {
    const range = bigIntRanges[i] ?? { low: -1n << BigInt(bits), high: 1n << BigInt(bits) };
    bigIntRanges[i] = range;
    if (range.low < value && value < range.high) return bits / 8;
  }
  return Number.POSITIVE_INFINITY;
}

/** Returns the values in an object, or undefined if they are hidden, as in a closure, an iterator or a promise. */
function childrenOf(object: object): unknown[] | undefined {
  if (Array.isArray(object)) return object;
  if (contents in object) return (object[contents] as () => unknown[])();
  if (object instanceof PlainSet) return [...object];
  if (object instanceof PlainMap) return [...object.keys(), ...object.values()];
  if (ArrayBuffer.isView(object)) return [object.buffer];
  if (object instanceof ArrayBuffer) return [];
  return typeof object === "function" || Symbol.toStringTag in object ? undefined : values(object);
}

/** Returns what code has stored in the global object, as by `globalThis.memo = []`. */
function addedGlobals(): unknown[] {
  return keys(self).map(
    (name) => !ownGlobals.has(name) && isObject(Reflect.get(self, name)) && Reflect.get(self, name),
  );
}

/**
 * Returns the bytes of all that some values and the global object lead to, or infinity if they exceed `most`. An object
 * whose contents are hidden counts as `hidden` bytes.
 */
export function reachableBytes(roots: unknown[], most: number, hidden = 0): number {
  const objects = new PlainSet<object>([roots, addedGlobals()]);
  let bytes = 0;
  for (const object of objects) {
    const children = object === self ? [] : childrenOf(object);
    if (!children) bytes += hidden;
    else bytes += object instanceof ArrayBuffer ? object.byteLength : children.length * cellBytes;
    for (let i = 0; children && i < children.length && bytes <= most; i++) {
      const child = children[i];
      if (typeof child === "number") continue;
      if (!isObject(child) && typeof child !== "function") {
        bytes += ownBytes(child);
      } else if (!objects.has(child)) {
        objects.add(child);
        bytes += entryBytes;
      }
    }
    if (bytes > most) return Number.POSITIVE_INFINITY;
  }
  return bytes;
}

/** Returns the number of values in a tree of some depth. A part counts each time that it occurs, as in `[a, a]`. */
export function leafCount(value: unknown, depth: number, known?: Map<object, number>): number {
  if (!isObject(value) || depth < 0) return 1;
  if (ArrayBuffer.isView(value) || lengthOf(value) > 2 ** 27) return lengthOf(value);
  const children = Array.isArray(value) ? value : values(value);
  let counts = known;
  let count = 0;
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    if (!isObject(child)) {
      count++;
      continue;
    }
    counts ??= new PlainMap();
    if (!counts.has(child)) {
      counts.set(child, 1); // This ends a cycle.
      counts.set(child, leafCount(child, depth - 1, counts));
    }
    count += counts.get(child) ?? 0;
  }
  return count;
}
