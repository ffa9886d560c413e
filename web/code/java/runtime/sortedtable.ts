// TreeMap, as a sorted array. Only its searches count as steps, since a tree moves no entries.

import { contents } from "../../javascript/memory/sizes.ts";
import { work } from "../../javascript/work.ts";
import { notNull, refuseRun } from "./exceptions.ts";
import { type Comparator, Entry, naturalOrder } from "./objects.ts";
import { Table } from "./table.ts";

export class SortedTable extends Table {
  readonly #order: Comparator;
  #entries: Entry[] = [];

  constructor(order: Comparator | null = null) {
    super();
    this.#order = order ?? naturalOrder;
  }

  /** Returns the number of keys that are less than a key, or with `orEqual` not greater. */
  rank(key: unknown, orEqual = false): number {
    if (this.#order === naturalOrder) notNull(key);
    let [low, high] = [0, this.size];
    while (low < high) {
      work.add(1);
      const middle = (low + high) >>> 1;
      const order = this.#order(key, this.#entries[middle]?.key);
      if (order > 0 || (orEqual && order === 0)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  keyAt(index: number): unknown {
    return this.#entries[index]?.key ?? null;
  }

  find(key: unknown): Entry | undefined {
    const entry = this.#entries[this.rank(key)];
    return entry && this.#order(key, entry.key) === 0 ? entry : undefined;
  }

  insert(key: unknown, value: unknown): void {
    // With such a comparator, what is found depends on the shape of Java's tree.
    if (this.#order(key, key) !== 0) refuseRun("a comparator that contradicts itself");
    this.#entries.splice(this.rank(key), 0, new Entry(key, value));
    this.size++;
    this.changes++;
  }

  delete(key: unknown): Entry | undefined {
    if (!this.find(key)) return undefined;
    const [entry] = this.#entries.splice(this.rank(key), 1);
    this.size--;
    this.changes++;
    return entry;
  }

  clear(): void {
    this.#entries = [];
    this.size = 0;
    this.changes++;
  }

  [contents](): unknown[] {
    return this.#entries;
  }

  entries(): Entry[] {
    return [...this.#entries];
  }
}
