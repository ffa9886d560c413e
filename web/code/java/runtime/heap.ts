// PriorityQueue. It is the same binary heap as Java's, so items that tie come out in the same order.

import { contents } from "../../javascript/memory/sizes.ts";
import { work } from "../../javascript/work.ts";
import { Collection, type Cursor, type Queue } from "./collection.ts";
import { fail, notNull, refuseRun } from "./exceptions.ts";
import { type Comparator, equals, Instance, naturalOrder } from "./objects.ts";

export class Heap extends Collection implements Queue {
  readonly #order: Comparator;
  #items: unknown[] = [];
  #changes = 0;

  constructor(order: Comparator | null = null) {
    super();
    this.#order = order ?? naturalOrder;
  }

  static of(items: Collection): Heap {
    const heap = new Heap();
    heap.#items = items.toArray();
    heap.#items.forEach(notNull);
    for (let i = (heap.size >>> 1) - 1; i >= 0; i--) heap.#sink(i, heap.#items[i]);
    return heap;
  }

  get size(): number {
    return this.#items.length;
  }

  add(item: unknown): boolean {
    notNull(item);
    // Java casts even the first item to Comparable.
    const isComparable = item instanceof Instance && item.info.overrides.has("compareTo");
    if (this.#order === naturalOrder && !isComparable) naturalOrder(item, item);
    this.#changes++;
    this.#rise(this.size, item);
    return true;
  }

  peek(): unknown {
    return this.#items[0] ?? null;
  }

  poll(): unknown {
    const first = this.peek();
    if (first !== null) this.#removeAt(0);
    return first;
  }

  remove(item: unknown): boolean {
    const index = this.#items.findIndex((own) => equals(item, own));
    work.add(index < 0 ? this.size : index + 1);
    if (index >= 0) this.#removeAt(index);
    return index >= 0;
  }

  clear(): void {
    this.#changes++;
    this.#items = [];
  }

  [contents](): unknown[] {
    return this.#items;
  }

  inspect(): Iterable<unknown> {
    return this.#items;
  }

  cursor(): Cursor {
    const expected = this.#changes;
    let next = 0;
    return {
      hasNext: () => next < this.size,
      next: () => {
        if (expected !== this.#changes) fail("ConcurrentModificationException");
        next++;
        return this.#items[next - 1] ?? fail("NoSuchElementException");
      },
      remove: () => refuseRun("a removal while looping over a PriorityQueue"),
    };
  }

  #removeAt(index: number): void {
    this.#changes++;
    const last = this.#items.pop();
    if (index === this.size) return;
    this.#sink(index, last);
    if (this.#items[index] === last) this.#rise(index, last);
  }

  #rise(from: number, item: unknown): void {
    let at = from;
    while (at > 0) {
      work.add(1);
      const parent = (at - 1) >>> 1;
      if (this.#order(item, this.#items[parent]) >= 0) break;
      this.#items[at] = this.#items[parent];
      at = parent;
    }
    this.#items[at] = item;
  }

  #sink(from: number, item: unknown): void {
    const items = this.#items;
    let at = from;
    while (at < items.length >>> 1) {
      work.add(1);
      let child = 2 * at + 1;
      if (child + 1 < items.length && this.#order(items[child], items[child + 1]) > 0) child++;
      if (this.#order(item, items[child]) <= 0) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = item;
  }
}
