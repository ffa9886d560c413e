// The part of Java's library that is supported. The other files here declare it in Java's own notation.

import type { Constant } from "../body.ts";
import { arrayOf, named, type Signature, type Type } from "../types.ts";
import { arrays } from "./arrays.ts";
import { functions } from "./functions.ts";
import { lang } from "./lang.ts";
import { lists } from "./lists.ts";
import { maps } from "./maps.ts";
import { text } from "./text.ts";

/** What a method does. Unless it is static, its first argument is its object, which is never null. */
type Run = (...values: never[]) => unknown;

/** The members of a class by their signatures, in which a single capital is a type variable. */
export type Members = Record<string, Run>;
/** Classes by their heads, such as `interface List<E> extends Collection<E>`. A `function` takes a lambda. */
export type Declarations = Record<string, Members>;

export interface LibraryMethod extends Signature {
  run: Run;
}

interface LibraryClass {
  variables: string[];
  supertypes: Type[];
  isAbstract: boolean;
  /** The constructors are named `new`. */
  methods: Map<string, LibraryMethod[]>;
  /** Of a functional interface: the method that a lambda stands for. */
  sole: LibraryMethod | undefined;
}

export const library = new Map(
  Object.entries({ ...lang, ...text, ...functions, ...arrays, ...lists, ...maps }).map(readClass),
);

export const constants = new Map<string, [type: string, value: Constant]>([
  ["Integer.MAX_VALUE", ["int", 2 ** 31 - 1]],
  ["Integer.MIN_VALUE", ["int", -(2 ** 31)]],
  ["Long.MAX_VALUE", ["long", 2n ** 63n - 1n]],
  ["Long.MIN_VALUE", ["long", -(2n ** 63n)]],
  ["Short.MAX_VALUE", ["short", 32767]],
  ["Short.MIN_VALUE", ["short", -32768]],
  ["Byte.MAX_VALUE", ["byte", 127]],
  ["Byte.MIN_VALUE", ["byte", -128]],
  ["Double.MAX_VALUE", ["double", Number.MAX_VALUE]],
  ["Double.POSITIVE_INFINITY", ["double", Number.POSITIVE_INFINITY]],
  ["Double.NEGATIVE_INFINITY", ["double", Number.NEGATIVE_INFINITY]],
  ["Boolean.TRUE", ["Boolean", true]],
  ["Boolean.FALSE", ["Boolean", false]],
]);

/** Returns the one method of a functional interface. */
export function functionOf(type: Type): Signature | undefined {
  return type.declared ? undefined : library.get(type.name)?.sole;
}

function readClass([head, members]: [string, Members]): [string, LibraryClass] {
  const [, kind, rest = ""] = /^(interface |function )?(.*)/.exec(head) ?? [];
  const [self = named(""), ...supertypes] = readTypes(rest.replace(" extends ", ", "));
  const all = Object.entries(members).map(([signature, run]) => readMethod(self, signature, run));
  const methods = new Map<string, LibraryMethod[]>();
  for (const method of all) methods.set(method.name, [...(methods.get(method.name) ?? []), method]);
  const variables = self.args.map(({ name }) => name);
  const sole = kind === "function " ? all[0] : undefined;
  return [self.name, { variables, supertypes, isAbstract: kind !== undefined, methods, sole }];
}

function readMethod(self: Type, signature: string, run: Run): LibraryMethod {
  const [, isStatic, result, name = "", parameters = ""] = /^(static )?(.* )?(\w+)\((.*)\)$/.exec(signature) ?? [];
  return {
    name,
    parameters: readTypes(parameters.replace("...", "[]")),
    isVariadic: parameters.endsWith("..."),
    result: readTypes(result ?? "")[0] ?? self,
    isStatic: Boolean(isStatic),
    run,
  };
}

/** Reads a list of types, such as `int[], Map<K, V>`. */
function readTypes(list: string): Type[] {
  const open: Type[][] = [[]];
  for (const token of list.match(/\w+|\[\]|[<>]/g) ?? []) {
    const types = open.at(-1) ?? [];
    if (token === "<") open.push(types.at(-1)?.args ?? []);
    else if (token === ">") open.pop();
    else if (token === "[]") types.push(...types.splice(-1).map(arrayOf));
    else types.push({ ...named(token), isVariable: token.length === 1 });
  }
  return open[0] ?? [];
}
