// The sets and the maps, and Pair.

import type { Collection } from "../runtime/collection.ts";
import { fail, notNull, refuseRun } from "../runtime/exceptions.ts";
import { HashTable } from "../runtime/hashtable.ts";
import { type Comparator, type Entry, Pair } from "../runtime/objects.ts";
import { SortedTable } from "../runtime/sortedtable.ts";
import { type Table, View } from "../runtime/table.ts";
import type { Declarations, Members } from "./index.ts";

type SortedSet = View<SortedTable>;
type Combine = (a: unknown, b: unknown) => unknown;

function getOrDefault(table: Table, key: unknown, other: unknown = null): unknown {
  const entry = table.find(key);
  return entry ? entry.value : other;
}

function setOf(table: Table, items: Collection | null): View {
  const set = new View(table);
  set.addAll(items);
  return set;
}

function hashSetConstructors(isLinked: boolean): Members {
  return {
    "new()": () => new View(new HashTable(isLinked)),
    "new(int)": (capacity: number) => new View(new HashTable(isLinked, capacity)),
    "new(Collection<E>)": (items: Collection | null) =>
      setOf(new HashTable(isLinked, Math.max(Math.floor(notNull(items).size / 0.75) + 1, 16)), items),
  };
}

function hashMapConstructors(isLinked: boolean): Members {
  return {
    "new()": () => new HashTable(isLinked),
    "new(int)": (capacity: number) => new HashTable(isLinked, capacity),
  };
}

const first = (table: SortedTable) => table.keyAt(0) ?? fail("NoSuchElementException");
const last = (table: SortedTable) => table.keyAt(table.size - 1) ?? fail("NoSuchElementException");
const lower = (table: SortedTable, key: unknown) => table.keyAt(table.rank(key) - 1);
const floor = (table: SortedTable, key: unknown) => table.keyAt(table.rank(key, true) - 1);
const ceiling = (table: SortedTable, key: unknown) => table.keyAt(table.rank(key));
const higher = (table: SortedTable, key: unknown) => table.keyAt(table.rank(key, true));

function pollAt({ table }: SortedSet, index: number): unknown {
  return table.size > 0 ? table.delete(table.keyAt(index))?.key : null;
}

export const maps: Declarations = {
  "interface Set<E> extends Collection<E>": {},
  "HashSet<E> extends Set<E>": hashSetConstructors(false),
  "LinkedHashSet<E> extends HashSet<E>": hashSetConstructors(true),
  "TreeSet<E> extends Set<E>": {
    "new()": () => new View(new SortedTable()),
    "new(Comparator<E>)": (order: Comparator | null) => new View(new SortedTable(order)),
    "new(Collection<E>)": (items: Collection | null) =>
      items instanceof View && items.table instanceof SortedTable
        ? refuseRun("a copy of an ordered collection")
        : setOf(new SortedTable(), items),
    "E first()": (set: SortedSet) => first(set.table),
    "E last()": (set: SortedSet) => last(set.table),
    "E getFirst()": (set: SortedSet) => first(set.table),
    "E getLast()": (set: SortedSet) => last(set.table),
    "E removeFirst()": (set: SortedSet) => pollAt(set, 0) ?? fail("NoSuchElementException"),
    "E removeLast()": (set: SortedSet) => pollAt(set, set.size - 1) ?? fail("NoSuchElementException"),
    "E lower(E)": (set: SortedSet, key: unknown) => lower(set.table, key),
    "E floor(E)": (set: SortedSet, key: unknown) => floor(set.table, key),
    "E ceiling(E)": (set: SortedSet, key: unknown) => ceiling(set.table, key),
    "E higher(E)": (set: SortedSet, key: unknown) => higher(set.table, key),
    "E pollFirst()": (set: SortedSet) => pollAt(set, 0),
    "E pollLast()": (set: SortedSet) => pollAt(set, set.size - 1),
  },
  "interface Map<K, V>": {
    "int size()": (table: Table) => table.size,
    "boolean isEmpty()": (table: Table) => table.size === 0,
    "void clear()": (table: Table) => table.clear(),
    "V get(Object)": getOrDefault,
    "V getOrDefault(Object, V)": getOrDefault,
    "V put(K, V)": (table: Table, key: unknown, value: unknown) => table.put(key, value),
    "V putIfAbsent(K, V)": (table: Table, key: unknown, value: unknown) =>
      getOrDefault(table, key) ?? table.put(key, value),
    "V remove(Object)": (table: Table, key: unknown) => table.delete(key)?.value ?? null,
    "boolean containsKey(Object)": (table: Table, key: unknown) => table.find(key) !== undefined,
    "boolean containsValue(Object)": (table: Table, value: unknown) => new View(table, "value").contains(value),
    "V computeIfAbsent(K, Function<K, V>)": (table: Table, key: unknown, make: (key: unknown) => unknown) =>
      table.compute(key, (old) => old ?? make(key)),
    "V merge(K, V, BiFunction<V, V, V>)": (table: Table, key: unknown, value: unknown, combine: Combine) => {
      notNull(value);
      return table.compute(key, (old) => (old === null ? value : combine(old, value)));
    },
    "Set<K> keySet()": (table: Table) => new View(table, "key", false),
    "Collection<V> values()": (table: Table) => new View(table, "value", false),
    "Set<Entry<K, V>> entrySet()": (table: Table) => new View(table, "entry", false),
    "void forEach(BiConsumer<K, V>)": (table: Table, act: Combine) => {
      const { changes } = table;
      for (const { key, value } of table.orderedEntries()) {
        act(key, value);
        if (table.changes !== changes) refuseRun("forEach on a map that changes");
      }
    },
  },
  "HashMap<K, V> extends Map<K, V>": hashMapConstructors(false),
  "LinkedHashMap<K, V> extends HashMap<K, V>": hashMapConstructors(true),
  "TreeMap<K, V> extends Map<K, V>": {
    "new()": () => new SortedTable(),
    "new(Comparator<K>)": (order: Comparator | null) => new SortedTable(order),
    "K firstKey()": first,
    "K lastKey()": last,
    "K lowerKey(K)": lower,
    "K floorKey(K)": floor,
    "K ceilingKey(K)": ceiling,
    "K higherKey(K)": higher,
  },
  "interface Entry<K, V>": {
    "K getKey()": (entry: Entry) => entry.key,
    "V getValue()": (entry: Entry) => entry.value,
  },
  "Pair<K, V>": {
    "new(K, V)": (key: unknown, value: unknown) => new Pair(key, value),
    "K getKey()": (pair: Pair) => pair.key,
    "V getValue()": (pair: Pair) => pair.value,
  },
};
