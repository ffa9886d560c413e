// Finds what a name, a field access or an array access stands for.

import { Body, type Constant, callAt, type Local, newFrame, type Value } from "./body.ts";
import { type Class, enclosing, type Field, inherits, seesInherited, typeOfClass } from "./classes.ts";
import { classNamed, fieldType } from "./declarations.ts";
import { refuse, reject } from "./errors.ts";
import { expression, expressionAs } from "./expressions.ts";
import { failOnClass, staticSources } from "./imports.ts";
import { constants } from "./library/index.ts";
import { constant } from "./literals.ts";
import { cellAt, setCell } from "./runtime/arrays.ts";
import { notNull } from "./runtime/exceptions.ts";
import { suggestion } from "./spelling.ts";
import { bindingsOf } from "./subtypes.ts";
import { traceAccess } from "./tracing.ts";
import { child, contains, find, hasModifier, type Node, withoutParentheses } from "./tree.ts";
import { cellOf, intType, is, isPrimitive, named, substitute, type Type, typeText } from "./types.ts";

/** Something that holds a value. */
export interface Variable {
  type: Type;
  /** The code of what is evaluated first, and only once: an object, or an array and an index. */
  parts: string[];
  read(parts: string[]): string;
  /** It is absent if the variable is final. */
  write?(parts: string[], value: string): string;
  constant?: Constant | undefined;
  local?: Local;
}

export function readVariable(body: Body, node: Node): Value {
  const variable = variableOf(body, node);
  checkAssigned(body, node, variable);
  if (variable.constant !== undefined) return constant(body, variable.constant, variable.type);
  return { code: variable.read(variable.parts), type: variable.type };
}

export function checkAssigned(body: Body, node: Node, { local }: Variable): void {
  if (local && !(body.assigned & local.bit)) reject(node, `${local.name} may have no value yet`);
}

/** Rejects a variable that a lambda uses and that also changes. */
export function checkCapture({ name, capturedAt, isReassigned }: Local): void {
  if (capturedAt && isReassigned) reject(capturedAt, `A lambda cannot use ${name}, because its value changes`);
}

export function variableOf(body: Body, wrapped: Node): Variable {
  const node = withoutParentheses(wrapped);
  if (node.kind === "Identifier") return nameVariable(body, node);
  if (node.kind === "FieldAccess") return memberVariable(body, node);
  if (node.kind !== "ArrayAccess") reject(node, "Only a variable can be given a value");
  const array = expression(body, child(node, 0));
  if (is(array.type, "?")) refuse(node, "a value whose type is not written");
  return {
    type: cellOf(array.type) ?? reject(node, `[ ] needs an array, and this is ${typeText(array.type)}`),
    parts: [array.code, expressionAs(body, child(node, 1), intType).code],
    read: (parts) => traceAccess(body, node, cellAt, parts),
    write: (parts, value) => traceAccess(body, node, setCell, [...parts, value]),
  };
}

function nameVariable(body: Body, node: Node): Variable {
  const name = node.text;
  const local = body.find(name);
  if (local) {
    if (local.frame !== body.frame) local.capturedAt ??= node;
    checkCapture(local);
    const write = (_: string[], value: string) => `(${local.id}=${value})`;
    return { type: local.type, parts: [], read: () => local.id, write, constant: local.constant, local };
  }
  const field = visibleField(body, name);
  if (field) {
    checkNotHidden(body, node, field.owner);
    checkDeclaredBefore(body, node, field);
    return fieldVariable(body, node, field, field.isStatic ? undefined : thisValue(body, node, field.owner, name));
  }
  const imported = staticSources(body.unit.imports, name).flatMap((owner) => libraryConstant(`${owner}.${name}`) ?? []);
  return imported[0] ?? rejectUnknown(body, node, "variable");
}

export function visibleField(body: Body, name: string): Field | undefined {
  return enclosing(body.owner)
    .flatMap((owner) => owner.fields)
    .find((field) => field.name === name);
}

/** Refuses a member of an outer class if a class between the two may inherit another of the same name. */
export function checkNotHidden(body: Body, name: Node, owner: Class): void {
  const around = enclosing(body.owner);
  if (around.slice(0, around.indexOf(owner)).some(inherits)) refuse(name, name.text);
}

/** Refuses a field that an initializer uses before its declaration. Java allows that only in some ways. */
function checkDeclaredBefore({ member, owner, isStatic }: Body, node: Node, field: Field): void {
  const isLater =
    /^(VariableDeclarator|Block|StaticInitializer)$/.test(member.kind) && member.from <= field.declarator.from;
  if (isLater && field.owner === owner && field.isStatic === isStatic)
    refuse(node, `${field.name} before its declaration`);
}

export function rejectUnknown(body: Body, node: Node, what: "variable" | "method"): never {
  const mayBeImported = staticSources(body.unit.imports, node.text).length > 0;
  if (mayBeImported || seesInherited(body.owner)) refuse(node, node.text);
  reject(node, `There is no ${what} named ${node.text} here`);
}

/** Returns the class that stands before a dot, or nothing if that is a value. */
export function qualifier(body: Body, node: Node): Type | undefined {
  if (!/^[^()[\]"]+$/.test(node.text) || !/^(Identifier|FieldAccess|TypeName|ScopedTypeName)$/.test(node.kind)) {
    return undefined;
  }
  const first = node.text.split(".")[0]?.trim() ?? "";
  if (first === "this" || body.find(first) || visibleField(body, first)) return undefined;
  const type = classNamed(node.text, body.owner);
  const isForeign = /^([A-Z]|(javax?|jdk|sun|org|com)$)/.test(first) && !classNamed(first, body.owner);
  if (type || !isForeign) return type;
  return seesInherited(body.owner) ? refuse(node, node.text) : failOnClass(body.unit.imports, node, first);
}

function memberVariable(body: Body, node: Node): Variable {
  const [left, { text: name }] = [child(node, 0), child(node, -1)];
  if (name === "this" || node.children.length > 2) refuse(node, node.text);
  const owner = qualifier(body, left);
  if (owner && !owner.declared) return libraryConstant(`${owner.name}.${name}`) ?? failOnConstant(node, owner, name);
  const object = owner ? undefined : expression(body, left);
  const type = owner ?? object?.type ?? intType;
  if (object && cellOf(type) && name === "length") {
    return { type: intType, parts: [], read: () => `${body.call(node, notNull, object.code)}.length` };
  }
  const field = type.declared?.fields.find((candidate) => candidate.name === name);
  if (!field) {
    // An object can stand for its class, as in `count.MAX_VALUE`.
    const mayBeConstant = /^[A-Z_]+$/.test(name) && !cellOf(type);
    if (type.declared ? inherits(type.declared) : is(type, "?") || mayBeConstant) refuse(node, node.text);
    const known = cellOf(type) ? ["length"] : (type.declared?.fields.map((other) => other.name) ?? []);
    reject(node, `${typeText(type)} has no field named ${name}${suggestion(name, known)}`);
  }
  checkAccess(body, node, field.owner, field.declaration, name);
  if (!object && !field.isStatic) reject(node, `${name} is not static, so it needs an object`);
  if (object && field.isStatic && !/^(this|Identifier)$/.test(left.kind)) refuse(node, node.text);
  return fieldVariable(body, node, field, field.isStatic ? undefined : object);
}

/** Ends the translation at a static field that our library lacks. One such as `Integer.MaxValue` is a slip. */
function failOnConstant(node: Node, owner: Type, name: string): never {
  const plain = (path: string) => path.replaceAll("_", "").toLowerCase();
  const meant = [...constants.keys()].find((path) => plain(path) === plain(`${owner.name}.${name}`));
  return meant ? reject(node, `There is no ${owner.name}.${name}, but there is ${meant}`) : refuse(node, node.text);
}

function libraryConstant(path: string): Variable | undefined {
  const [type, value] = constants.get(path) ?? [];
  return type ? { type: named(type), parts: [], read: () => String(value), constant: value } : undefined;
}

function fieldVariable(body: Body, node: Node, field: Field, object: Value | undefined): Variable {
  const type = object ? substitute(fieldType(field), bindingsOf(object.type)) : fieldType(field);
  const { owner, id } = field;
  // A class is initialised at its first use, which for its own code has been already.
  const statics = owner === body.owner ? `${owner.id}.statics` : callAt(node, `${owner.id}_init`);
  const holder = ([part = statics]: string[]) => (!object || part === "self" ? part : body.call(node, notNull, part));
  const variable: Variable = {
    type,
    parts: object ? [object.code] : [],
    read: (parts) => `${holder(parts)}.${id}`,
    constant: object && object.code !== "self" ? undefined : fieldConstant(body, field),
  };
  const isInitialising = body.frame.kind === "initializer" && owner === body.owner && !initializerOf(field);
  if (field.isFinal && !isInitialising) return variable;
  return { ...variable, write: (parts, value) => `(${holder(parts)}.${id}=${value})` };
}

export function initializerOf({ declarator }: Field): Node | undefined {
  return find(declarator, "AssignOp") && child(declarator, -1);
}

/** Returns the value of a final field whose initializer is a constant. */
export function fieldConstant({ unit, member, isStatic }: Body, field: Field): Constant | undefined {
  const node = initializerOf(field);
  if (!field.isFinal || !node || contains(node, ({ kind }) => /Invocation|Creation/.test(kind))) return undefined;
  // A constant is made of earlier ones, or of static ones if it is not static itself, so the search ends.
  const isLater = member.kind === "VariableDeclarator" && member.from <= field.declarator.from;
  if (isLater && (isStatic || !field.isStatic)) refuse(member, `${field.name} before its declaration`);
  const type = fieldType(field);
  if (!isPrimitive(type) && !is(type, "String")) return undefined;
  const body = new Body(unit, field.owner, field.declarator, field.isStatic, newFrame("initializer", type));
  return expressionAs(body, node, type).constant;
}

/** Returns the object of a class around the code, which `user` needs. */
export function thisValue(body: Body, node: Node, owner: Class, user: string): Value {
  const between = enclosing(body.owner).slice(0, enclosing(body.owner).indexOf(owner));
  if (!owner.name && between.length > 0) refuse(node, `${user} from outside its class`);
  if (body.isStatic || !between.every((inner) => inner.isInner)) {
    reject(node, `${user} is not static, so static code cannot use it`);
  }
  return { code: `self${".outer".repeat(between.length)}`, type: typeOfClass(owner) };
}

export function checkAccess(body: Body, node: Node, owner: Class, member: Node, name: string): void {
  const isPrivate = hasModifier(member, "private") || member.kind === "RecordComponent";
  // Classes beside methods that have no class were written inside the same one.
  const top = (inner: Class) => enclosing(inner).at(-2);
  if (isPrivate && top(body.owner) && top(owner) && top(owner) !== top(body.owner)) {
    reject(node, `${name} is private in ${owner.name}`);
  }
}
