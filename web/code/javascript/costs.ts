// Says how many steps each of JavaScript's built-ins takes. Where that depends on the engine, it is the fewest.
// A built-in that calls a function of the learner's for each entry is left out, since each call is a step.

import { lengthOf } from "./memory/sizes.ts";
import { iteratorPrototype, replace, replaceConstructor, typedArrayNames, typedArrayPrototype } from "./patch.ts";
import { work } from "./work.ts";

/** Returns the steps of a call that has ended. */
type Cost = (receiver: unknown, args: unknown[], result: unknown) => number;

const ofResult: Cost = (_receiver, _args, result) => lengthOf(result);
const ofReceiver: Cost = (receiver) => lengthOf(receiver);
const ofArgument: Cost = (_receiver, [first]) => lengthOf(first);

/** Returns the place in a list that an index stands for. A negative one counts from the end. */
function placeIn(list: unknown, index: unknown): number {
  const [length, number] = [lengthOf(list), Number(index)];
  return number < 0 ? Math.max(length + number, 0) : Math.min(number, length);
}

const ofFill: Cost = (list, [, from = 0, to = lengthOf(list)]) => placeIn(list, to) - placeIn(list, from);

const ofSearch: Cost = (list, [, from = 0], found) =>
  (found === -1 ? lengthOf(list) : Number(found) + 1) - placeIn(list, from);

const ofBackwardSearch: Cost = (list, [, from = -1], found) =>
  Math.min(placeIn(list, from) + 1, lengthOf(list)) - Math.max(Number(found), 0);

const ofShift: Cost = (list) => {
  work.takeFront(lengthOf(list));
  return 0;
};

const ofSplice: Cost = (list, [start, , ...added], removed) => {
  const changed = lengthOf(removed) + added.length;
  if (added.length === lengthOf(removed)) return changed;
  if (start === 0 && added.length === 0) return changed + ofShift(list, [], removed);
  // The entries after the change have moved.
  return changed + (Number(start) < 0 ? -Number(start) : lengthOf(list) - Number(start));
};

const lists = [Array.prototype, typedArrayPrototype];

const methods: [holders: object[], names: string, cost: Cost][] = [
  [lists, "slice concat flat toReversed toSorted toSpliced with", ofResult],
  [lists, "reverse sort join unshift", ofReceiver],
  [lists, "fill", ofFill],
  [lists, "indexOf", ofSearch],
  [lists, "lastIndexOf", ofBackwardSearch],
  [[Array.prototype], "shift", ofShift],
  [[Array.prototype], "splice", ofSplice],
  [[typedArrayPrototype], "set", ofArgument],
  [[Array], "from", ofResult],
  [[iteratorPrototype], "toArray", ofResult],
  [[Set.prototype], "union intersection difference symmetricDifference", ofResult],
  [[String.prototype], "split", ofResult],
  [[Object], "keys values entries", ofResult],
  [[JSON], "stringify", ofArgument],
  [[self], "structuredClone", ofResult],
];

/** Counts the built-ins from now on, in the whole worker. */
export function countBuiltIns(): void {
  for (const [holders, names, cost] of methods) {
    for (const holder of holders) {
      replace(holder, names, (method, receiver, args) => {
        const result = method.apply(receiver, args);
        work.add(cost(receiver, args, result));
        return result;
      });
    }
  }
  for (const holder of lists) {
    replace(holder, "includes", (includes, list, args) => {
      if (Reflect.get(holder, "indexOf").apply(list, args) >= 0) return true;
      // Only `includes` finds NaN, and takes a hole for undefined.
      return (args[0] === undefined || Number.isNaN(args[0])) && includes.apply(list, args);
    });
  }
  for (const name of ["Set", "Map", ...typedArrayNames]) {
    // A view of a buffer, which `subarray` makes, copies nothing.
    replaceConstructor(self, name, ([source], make) => (source instanceof ArrayBuffer ? make() : walked(make())));
  }
}

/** Counts a list that the code's own syntax goes through, as in `[...list]`, and passes it on. */
export function walked<T>(list: T): T {
  work.add(lengthOf(list));
  return list;
}
