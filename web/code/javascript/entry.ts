// Finds the functions among the learner's top-level variables.

import type { Entry } from "./program.ts";
import { type Scope, valueIn } from "./values.ts";

type Callable = (...values: unknown[]) => unknown;

/** A function with what it is called on. */
interface Found {
  name: string;
  owner: string;
  callee: Callable;
  receiver(): object;
  /** Each receiver has its own copy of the function. */
  isField?: boolean;
}

/** Returns the public functions and methods. `body` is the text that defined them. */
export function entriesIn(scope: Scope, body: string): Entry[] {
  // Exports come last, so that a function that is also exported keeps its own name.
  const names = [...Object.keys(scope).filter((name) => name !== "exports"), "exports"];
  const all = names.flatMap((name) => functionsOf(name, valueIn(scope, name)));
  const isFirst = ({ callee }: Found, i: number) => all.findIndex((other) => other.callee === callee) === i;
  return all
    .filter((found, i) => isFirst(found, i) && !found.name.startsWith("_"))
    .map(({ name, owner, callee, receiver, isField }) => ({
      name,
      owner,
      line: lineOf(callee, body),
      parameters: parametersOf(callee),
      call: (...values) => {
        const instance = receiver();
        return (isField ? Reflect.get(instance, name) : callee).apply(instance, values);
      },
    }));
}

/** Returns the functions that a top-level variable leads to: itself, or the methods of its class or object. */
function functionsOf(name: string, value: unknown): Found[] {
  const owner = name === "exports" ? "" : name;
  if (isCallable(value)) {
    if (sourceOf(value).endsWith("[native code] }")) return [];
    const make = () => Reflect.construct(value, []);
    const methods = [
      ...methodsOf(owner, value.prototype ?? {}, make),
      ...(isClass(value) ? fieldsOf(owner, make) : []),
    ];
    if (methods.length > 0 || isClass(value)) return [...methodsOf(owner, value, () => value), ...methods];
    return [{ name: owner || value.name || "solution", owner: "", callee: value, receiver: () => ({}) }];
  }
  if (typeof value !== "object" || !value || value === self) return [];
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return [];
  const members = methodsOf(owner, value, () => value).filter((member) => member.name !== "default");
  const exported: unknown = name === "exports" ? Reflect.get(value, "default") : undefined;
  return exported === value ? members : [...members, ...functionsOf(name, exported)];
}

function methodsOf(owner: string, holder: object, receiver: () => object): Found[] {
  return Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(([name, { value }]) => {
    if (!isCallable(value) || name === "constructor") return [];
    if (isClass(value)) return functionsOf(name === "default" ? "exports" : name, value);
    return [{ name, owner, callee: value, receiver }];
  });
}

/** Returns the functions that each new instance of a class has of its own, as with `canJump = (nums) => {}`. */
function fieldsOf(owner: string, make: () => object): Found[] {
  try {
    return methodsOf(owner, make(), make).map((found) => ({ ...found, isField: true }));
  } catch {
    return []; // It needs arguments, so it is a helper.
  }
}

/** Returns the line of a function. Its text holds that of its first step, so no other line has the same. */
function lineOf(callee: Callable, body: string): number {
  return body.slice(0, Math.max(body.indexOf(sourceOf(callee)), 0)).split("\n").length;
}

function parametersOf(callee: Callable): string[] {
  const [, listed = "", single = ""] = /^[^(=]*\(([^)]*)|^(\w+)/.exec(sourceOf(callee)) ?? [];
  const names = (listed || single).match(/[\w$]+/g) ?? [];
  // A wrapper such as a cache passes on whatever it is given.
  const count = listed.trim().startsWith("...") ? 1 : callee.length;
  return Array.from({ length: count }, (_, i) => names[i] ?? "");
}

const isCallable = (value: unknown): value is Callable => typeof value === "function";
const isClass = (callee: Callable) => /^class\b/.test(sourceOf(callee));
const sourceOf = (callee: Callable) => Function.prototype.toString.call(callee);
