// What all maps share. A set is a view of a map's keys, as in Java.

import { Collection, type Cursor } from "./collection.ts";
import { fail, refuseRun } from "./exceptions.ts";
import { type Entry, equals, JavaObject } from "./objects.ts";

export abstract class Table extends JavaObject {
  size = 0;
  /** The number of changes to its keys, by which a cursor notices them. */
  changes = 0;

  abstract find(key: unknown): Entry | undefined;
  /** Adds a key that it does not have. `isComputed` is for computeIfAbsent and merge, which place it differently. */
  abstract insert(key: unknown, value: unknown, isComputed?: boolean): void;
  abstract delete(key: unknown): Entry | undefined;
  abstract clear(): void;
  /** Returns a copy of the entries, in Java's order if that is known. */
  abstract entries(): Entry[];

  /** Returns the entries for code that may depend on their order. */
  orderedEntries(): Entry[] {
    return this.entries();
  }

  /** Does what computeIfAbsent and merge do before they look for the key. */
  prepare(): void {}

  put(key: unknown, value: unknown): unknown {
    const entry = this.find(key);
    const old = entry ? entry.value : null;
    if (entry) entry.value = value;
    else this.insert(key, value);
    return old;
  }

  /** Gives a key the value that a function makes of its old one. Null removes the key. */
  compute(key: unknown, change: (old: unknown) => unknown): unknown {
    this.prepare();
    const entry = this.find(key);
    const expected = this.changes;
    const value = change(entry ? entry.value : null);
    if (expected !== this.changes) fail("ConcurrentModificationException");
    if (value === null) this.delete(key);
    else if (entry) entry.value = value;
    else this.insert(key, value, true);
    return value;
  }

  override equals(): boolean {
    return refuseRun("equals on a map");
  }

  text(): string {
    const entries = this.orderedEntries().map((entry) => entry.text());
    return `{${entries.join(", ")}}`;
  }
}

/** The keys, the values or the entries of a table. Only a set of its own can be added to. */
export class View<T extends Table = Table> extends Collection {
  constructor(
    readonly table: T,
    readonly part: "key" | "value" | "entry" = "key",
    readonly isOwn = true,
  ) {
    super();
  }

  get size(): number {
    return this.table.size;
  }

  add(item: unknown): boolean {
    if (!this.isOwn) fail("UnsupportedOperationException");
    return this.table.put(item, true) === null;
  }

  override contains(item: unknown): boolean {
    return this.part === "key" ? this.table.find(item) !== undefined : super.contains(item);
  }

  remove(item: unknown): boolean {
    if (this.part === "key") return this.table.delete(item) !== undefined;
    const found = this.table.orderedEntries().find((entry) => equals(item, this.#pick(entry)));
    return found !== undefined && this.table.delete(found.key) !== undefined;
  }

  clear(): void {
    this.table.clear();
  }

  inspect(): Iterable<unknown> {
    return this.table.entries().map((entry) => this.#pick(entry));
  }

  cursor(): Cursor {
    const { table } = this;
    const entries = table.orderedEntries();
    let expected = table.changes;
    let next = 0;
    let current: Entry | undefined;
    const check = () => {
      if (expected !== table.changes) fail("ConcurrentModificationException");
    };
    return {
      hasNext: () => next < entries.length,
      next: () => {
        check();
        current = entries[next] ?? fail("NoSuchElementException");
        next++;
        return this.#pick(current);
      },
      remove: () => {
        if (!current) fail("IllegalStateException");
        check();
        table.delete(current.key);
        current = undefined;
        expected = table.changes;
      },
    };
  }

  override equals(other: unknown): boolean {
    if (this.part === "value" || !(other instanceof View) || other.part === "value") return this === other;
    return other.size === this.size && [...other.inspect()].every((item) => this.contains(item));
  }

  #pick(entry: Entry): unknown {
    return this.part === "entry" ? entry : entry[this.part];
  }
}
