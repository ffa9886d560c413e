// Collection, and the lists, queues and stacks.

import { newArray } from "../runtime/arrays.ts";
import type { Collection, Cursor, Queue } from "../runtime/collection.ts";
import { fail, notNull, refuseRun } from "../runtime/exceptions.ts";
import { Heap } from "../runtime/heap.ts";
import { type Comparator, naturalOrder } from "../runtime/objects.ts";
import { Sequence } from "../runtime/sequence.ts";
import { SortedTable } from "../runtime/sortedtable.ts";
import { View } from "../runtime/table.ts";
import { reversed } from "./functions.ts";
import type { Declarations, Members } from "./index.ts";

function nonEmpty<T extends Collection>(items: T, exception = "NoSuchElementException"): T {
  return items.size > 0 ? items : fail(exception);
}

const add = (items: Collection, item: unknown) => items.add(item);
const addFirst = (items: Sequence, item: unknown) => items.insert(0, item);
const peekFirst = (queue: Queue) => queue.peek();
const pollFirst = (queue: Queue) => queue.poll();
const peekLast = (items: Sequence) => items.peek(items.size - 1);
const pollLast = (items: Sequence) => items.poll(items.size - 1);
const sortList = (list: Sequence | null, order: Comparator | null = null) => notNull(list).sort(order);

function constructors(kind: Sequence["kind"]): Members {
  return {
    "new()": () => new Sequence(kind),
    "new(Collection<E>)": (items: Collection | null) => new Sequence(kind, notNull(items).toArray()),
  };
}

function newHeap(capacity: number, order: Comparator | null = null): Heap {
  return capacity < 1 ? fail("IllegalArgumentException") : new Heap(order);
}

function heapOf(items: Collection | null): Heap {
  const isOrdered = items instanceof Heap || (items instanceof View && items.table instanceof SortedTable);
  return isOrdered ? refuseRun("a copy of an ordered collection") : Heap.of(notNull(items));
}

/** Returns the first item that is greatest by an order. */
function greatest(items: Collection | null, order: Comparator | null = null, sign = 1): unknown {
  const compare = order ?? naturalOrder;
  return nonEmpty(notNull(items))
    .toArray()
    .reduce((best, item) => (sign * compare(item, best) > 0 ? item : best));
}

function swap(list: Sequence | null, i: number, j: number): void {
  const items = notNull(list);
  items.set(i, items.set(j, items.get(i)));
}

/** A Deque has these, and since Java 21 a List has them too. */
const ends: Members = {
  "void addFirst(E)": addFirst,
  "void addLast(E)": add,
  "E getFirst()": (items: Sequence) => nonEmpty(items).peek(),
  "E getLast()": (items: Sequence) => peekLast(nonEmpty(items)),
  "E removeFirst()": (items: Sequence) => nonEmpty(items).poll(),
  "E removeLast()": (items: Sequence) => pollLast(nonEmpty(items)),
};

export const lists: Declarations = {
  "interface Iterator<E>": {
    "boolean hasNext()": (cursor: Cursor) => cursor.hasNext(),
    "E next()": (cursor: Cursor) => cursor.next(),
    "void remove()": (cursor: Cursor) => cursor.remove(),
  },
  "interface Iterable<E>": {
    "Iterator<E> iterator()": (items: Collection) => items.cursor(),
    "void forEach(Consumer<E>)": (items: Collection, act: (item: unknown) => void) => {
      const { size } = items;
      for (const item of items) {
        act(item);
        if (items.size !== size) refuseRun("forEach on a collection that changes");
      }
    },
  },
  "interface Collection<E> extends Iterable<E>": {
    "int size()": (items: Collection) => items.size,
    "boolean isEmpty()": (items: Collection) => items.size === 0,
    "boolean add(E)": add,
    "boolean addAll(Collection<E>)": (items: Collection, more: Collection | null) => items.addAll(more),
    "boolean contains(Object)": (items: Collection, item: unknown) => items.contains(item),
    "boolean remove(Object)": (items: Collection, item: unknown) => items.remove(item),
    "boolean removeIf(Predicate<E>)": (items: Collection, test: (item: unknown) => boolean) => items.removeIf(test),
    "void clear()": (items: Collection) => items.clear(),
  },
  "interface List<E> extends Collection<E>": {
    ...ends,
    "E get(int)": (list: Sequence, index: number) => list.get(index),
    "E set(int, E)": (list: Sequence, index: number, item: unknown) => list.set(index, item),
    "void add(int, E)": (list: Sequence, index: number, item: unknown) => list.insert(index, item),
    "E remove(int)": (list: Sequence, index: number) => list.removeAt(index),
    "int indexOf(Object)": (list: Sequence, item: unknown) => list.indexOf(item),
    "int lastIndexOf(Object)": (list: Sequence, item: unknown) => list.lastIndexOf(item),
    "void sort(Comparator<E>)": sortList,
    "static List<T> of(T...)": (items: unknown[]) => new Sequence("frozen", [...items]),
  },
  "interface Queue<E> extends Collection<E>": {
    "boolean offer(E)": add,
    "E peek()": peekFirst,
    "E poll()": pollFirst,
    "E element()": (queue: Queue) => nonEmpty(queue).peek(),
    "E remove()": (queue: Queue) => nonEmpty(queue).poll(),
  },
  "interface Deque<E> extends Queue<E>": {
    ...ends,
    "void push(E)": addFirst,
    "boolean offerFirst(E)": (items: Sequence, item: unknown) => {
      addFirst(items, item);
      return true;
    },
    "boolean offerLast(E)": add,
    "E peekFirst()": peekFirst,
    "E peekLast()": peekLast,
    "E pollFirst()": pollFirst,
    "E pollLast()": pollLast,
    "E pop()": (items: Sequence) => nonEmpty(items).poll(),
  },
  "ArrayList<E> extends List<E>": {
    ...constructors("ArrayList"),
    "new(int)": (capacity: number) =>
      capacity < 0 ? fail("IllegalArgumentException", `Illegal Capacity: ${capacity}`) : new Sequence("ArrayList"),
  },
  "LinkedList<E> extends List<E>, Deque<E>": constructors("LinkedList"),
  "ArrayDeque<E> extends Deque<E>": { ...constructors("ArrayDeque"), "new(int)": () => new Sequence("ArrayDeque") },
  "Stack<E> extends List<E>": {
    "new()": () => new Sequence("Stack"),
    "boolean empty()": (stack: Sequence) => stack.size === 0,
    "E push(E)": (stack: Sequence, item: unknown) => {
      stack.add(item);
      return item;
    },
    "E peek()": (stack: Sequence) => peekLast(nonEmpty(stack, "EmptyStackException")),
    "E pop()": (stack: Sequence) => pollLast(nonEmpty(stack, "EmptyStackException")),
  },
  "PriorityQueue<E> extends Queue<E>": {
    "new()": () => new Heap(),
    "new(int)": newHeap,
    "new(Comparator<E>)": (order: Comparator | null) => new Heap(order),
    "new(int, Comparator<E>)": newHeap,
    "new(Collection<E>)": heapOf,
  },
  Collections: {
    "static void sort(List<T>)": (list: Sequence | null) => {
      for (const item of notNull(list)) if (Array.isArray(item)) refuseRun("a sort of arrays without a comparator");
      sortList(list);
    },
    "static void sort(List<T>, Comparator<T>)": sortList,
    "static Comparator<T> reverseOrder()": reversed,
    "static T max(Collection<T>)": greatest,
    "static T max(Collection<T>, Comparator<T>)": greatest,
    "static T min(Collection<T>)": (items: Collection | null) => greatest(items, null, -1),
    "static T min(Collection<T>, Comparator<T>)": (items: Collection, order: Comparator) => greatest(items, order, -1),
    "static void swap(List<T>, int, int)": swap,
    "static void reverse(List<T>)": (list: Sequence | null) => notNull(list).reverse(),
    "static List<T> nCopies(int, T)": (count: number, item: unknown) =>
      count < 0 || item === null ? refuseRun("such copies") : new Sequence("frozen", newArray(item, count)),
  },
};
