// Translates the calls of methods and constructors. An object comes last among a translated method's arguments,
// because Java finds it to be null only after it has evaluated the others.

import { type Body, callAt, type Value } from "./body.ts";
import {
  type Class,
  enclosing,
  inherits,
  isEnum,
  isInterface,
  isRecord,
  parameterNodes,
  typeOfClass,
} from "./classes.ts";
import { toText } from "./convert.ts";
import { constructorsOf, fieldType, type Method, methodOf, methodsNamed, resolveType } from "./declarations.ts";
import { refuse, reject } from "./errors.ts";
import { expression } from "./expressions.ts";
import { staticSources } from "./imports.ts";
import { anonymousFunction } from "./lambdas.ts";
import { type LibraryMethod, library } from "./library/index.ts";
import { lacking } from "./library/lacking.ts";
import { type Argument, argumentsOf, argumentsText, type Candidate, type Chosen, choose } from "./overloads.ts";
import { cloneArray } from "./runtime/arrays.ts";
import { notNull } from "./runtime/exceptions.ts";
import { suggestion } from "./spelling.ts";
import { ancestors, bindingsOf } from "./subtypes.ts";
import { child, find, firstWords, hasModifier, type Node } from "./tree.ts";
import {
  arrayOf,
  type Bindings,
  cellOf,
  is,
  isPrimitive,
  named,
  objectType,
  substitute,
  type Type,
  typeText,
  unboxed,
} from "./types.ts";
import { checkAccess, checkNotHidden, qualifier, rejectUnknown, thisValue } from "./variables.ts";

/** What a method is called on: an object, or a class, which has no code. */
export interface Receiver {
  type: Type;
  code?: string;
}

/** Matches the methods that any class, or any enum, has without declaring them. */
const implicitMethod =
  /^(getClass|hashCode|toString|equals|clone|finalize|notify|notifyAll|wait|values|valueOf|ordinal|name|compareTo)$/;

export function invocation(body: Body, node: Node, expected: Type | undefined): Value {
  const name = find(node, "MethodName") ?? node;
  if (find(node, "TypeArguments") || find(node, "super")) refuse(node, firstWords(node));
  const left = child(node, 0);
  if (left === name) return plainCall(body, name, argumentsOf(body, node), expected);
  const receiver = receiverOf(body, left);
  return callOn(body, name, receiver, argumentsOf(body, node), expected);
}

export function receiverOf(body: Body, node: Node): Receiver {
  if (/^System\s*\.\s*(out|err)$/.test(node.text)) return { type: named("PrintStream"), code: "$print" };
  const type = qualifier(body, node);
  return type ? { type } : expression(body, node.kind === "TypeName" ? { ...node, kind: "Identifier" } : node);
}

function plainCall(body: Body, name: Node, args: Argument[], expected: Type | undefined): Value {
  const owner = enclosing(body.owner).find((outer) => hasMethod(outer, name.text));
  if (owner) {
    checkNotHidden(body, name, owner);
    const self = () => thisValue(body, name, owner, name.text);
    if (methodsNamed(owner, name.text).length === 0) return callOn(body, name, self(), args, expected);
    const chosen = chooseMethod(body, name, typeOfClass(owner), owner, args, expected);
    const codes = chosen.signature.isStatic ? chosen.codes : [...chosen.codes, self().code];
    return { code: callAt(name, chosen.signature.id, ...codes), type: chosen.result };
  }
  const hasIt = (from: string) => libraryMethods(named(from), name.text).some(({ signature }) => signature.isStatic);
  const source = staticSources(body.unit.imports, name.text).find(hasIt);
  if (source) return callOn(body, name, { type: named(source) }, args, expected);
  if (implicitMethod.test(name.text)) refuse(name, name.text);
  return rejectUnknown(body, name, "method");
}

function hasMethod(owner: Class, name: string): boolean {
  return methodsNamed(owner, name).length > 0 || (isRecord(owner) && owner.fields.some((field) => field.name === name));
}

export function callOn(body: Body, name: Node, receiver: Receiver, args: Argument[], expected?: Type): Value {
  const { type, code } = receiver;
  const owner = type.declared;
  if (isPrimitive(type) || is(type, "void")) reject(name, `${type.name} has no methods`);
  if (!owner) return libraryCall(body, name, receiver, args, expected);
  if (methodsNamed(owner, name.text).length === 0) return implicitCall(body, name, receiver, owner, args);
  const { signature, codes, result } = chooseMethod(body, name, type, owner, args, expected);
  if (signature.isStatic) return { code: `(${code ?? 0},${callAt(name, signature.id, ...codes)})`, type: result };
  if (!code) reject(name, `${name.text} is not static, so it needs an object`);
  const object = body.temporary();
  const call = callAt(name, signature.id, ...codes, body.call(name, notNull, object));
  return { code: `(${object}=${code},${call})`, type: result };
}

function chooseMethod(
  body: Body,
  name: Node,
  type: Type,
  owner: Class,
  args: Argument[],
  expected: Type | undefined,
): Chosen<Method> {
  const members = methodsNamed(owner, name.text);
  // The T of `static <T> Box<T> of(T item)` is not that of its class.
  const bindings = members.every((member) => hasModifier(member, "static")) ? new Map() : bindingsOf(type);
  return chooseOwn(body, name, owner, members, bindings, args, expected);
}

/** Chooses among methods or constructors of the learner's. */
export function chooseOwn(
  body: Body,
  name: Node,
  owner: Class,
  members: Node[],
  bindings: Bindings,
  args: Argument[],
  expected?: Type,
): Chosen<Method> {
  // An overload that cannot be meant may have types that are not supported.
  const mayFit = (member: Node) => {
    const parameters = parameterNodes(member);
    return parameters.length === args.length || parameters.at(-1)?.kind === "SpreadParameter";
  };
  const candidates = members.filter(mayFit).map((member) => ({ signature: methodOf(owner, member), bindings }));
  const chosen = choose(body, name, candidates, args, expected);
  if (!chosen) {
    const isOpen = inherits(owner) || args.some(({ value }) => !value || !isPlain(value.type));
    if (isOpen || name.text === "equals") refuse(name, `${name.text}(${argumentsText(args)})`);
    reject(name, `${name.text} cannot be called with (${argumentsText(args)})`);
  }
  checkAccess(body, name, owner, chosen.signature.member, name.text);
  if (find(chosen.signature.member, "Throws") && !find(body.member, "Throws")) refuse(name, "a method with throws");
  return chosen;
}

/** Reports whether all that a type can be passed as is known here. */
function isPlain(type: Type): boolean {
  const cell = cellOf(type);
  return cell ? isPrimitive(cell) : isPrimitive(unboxed(type)) || is(type, "void");
}

/** Translates the call of a method that a class has without declaring it. */
function implicitCall(body: Body, name: Node, receiver: Receiver, owner: Class, args: Argument[]): Value {
  const { type, code } = receiver;
  const component = owner.fields.find((field) => field.name === name.text && !field.isStatic);
  if (isRecord(owner) && component && code && args.length === 0) {
    const result = substitute(fieldType(component), bindingsOf(type));
    return { code: `${body.call(name, notNull, code)}.${component.id}`, type: result };
  }
  if (isEnum(owner) && name.text === "values" && !code && args.length === 0) {
    const constants = owner.fields.filter(({ declaration }) => declaration.kind === "EnumConstant");
    return { code: `[${constants.map(({ id }) => `${callAt(name, `${owner.id}_init`)}.${id}`)}]`, type: arrayOf(type) };
  }
  const isKnown = implicitMethod.test(name.text) || libraryMethods(type, name.text).length > 0;
  if (isKnown || isEnum(owner) || isInterface(owner) || inherits(owner)) return libraryCall(body, name, receiver, args);
  return reject(name, `${owner.name} has no method named ${name.text}`);
}

function libraryMethods(type: Type, name: string): Candidate<LibraryMethod>[] {
  return [...ancestors(type), objectType].flatMap((ancestor) => {
    const methods = ancestor.declared ? [] : (library.get(ancestor.name)?.methods.get(name) ?? []);
    // `LinkedList.of` does not exist: no class inherits the static methods of an interface.
    const inherited = methods.filter(({ isStatic }) => !isStatic || ancestor === type);
    return inherited.map((signature) => ({
      signature,
      bindings: signature.isStatic ? new Map() : bindingsOf(ancestor),
    }));
  });
}

function libraryCall(body: Body, name: Node, { type, code }: Receiver, given: Argument[], expected?: Type): Value {
  const cell = cellOf(type);
  if (cell && code && name.text === "clone" && given.length === 0) {
    return { code: body.call(name, cloneArray, code), type };
  }
  const candidates = libraryMethods(type, name.text);
  if (cell && candidates.length === 0) {
    reject(name, `An array has no method named ${name.text}. Its size is .length, without (), and a cell is [i]`);
  }
  const args = given.map((arg) => (takesText(type, name.text, given) ? printable(body, arg) : arg));
  const chosen = choose(body, name, candidates, args, expected);
  if (!chosen) failOnLibraryCall(name, type, args, candidates.length > 0);
  const { signature, codes, result } = chosen;
  if (signature.isStatic) return { code: `(${code ?? 0},${body.call(name, signature.run, ...codes)})`, type: result };
  if (!code) reject(name, `${name.text} is not static, so it needs an object`);
  const values = [code, ...codes];
  const [object = "", ...rest] = values.map(() => body.temporary());
  const setup = [object, ...rest].map((temporary, i) => `${temporary}=${values[i]}`);
  return {
    code: `(${setup},${body.call(name, signature.run, body.call(name, notNull, object), ...rest)})`,
    type: result,
  };
}

/** Ends the translation at a call that no method of our library takes. Java's own may have one that does. */
function failOnLibraryCall(name: Node, type: Type, args: Argument[], isNameKnown: boolean): never {
  const owners = [...ancestors(type), objectType].filter(({ declared }) => !declared).map((owner) => owner.name);
  const lacked = owners.flatMap((owner) => lacking.get(owner) ?? []);
  const names = [...owners.flatMap((owner) => [...(library.get(owner)?.methods.keys() ?? [])]), ...lacked];
  const isComplete = !type.declared && lacking.has(type.name) && !lacked.includes(name.text);
  // No class has both `length` and `Length`.
  const hasOtherCapitals = names.some(
    (other) => other !== name.text && other.toLowerCase() === name.text.toLowerCase(),
  );
  if (!isNameKnown && (isComplete || (hasOtherCapitals && !type.declared))) {
    reject(name, `${type.name} has no method named ${name.text}${suggestion(name.text, names)}`);
  }
  if (isComplete && args.every(({ value }) => value && isPlain(value.type))) {
    reject(name, `${name.text} cannot be called with (${argumentsText(args)})`);
  }
  refuse(name, `${typeText({ ...type, args: cellOf(type) ? type.args : [] })}.${name.text}(${argumentsText(args)})`);
}

/** Reports whether a method turns its one argument into text, whatever its type. */
function takesText(type: Type, name: string, args: Argument[]): boolean {
  return (
    args.length === 1 &&
    /^(PrintStream\.print(ln)?|StringBuilder\.append|String\.valueOf)$/.test(`${type.name}.${name}`)
  );
}

function printable(body: Body, { node, value }: Argument): Argument {
  if (!value || is(value.type, "null") || cellOf(value.type)?.name === "char")
    refuse(node, `${firstWords(node)} as text`);
  return { node, value: toText(body, node, value) };
}

export function creation(body: Body, node: Node, expected: Type | undefined): Value {
  if (node.tokens[0]?.kind !== "new") refuse(node, firstWords(node));
  const written = child(node, 0);
  const isDiamond = written.kind === "GenericType" && child(written, 1).children.length === 0;
  const type = resolveType(isDiamond ? child(written, 0) : written, body);
  if (find(node, "ClassBody")) return anonymousFunction(body, node, isDiamond ? expected : type);
  const bindings = isDiamond ? new Map() : bindingsOf(type);
  const name = { ...written, text: type.name };
  const args = argumentsOf(body, node);
  const owner = type.declared;
  if (!owner) {
    const { isAbstract, methods } = library.get(type.name) ?? {};
    if (isAbstract) reject(node, `${type.name} is an interface, so new needs a class that implements it`);
    const candidates = (methods?.get("new") ?? []).map((signature) => ({ signature, bindings }));
    const chosen = choose(body, node, candidates, args, expected);
    if (!chosen) refuse(node, `new ${type.name}(${argumentsText(args)})`);
    return { code: body.call(node, chosen.signature.run, ...chosen.codes), type: isDiamond ? chosen.result : type };
  }
  if (isEnum(owner) || isInterface(owner) || hasModifier(owner.node, "abstract")) {
    reject(node, `new cannot make an object of ${owner.name}`);
  }
  const { signature, codes, result } = chooseOwn(body, name, owner, constructorsOf(owner), bindings, args, expected);
  if (owner.isInner && !enclosing(body.owner).some((outer) => outer === owner.outer)) refuse(node, firstWords(node));
  const outer = owner.isInner && owner.outer ? thisValue(body, node, owner.outer, owner.name).code : "null";
  const code = callAt(node, signature.id, ...codes, callAt(node, `${owner.id}_new`, outer));
  return { code, type: isDiamond ? result : type };
}
