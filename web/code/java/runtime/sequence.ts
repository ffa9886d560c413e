// Lists, stacks and double-ended queues.

import { walked } from "../../javascript/costs.ts";
import { text } from "../../javascript/memory/operators.ts";
import { contents } from "../../javascript/memory/sizes.ts";
import { work } from "../../javascript/work.ts";
import { outOfBounds } from "./arrays.ts";
import { Collection, type Cursor, type Queue } from "./collection.ts";
import { fail, notNull, refuseRun } from "./exceptions.ts";
import { allEqual, type Comparator, equals, hashOfAll } from "./objects.ts";
import { sort } from "./sort.ts";

/** `fixed` is the list of Arrays.asList, and `frozen` that of List.of. */
type Kind = "ArrayList" | "LinkedList" | "ArrayDeque" | "Stack" | "fixed" | "frozen";

export class Sequence extends Collection implements Queue {
  /** The items are the cells from #head on, so both ends change in constant time on average. */
  #cells: unknown[];
  #head = 0;
  /** The number of changes to its structure, by which a cursor notices them. */
  #changes = 0;

  constructor(
    readonly kind: Kind,
    cells: unknown[] = [],
  ) {
    super();
    this.#cells = cells;
    if (kind === "ArrayDeque" || kind === "frozen") cells.forEach(notNull);
  }

  get size(): number {
    return this.#cells.length - this.#head;
  }

  get(index: number): unknown {
    const item = this.#at(index);
    if (this.kind === "LinkedList") this.#countWalk(index);
    return item;
  }

  #at(index: number): unknown {
    if (index < 0 || index >= this.size) this.#failIndex(index);
    return this.#cells[this.#head + index];
  }

  /** Counts the way to an index from the nearer end, which is what a linked list and a deque need. */
  #countWalk(index: number): void {
    work.add(Math.min(index, this.size - 1 - index));
  }

  /** Counts what Java does to add or remove an item at an index. */
  #countChange(index: number): void {
    if (this.#hasCheapFront()) this.#countWalk(index);
    else work.add(this.size - index);
  }

  #hasCheapFront(): boolean {
    return this.kind === "LinkedList" || this.kind === "ArrayDeque";
  }

  set(index: number, item: unknown): unknown {
    if (this.kind === "frozen") fail("UnsupportedOperationException");
    const old = this.get(index);
    this.#cells[this.#head + index] = item;
    return old;
  }

  add(item: unknown): boolean {
    this.insert(this.size, item);
    return true;
  }

  insert(index: number, item: unknown): void {
    this.#change();
    if (this.kind === "ArrayDeque") notNull(item);
    text(item); // On a JVM, each string that was built in parts is a copy.
    if (index < 0 || index > this.size) {
      if (this.kind === "Stack") refuseRun("an index beyond a Stack");
      fail("IndexOutOfBoundsException", `Index: ${index}, Size: ${this.size}`);
    }
    this.#countChange(index);
    if (index === this.size) this.#cells.push(item);
    else if (index === 0) this.#addFirst(item);
    else this.#cells.splice(this.#head + index, 0, item);
  }

  #addFirst(item: unknown): void {
    if (this.#head === 0) {
      this.#head = this.#cells.length;
      this.#cells = [...this.#cells, ...this.#cells];
    }
    this.#head--;
    this.#cells[this.#head] = item;
  }

  removeAt(index: number): unknown {
    const item = this.#drop(index);
    if (index > 0) this.#countChange(index);
    else if (!this.#hasCheapFront()) work.takeFront(this.size);
    return item;
  }

  #drop(index: number): unknown {
    this.#change();
    const item = this.#at(index);
    if (index === this.size - 1) this.#cells.pop();
    else if (index === 0) this.#head++;
    else this.#cells.splice(this.#head + index, 1);
    return item;
  }

  remove(item: unknown): boolean {
    if (this.kind === "frozen") fail("UnsupportedOperationException");
    const index = this.indexOf(item);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  override removeIf(test: (item: unknown) => boolean): boolean {
    if (this.kind === "frozen") fail("UnsupportedOperationException");
    const kept = [...this].filter((item) => !test(item));
    if (kept.length === this.size) return false;
    this.clear();
    this.#cells = kept;
    return true;
  }

  clear(): void {
    this.#change();
    this.#cells = [];
    this.#head = 0;
  }

  indexOf(item: unknown): number {
    if (this.kind === "frozen") notNull(item);
    for (let i = 0; i < this.size; i++) if (this.#holds(i, item)) return i;
    return -1;
  }

  lastIndexOf(item: unknown): number {
    for (let i = this.size - 1; i >= 0; i--) if (this.#holds(i, item)) return i;
    return -1;
  }

  #holds(index: number, item: unknown): boolean {
    work.add(1);
    return equals(item, this.#cells[this.#head + index]);
  }

  override contains(item: unknown): boolean {
    return this.indexOf(item) >= 0;
  }

  peek(index = 0): unknown {
    return this.size > 0 ? this.get(index) : null;
  }

  poll(index = 0): unknown {
    return this.size > 0 ? this.removeAt(index) : null;
  }

  sort(order: Comparator | null): void {
    if (this.kind === "frozen") fail("UnsupportedOperationException");
    for (const [i, item] of sort([...this.inspect()], order).entries()) this.#cells[this.#head + i] = item;
    if (this.kind === "ArrayList" || this.kind === "Stack") this.#changes++;
  }

  reverse(): void {
    if (this.kind === "frozen" && this.size > 1) fail("UnsupportedOperationException");
    for (const [i, item] of this.toArray().reverse().entries()) this.#cells[this.#head + i] = item;
  }

  override addAll(items: Collection | null): boolean {
    const more = notNull(items).toArray();
    if (more.length === 0) return false;
    this.#change();
    if (this.kind === "ArrayDeque") more.forEach(notNull);
    // Adding millions of items one by one, as in `q.addAll(q)`, would take seconds.
    if (more.length > this.#cells.length / 2) this.#cells = this.#cells.concat(more);
    else for (const item of more) this.#cells.push(item);
    return true;
  }

  override toArray(): unknown[] {
    return walked(this.#cells.slice(this.#head));
  }

  [contents](): unknown[] {
    return this.#cells;
  }

  *inspect(): Iterable<unknown> {
    for (let i = this.#head; i < this.#cells.length; i++) yield this.#cells[i];
  }

  cursor(): Cursor {
    let next = 0;
    let canRemove = false;
    let expected = this.#changes;
    const check = () => {
      if (expected === this.#changes) return;
      if (this.kind === "ArrayDeque") refuseRun("a loop over an ArrayDeque that changes");
      fail("ConcurrentModificationException");
    };
    return {
      hasNext: () => {
        if (this.kind === "ArrayDeque") check();
        return this.kind === "LinkedList" ? next < this.size : next !== this.size;
      },
      next: () => {
        check();
        if (next >= this.size) fail("NoSuchElementException");
        next++;
        canRemove = true;
        return this.#at(next - 1);
      },
      remove: () => {
        if (!canRemove) fail("IllegalStateException");
        check();
        next--;
        // A cursor of a linked list is at the place already.
        if (this.kind === "LinkedList") this.#drop(next);
        else this.removeAt(next);
        canRemove = false;
        expected = this.#changes;
      },
    };
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof Sequence) || [this.kind, other.kind].includes("ArrayDeque")) return this === other;
    return allEqual([...this.inspect()], [...other.inspect()]);
  }

  override hash(): number | undefined {
    return this.kind === "ArrayDeque" ? undefined : hashOfAll(this.inspect(), 1);
  }

  #change(): void {
    if (this.kind === "fixed" || this.kind === "frozen") fail("UnsupportedOperationException");
    this.#changes++;
  }

  #failIndex(index: number): never {
    if (this.kind === "frozen") refuseRun("an index beyond a list of List.of");
    if (this.kind === "LinkedList") fail("IndexOutOfBoundsException", `Index: ${index}, Size: ${this.size}`);
    if (this.kind === "Stack") fail("ArrayIndexOutOfBoundsException", `Array index out of range: ${index}`);
    outOfBounds(index, this.size, this.kind === "fixed" ? undefined : "IndexOutOfBoundsException");
  }
}
