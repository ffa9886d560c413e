// Java's types, and the signatures of methods.

import type { Class } from "./classes.ts";

export interface Type {
  /** That of a primitive, a class or a type variable, or `[]` for an array. */
  name: string;
  /** The type arguments, or the type of an array's cells. A raw type has none. */
  args: Type[];
  /** The class, if it is the learner's. */
  declared?: Class;
  isVariable?: boolean;
}

/** What a call needs to know of a method or a constructor. */
export interface Signature {
  name: string;
  parameters: Type[];
  /** The last parameter is an array that takes any number of arguments. */
  isVariadic: boolean;
  result: Type;
  isStatic: boolean;
}

/** The types for which type variables stand. */
export type Bindings = Map<string, Type>;

export const named = (name: string, ...args: Type[]): Type => ({ name, args });
export const arrayOf = (cell: Type): Type => named("[]", cell);
export const cellOf = (type: Type | undefined): Type | undefined => (type?.name === "[]" ? type.args[0] : undefined);

export const intType = named("int");
export const booleanType = named("boolean");
export const voidType = named("void");
export const nullType = named("null");
export const stringType = named("String");
export const objectType = named("Object");
/** A type argument that was not inferred, as in `f(new ArrayList<>())`. It matches any other. */
export const openType = named("?");

const boxNames = new Map([
  ["boolean", "Boolean"],
  ["byte", "Byte"],
  ["short", "Short"],
  ["char", "Character"],
  ["int", "Integer"],
  ["long", "Long"],
  ["double", "Double"],
]);
const primitiveNames = new Map([...boxNames].map(([primitive, box]) => [box, primitive]));
const widths = ["byte", "short", "int", "long", "double"];

/** Reports whether a type is Java's own of this name, and not a learner's class that shares it. */
export const is = (type: Type, name: string): boolean => type.name === name && !type.declared;
export const isPrimitive = (type: Type): boolean => boxNames.has(type.name);
export const isNumeric = (type: Type): boolean => isPrimitive(type) && !is(type, "boolean");
export const isIntegral = (type: Type): boolean => isNumeric(type) && !is(type, "double");

export function boxed(type: Type): Type {
  const name = boxNames.get(type.name);
  return name ? named(name) : type;
}

export function unboxed(type: Type): Type {
  const name = primitiveNames.get(type.name);
  return name && !type.declared ? named(name) : type;
}

/** Reports whether one primitive becomes another without a cast. */
export function widens(from: Type, to: Type): boolean {
  if (from.name === to.name) return true;
  const rank = widths.indexOf(is(from, "char") ? "short" : from.name);
  return rank >= 0 && rank < widths.indexOf(to.name);
}

/** Returns the type in which arithmetic on these numeric types is done. */
export function promoted(...types: Type[]): Type {
  return named(["double", "long"].find((name) => types.some((type) => is(type, name))) ?? "int");
}

export function same(a: Type, b: Type): boolean {
  if (a === openType || b === openType) return true;
  if (a.name !== b.name || a.declared !== b.declared || a.args.length !== b.args.length) return false;
  return a.args.every((arg, i) => same(arg, b.args[i] ?? arg));
}

export function substitute(type: Type, bindings: Bindings): Type {
  if (type.isVariable) return bindings.get(type.name) ?? openType;
  return type.args.length === 0 ? type : { ...type, args: type.args.map((arg) => substitute(arg, bindings)) };
}

/** Writes a type as Java does. */
export function typeText(type: Type): string {
  const args = type.args.map(typeText).join(", ");
  if (type.name === "[]") return `${args}[]`;
  return args ? `${type.name}<${args}>` : type.name;
}
