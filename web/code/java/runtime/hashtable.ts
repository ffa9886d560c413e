// HashMap and LinkedHashMap. The buckets grow as Java's do, so a loop meets the keys in the same order.

import { text } from "../../javascript/memory/operators.ts";
import { contents } from "../../javascript/memory/sizes.ts";
import { fail, refuseRun } from "./exceptions.ts";
import { Entry, equals, hashOf, standInHash } from "./objects.ts";
import { Table } from "./table.ts";

const loadFactor = 0.75;
/** Java turns a longer bucket into a tree, once it has this many buckets. */
const maxChain = 8;
const minTreeBuckets = 64;

class Slot extends Entry {
  spreadHash = 0;
}

export class HashTable extends Table {
  #buckets = new Map<number, Slot[]>();
  #capacity: number;
  /** Of a linked table: the entries in the order of their insertion. */
  readonly #linked: Set<Slot> | undefined;
  /** Java's order cannot be known: it depends on a tree, or on where a key is in memory. */
  #isOrderLost = false;

  constructor(isLinked: boolean, capacity = 16) {
    super();
    if (capacity < 0) fail("IllegalArgumentException", `Illegal initial capacity: ${capacity}`);
    this.#capacity = capacity <= 1 ? 1 : 2 ** Math.min(32 - Math.clz32(capacity - 1), 30);
    this.#linked = isLinked ? new Set() : undefined;
  }

  find(key: unknown): Slot | undefined {
    const hash = spread(key);
    const bucket = this.#buckets.get(hash & (this.#capacity - 1));
    return bucket?.find((slot) => slot.spreadHash === hash && equals(key, slot.key));
  }

  insert(key: unknown, value: unknown, isComputed = false): void {
    const slot = new Slot(text(key), value); // Hashing a string that was built in parts copies it.
    slot.spreadHash = spread(key);
    this.#isOrderLost ||= hashOf(key) === undefined;
    const bucket = this.#bucketFor(slot);
    if (isComputed) bucket.unshift(slot);
    else bucket.push(slot);
    this.#linked?.add(slot);
    this.size++;
    this.changes++;
    if (bucket.length > (isComputed ? maxChain - 1 : maxChain)) {
      if (this.#capacity < minTreeBuckets) this.#grow();
      else this.#isOrderLost = true;
    }
    if (!isComputed) this.prepare();
  }

  override prepare(): void {
    if (this.size > this.#capacity * loadFactor) this.#grow();
  }

  delete(key: unknown): Slot | undefined {
    const slot = this.find(key);
    if (!slot) return undefined;
    const bucket = this.#bucketFor(slot);
    bucket.splice(bucket.indexOf(slot), 1);
    if (bucket.length === 0) this.#buckets.delete(slot.spreadHash & (this.#capacity - 1));
    this.#linked?.delete(slot);
    this.size--;
    this.changes++;
    return slot;
  }

  clear(): void {
    this.#buckets.clear();
    this.#linked?.clear();
    this.size = 0;
    this.changes++;
  }

  [contents](): unknown[] {
    return [this.#buckets];
  }

  entries(): Entry[] {
    if (this.#linked) return [...this.#linked];
    return [...this.#buckets].sort(([a], [b]) => a - b).flatMap(([, bucket]) => bucket);
  }

  override orderedEntries(): Entry[] {
    if (this.#isOrderLost && !this.#linked && this.size > 1) refuseRun("the order of a hash table, which may vary");
    return this.entries();
  }

  #bucketFor(slot: Slot): Slot[] {
    const index = slot.spreadHash & (this.#capacity - 1);
    const bucket = this.#buckets.get(index) ?? [];
    if (bucket.length === 0) this.#buckets.set(index, bucket);
    return bucket;
  }

  #grow(): void {
    const old = this.#buckets;
    this.#buckets = new Map();
    this.#capacity *= 2;
    for (const bucket of old.values()) for (const slot of bucket) this.#bucketFor(slot).push(slot);
  }
}

function spread(key: unknown): number {
  const hash = standInHash(key);
  return hash ^ (hash >>> 16);
}
