// What all collections share.

import { memory } from "../../javascript/memory/budget.ts";
import { cellBytes, entryBytes } from "../../javascript/memory/sizes.ts";
import { work } from "../../javascript/work.ts";
import { notNull } from "./exceptions.ts";
import { equals, JavaObject, textOf } from "./objects.ts";

/** An item of a hash set has a slot, a bucket, and a place in the map of buckets. No other collection needs more. */
const itemBytes = 256;

/** Java's Iterator. */
export interface Cursor {
  hasNext(): boolean;
  next(): unknown;
  remove(): void;
}

export abstract class Collection extends JavaObject {
  abstract readonly size: number;
  abstract add(item: unknown): boolean;
  abstract remove(item: unknown): boolean;
  abstract clear(): void;
  abstract cursor(): Cursor;
  /** Returns the items for display, which never fails. */
  abstract inspect(): Iterable<unknown>;

  contains(item: unknown): boolean {
    for (const own of this.inspect()) {
      work.add(1);
      if (equals(item, own)) return true;
    }
    return false;
  }

  addAll(items: Collection | null): boolean {
    const { size } = this;
    const more = notNull(items).toArray();
    memory.require(more.length * entryBytes);
    for (const item of more) this.add(item);
    memory.add((this.size - size) * itemBytes);
    return this.size > size;
  }

  /** Returns a copy of the items, which counts towards the limits on memory and on steps. */
  toArray(): unknown[] {
    memory.add(this.size * cellBytes);
    work.add(this.size);
    return [...this];
  }

  removeIf(test: (item: unknown) => boolean): boolean {
    const { size } = this;
    const cursor = this.cursor();
    while (cursor.hasNext()) {
      const item = cursor.next();
      if (test(item)) cursor.remove();
    }
    return this.size < size;
  }

  /** Steps as a Java loop does, so a change to the collection has the effect that it has there. */
  [Symbol.iterator](): Iterator<unknown> {
    const cursor = this.cursor();
    return { next: () => (cursor.hasNext() ? { value: cursor.next() } : { done: true, value: undefined }) };
  }

  text(): string {
    return `[${this.toArray()
      .map((item) => textOf(item))
      .join(", ")}]`;
  }
}

/** A collection that can be a Queue. */
export interface Queue extends Collection {
  /** Each returns null if there is no item. */
  peek(): unknown;
  poll(): unknown;
}

export const itemsOf = (items: Iterable<unknown> | null): Iterable<unknown> => notNull(items);
