// Which types are kinds of which others, and what that says about type variables.

import { library } from "./library/index.ts";
import {
  type Bindings,
  boxed,
  cellOf,
  is,
  isPrimitive,
  objectType,
  openType,
  same,
  substitute,
  type Type,
  unboxed,
  widens,
} from "./types.ts";

const classOf = (type: Type) => type.declared ?? library.get(type.name);

/** Returns what the variables of a type's class stand for. Those of a raw type stand for Object. */
export function bindingsOf(type: Type): Bindings {
  return new Map(classOf(type)?.variables.map((name, i) => [name, type.args[i] ?? objectType]));
}

/** Returns a type and all its supertypes but Object, the nearest first. */
export function ancestors(type: Type): Type[] {
  const { supertypes = [], variables = [] } = classOf(type) ?? {};
  const isRaw = type.args.length < variables.length;
  const parents = supertypes.map((parent) => (isRaw ? { ...parent, args: [] } : substitute(parent, bindingsOf(type))));
  return [type, ...parents.flatMap(ancestors)];
}

/** Returns a type as one of another's class: `List<Integer>` for an `ArrayList<Integer>` and any List. */
export function viewAs(type: Type, other: Type): Type | undefined {
  return ancestors(type).find(({ name, declared }) => name === other.name && declared === other.declared);
}

/** Reports whether a value can be passed without boxing or unboxing. */
export function isSubtype(from: Type, to: Type): boolean {
  if (is(from, "void")) return false;
  if (isPrimitive(from) || isPrimitive(to)) return isPrimitive(from) && isPrimitive(to) && widens(from, to);
  if (is(from, "null") || is(to, "Object") || to === openType) return true;
  const view = viewAs(from, to);
  if (!view) return false;
  const [fromCell, toCell] = [cellOf(from), cellOf(to)];
  if (fromCell && toCell && !isPrimitive(fromCell)) return same(fromCell, toCell) || differInRawness(fromCell, toCell);
  if (toCell && toCell === openType) return false;
  return view.args.length === 0 || to.args.length === 0 || same(view, to);
}

/** `new ArrayList[n]` is how Java makes a `List<Integer>[]`. Other arrays are kept apart, as no store is checked. */
function differInRawness(from: Type, to: Type): boolean {
  return from.args.length === 0 && to.args.length > 0 && isSubtype(from, to);
}

/** Reports whether a value can be passed, with boxing or unboxing if need be. */
export function isConvertible(from: Type, to: Type): boolean {
  return isSubtype(isPrimitive(to) ? unboxed(from) : boxed(from), to);
}

/** Binds those variables of a pattern that are still free, so that it matches a type. */
export function infer(pattern: Type, type: Type, bindings: Bindings): void {
  if (is(type, "null") || type === openType) return;
  if (pattern.isVariable) {
    if (!bindings.has(pattern.name)) bindings.set(pattern.name, boxed(type));
    return;
  }
  const view = viewAs(type, pattern);
  for (const [i, arg] of pattern.args.entries()) {
    const actual = view?.args[i];
    if (actual) infer(arg, actual, bindings);
  }
}
