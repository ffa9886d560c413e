// Translates a class: its methods, its constructors, and what initialises it and its objects.
//
// For a class with the id C, the translation has its ClassInfo C, the function C_init, which returns its static
// fields, the function C_new, which returns an object that is still to be constructed, and a function for each member.

import { depthCode } from "../javascript/depth.ts";
import { Body, callAt, declareTemporaries, newFrame, type Unit } from "./body.ts";
import { chooseOwn } from "./calls.ts";
import {
  type Class,
  enclosing,
  type Field,
  inherits,
  isEnum,
  isInterface,
  isRecord,
  parameterNodes,
  typeOfClass,
} from "./classes.ts";
import { toObject } from "./convert.ts";
import {
  constructorsOf,
  fieldType,
  methodId,
  methodOf,
  methodsNamed,
  parameterName,
  resolveType,
  typeNode,
} from "./declarations.ts";
import { refuse, reject } from "./errors.ts";
import { expressionAs } from "./expressions.ts";
import { defaultValue } from "./literals.ts";
import { argumentsOf } from "./overloads.ts";
import { initialise, raise } from "./runtime/exceptions.ts";
import { Instance } from "./runtime/objects.ts";
import { functionBlock, sequence } from "./statements.ts";
import { bindingsOf } from "./subtypes.ts";
import { traceCall, typedField } from "./tracing.ts";
import { child, contains, definition, find, findAll, firstWords, hasModifier, type Node } from "./tree.ts";
import { named, voidType } from "./types.ts";
import { initializerOf } from "./variables.ts";

/** Returns the translation of some code. If that is refused, the refusal waits until a run gets there. */
function deferRefusal(unit: Unit, translate: () => string): string {
  return unit.attempt(translate, (refusal) => `{${unit.link(raise)}(${unit.link(refusal)})}`);
}

export function findSupertypes(owner: Class): void {
  if (isEnum(owner)) owner.supertypes = [named("Enum", typeOfClass(owner))];
  const written = find(find(owner.node, "SuperInterfaces"), "InterfaceTypeList");
  if (!written || inherits(owner)) return;
  owner.supertypes.push(resolveType(child(written, 0), { owner, member: owner.node }));
  if (methodsNamed(owner, "compareTo").length === 0) reject(owner.node, `${owner.name} needs a method compareTo`);
}

export function translateClass(unit: Unit, owner: Class): string {
  const { id } = owner;
  const define = (name: string, translate: () => string) => {
    const code = deferRefusal(unit, translate);
    return `function ${name}${code.startsWith("{") ? "()" : ""}${code}`;
  };
  const methods = owner.members.filter(({ kind }) => kind === "MethodDeclaration");
  return [
    `const ${id}=${classInfo(unit, owner)};`,
    define(`${id}_init`, () => staticInitializer(unit, owner)),
    define(`${id}_new`, () => allocator(unit, owner)),
    define(`${id}_fields`, () => `(self){${initializers(unit, owner, false)}}`),
    ...constructorsOf(owner).map((member) => define(methodId({ owner, member }), () => construct(unit, owner, member))),
    ...methods.map((member) => define(methodId({ owner, member }), () => method(unit, owner, member))),
  ].join("");
}

function newBody(unit: Unit, owner: Class, member: Node, isStatic: boolean): Body {
  return new Body(unit, owner, member, isStatic, newFrame("initializer", voidType));
}

/** Returns the code of what the runtime knows of a class. */
function classInfo(unit: Unit, owner: Class): string {
  const body = newBody(unit, owner, owner.node, false);
  const fields = owner.fields.filter(({ isStatic }) => !isStatic);
  const entries = fields.flatMap((field) =>
    typedField(body, "self", field).map((shown) => {
      const code = isRecord(owner) ? toObject(body, { code: `self.${field.id}`, type: fieldType(field) }).code : shown;
      return `[${unit.link(field.name)},${code}]`;
    }),
  );
  const overrides = Object.entries({ toString: /^$/, hashCode: /^$/, equals: /\bObject\b/, compareTo: /./ }).flatMap(
    ([name, parameters]) => {
      const member = methodsNamed(owner, name).find((node) =>
        parameters.test(`${parameterNodes(node).map((p) => p.text)}`),
      );
      const applies = member && (name !== "compareTo" || find(owner.node, "SuperInterfaces"));
      return applies ? [`["${name}",${methodId({ owner, member })}]`] : [];
    },
  );
  const path = enclosing(owner)
    .slice(0, -1)
    .map(({ name }) => name);
  const facts = unit.link({ name: owner.name, path: path.reverse().join("$"), isRecord: isRecord(owner) });
  return `{...${facts},overrides:new Map([${overrides}]),fields:self=>[${entries}]}`;
}

/** Returns the code that gives fields the values that they have before their initializers. */
function defaults(unit: Unit, holder: string, fields: Field[]): string {
  const codes = fields.map(({ id, declaration, declarator }) => {
    const isPlain = declaration.kind !== "EnumConstant" && !find(declarator, "Dimension");
    const value = isPlain ? defaultValue(named(typeNode(declaration).text)) : null;
    return `${holder}.${id}=${unit.link(value)};`;
  });
  return codes.join("");
}

function staticInitializer(unit: Unit, owner: Class): string {
  const statics = `${owner.id}.statics`;
  const fields = owner.fields.filter(({ isStatic }) => isStatic);
  const constants = findAll(find(owner.node, "EnumBody"), "EnumConstant").map((node, ordinal) => {
    if (node.children.length > 1 || constructorsOf(owner)[0] !== owner.node) refuse(node, "an enum with a constructor");
    const instance = `${methodId({ owner, member: owner.node })}(${owner.id}_new(null))`;
    const facts = unit.link({ name: definition(node).text, ordinal });
    return `${statics}.${fields[ordinal]?.id}=Object.assign(${instance},${facts});`;
  });
  const code = defaults(unit, statics, fields) + constants.join("") + initializers(unit, owner, true);
  return `(){return ${statics}??${unit.link(initialise)}(${owner.id},()=>{${code}})}`;
}

function allocator(unit: Unit, owner: Class): string {
  const unusual = find(owner.node, "Superclass") ?? owner.members.find(({ kind }) => kind.startsWith("Compact"));
  if (unusual) refuse(unusual, firstWords(unusual));
  const fields = defaults(
    unit,
    "self",
    owner.fields.filter(({ isStatic }) => !isStatic),
  );
  return `(outer){${owner.id}_init();const self=new ${unit.link(Instance)}(${owner.id},outer);${fields}return self}`;
}

/** Returns the code of the initializers of fields, and of the blocks between them. */
function initializers(unit: Unit, owner: Class, isStatic: boolean): string {
  const codes = owner.members.map((member) => {
    if (member.kind !== (isStatic ? "StaticInitializer" : "Block")) {
      const fields = owner.fields.filter((field) => field.declaration === member && field.isStatic === isStatic);
      return fields.map((field) => fieldInitializer(unit, field)).join("");
    }
    const body = newBody(unit, owner, member, isStatic);
    const { code } = sequence(body, [isStatic ? child(member, 0) : member]);
    return declareTemporaries(body.frame) + code;
  });
  return codes.join("");
}

function fieldInitializer(unit: Unit, field: Field): string {
  const { owner, declarator, isStatic } = field;
  const node = initializerOf(field);
  if (!node) return "";
  const body = newBody(unit, owner, declarator, isStatic);
  // No code can use a field such as a Scanner. It is left out, unless making it may change something else.
  const mayAct = (part: Node) =>
    /^(Assignment|Update)/.test(part.kind) ||
    (part.kind === "MethodInvocation" && child(part, 0).kind === "MethodName");
  if (typedField(body, "self", field).length === 0 && !contains(node, mayAct)) return "";
  const { code } = expressionAs(body, node, fieldType(field));
  return `${declareTemporaries(body.frame)}${isStatic ? `${owner.id}.statics` : "self"}.${field.id}=${code};`;
}

function declareParameters(body: Body): string[] {
  const { parameters } = methodOf(body.owner, body.member);
  return parameterNodes(body.member).map(
    (node, i) => body.declareGiven(parameterName(node), parameters[i] ?? voidType, hasModifier(node, "final")).id,
  );
}

function construct(unit: Unit, owner: Class, member: Node): string {
  const body = newBody(unit, owner, member, false);
  const names = declareParameters(body);
  if (member === owner.node) {
    const components = owner.fields.filter(({ declaration }) => declaration.kind === "RecordComponent");
    const stores = components.map(({ id }, i) => `self.${id}=${names[i]};`).join("");
    return `(${[...names, "self"]}){${owner.id}_fields(self);${stores}return self}`;
  }
  const name = definition(member);
  if (owner.name && name.text !== owner.name) reject(name, `The method ${name.text} needs a return type`);
  const statements = [...child(member, -1).children];
  const first = statements[0]?.kind === "ExplicitConstructorInvocation" ? statements.shift() : undefined;
  let start = `${owner.id}_fields(self)`;
  if (first && find(first, "this")) {
    const bindings = bindingsOf(typeOfClass(owner));
    const { signature, codes } = chooseOwn(
      body,
      name,
      owner,
      constructorsOf(owner),
      bindings,
      argumentsOf(body, first),
    );
    start = callAt(first, signature.id, ...codes, "self");
  } else if (isRecord(owner) || !owner.name || (first && child(first, -1).children.length > 0)) {
    refuse(member, firstWords(member));
  }
  const { code } = sequence(body, statements);
  const step = callAt(name, "$step", `${name.line}`);
  return `(${[...names, "self"]}){${declareTemporaries(body.frame)}${step};${start};${code}return self}`;
}

function method(unit: Unit, owner: Class, member: Node): string {
  const { result, isStatic } = methodOf(owner, member);
  const name = definition(member);
  const block = find(member, "Block");
  const mayLackBody = isInterface(owner) || hasModifier(member, "abstract") || hasModifier(member, "native");
  if (!block && !mayLackBody) reject(name, `The method ${name.text} has no body`);
  if (!block) refuse(name, `${name.text}, which has no body`);
  const body = new Body(unit, owner, member, isStatic, newFrame("method", result, unit.isTraced));
  const names = declareParameters(body);
  const enter = unit.isTraced ? traceCall(body, name, body.locals) : "";
  const code = functionBlock(body, block);
  const start = `${isStatic ? `${owner.id}_init();` : ""}${callAt(name, "$step", `${name.line}`)};`;
  const rest = unit.isTraced ? `${enter}try{${code}}finally{$trace.leave()}` : code;
  const parameters = isStatic ? names : [...names, "self"];
  const [open, close] = depthCode(member.from, parameters);
  return `(${parameters}){${declareTemporaries(body.frame)}${start}${open}${rest}${close}}`;
}
