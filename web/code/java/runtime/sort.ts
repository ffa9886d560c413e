// Sorts objects into the order that Java's TimSort gives.

import { work } from "../../javascript/work.ts";
import { refuseRun } from "./exceptions.ts";
import { type Comparator, naturalOrder } from "./objects.ts";

/** Java merges runs only from this length on. */
const shortLength = 32;

/**
 * Sorts in place. A short array gets Java's own comparisons, so even a comparator that contradicts itself gives the
 * same order. For a longer one any stable sort agrees with Java's, as long as the comparator is consistent.
 */
export function sort(items: unknown[], given: Comparator | null): unknown[] {
  const order = given ?? naturalOrder;
  work.add(items.length);
  if (items.length < shortLength) return insertionSort(items, order);
  return items.sort((a, b) => {
    const result = order(a, b);
    return Math.sign(result) === -Math.sign(order(b, a)) ? result : refuseRun("a comparator that contradicts itself");
  });
}

function insertionSort(items: unknown[], order: Comparator): unknown[] {
  if (items.length < 2) return items;
  const descends = (at: number) => order(items[at], items[at - 1]) < 0;
  const isReversed = descends(1);
  let sorted = 2;
  while (sorted < items.length && descends(sorted) === isReversed) sorted++;
  if (isReversed) items.splice(0, sorted, ...items.slice(0, sorted).reverse());
  for (; sorted < items.length; sorted++) {
    const item = items[sorted];
    let [low, high] = [0, sorted];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (order(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    items.copyWithin(low + 1, low, sorted);
    items[low] = item;
  }
  return items;
}
