// Finds the learner's classes and their members.

import { refuse, reject } from "./errors.ts";
import type { Import } from "./imports.ts";
import { definition, find, findAll, hasModifier, type Node } from "./tree.ts";
import type { Type } from "./types.ts";

export interface Class {
  /** It is "" for the class around members that were written without one. */
  name: string;
  /** Its name in the translation. */
  id: string;
  node: Node;
  /** Those of the whole code. */
  imports: Import[];
  outer: Class | undefined;
  /** Each of its objects belongs to one of the outer class. */
  isInner: boolean;
  variables: string[];
  supertypes: Type[];
  members: Node[];
  nested: Class[];
  fields: Field[];
}

export interface Field {
  name: string;
  id: string;
  owner: Class;
  /** The declaration of it and its neighbours, a record's component, or an enum's constant. */
  declaration: Node;
  /** The part of that with its name and its initializer. */
  declarator: Node;
  isStatic: boolean;
  isFinal: boolean;
}

export const isEnum = (owner: Class | undefined): boolean => owner?.node.kind === "EnumDeclaration";
export const isRecord = (owner: Class | undefined): boolean => owner?.node.kind === "RecordDeclaration";
export const isInterface = (owner: Class): boolean => owner.node.kind === "InterfaceDeclaration";
const canHoldInner = (owner: Class | undefined) => owner !== undefined && owner.name !== "" && !isInterface(owner);
const isClass = (node: Node) => /^(Class|Enum|Record|Interface)Declaration$/.test(node.kind);

/** Returns the class around the top level, without the last `dropped` repeated definitions, and all of those. */
export function collectClasses(members: Node[], imports: Import[], dropped: number): { top: Class; repeats: Node[] } {
  const repeats = repeatsAmong(members).sort((a, b) => b.from - a.from);
  const gone = new Set(repeats.slice(0, dropped));
  let count = 0;

  function collect(node: Node, all: Node[], outer?: Class): Class {
    const kept = all.filter((member) => !gone.has(member));
    const keys = kept.map(definitionKey);
    const owner: Class = {
      name: outer ? definition(node).text : "",
      id: `class${count++}`,
      node,
      imports,
      outer,
      isInner: canHoldInner(outer) && node.kind === "ClassDeclaration" && !hasModifier(node, "static"),
      variables: typeVariables(node),
      supertypes: [],
      members: kept.filter((_, i) => !keys[i] || keys.lastIndexOf(keys[i]) === i),
      nested: [],
      fields: [],
    };
    owner.nested = owner.members.filter(isClass).map((inner) => collect(inner, membersOf(inner), owner));
    owner.fields = fieldsOf(owner);
    return owner;
  }

  const node: Node = { kind: "ClassDeclaration", text: "", line: 1, from: 0, tokens: [], children: [] };
  return { top: collect(node, members), repeats };
}

function membersOf(node: Node): Node[] {
  const body = node.children.at(-1);
  return (node.kind === "EnumDeclaration" ? find(body, "EnumBodyDeclarations") : body)?.children ?? [];
}

function repeatsAmong(members: Node[]): Node[] {
  const keys = members.map(definitionKey);
  const own = members.filter((_, i) => keys[i] && keys.indexOf(keys[i]) < i);
  return [...own, ...members.filter(isClass).flatMap((node) => repeatsAmong(membersOf(node)))];
}

/** Returns what two classes or methods have in common if one repeats the other, or "" for any other member. */
function definitionKey(node: Node): string {
  if (isClass(node)) return definition(node).text;
  if (node.kind !== "MethodDeclaration") return "";
  const types = parameterNodes(node).map((parameter) =>
    parameter.children.flatMap(({ kind, text }) => (/^(Modifiers|Definition)$/.test(kind) ? [] : [text])).join(""),
  );
  return `${definition(node).text}(${types})`.replace(/\s/g, "");
}

function fieldsOf(owner: Class): Field[] {
  const fields: Field[] = [];
  const add = (declaration: Node, declarator: Node, isStatic: boolean, isFinal: boolean) => {
    const name = definition(declarator).text;
    // Methods without a class may be several attempts, each with its own copy of a field.
    if (fields.some((field) => field.name === name)) {
      if (!owner.name) refuse(declarator, `a second field ${name}`);
      reject(declarator, `There is already a field named ${name}`);
    }
    fields.push({ name, id: `field${fields.length}`, owner, declaration, declarator, isStatic, isFinal });
  };
  for (const node of findAll(find(owner.node, "EnumBody"), "EnumConstant")) add(node, node, true, true);
  for (const node of findAll(find(owner.node, "RecordHeader"), "RecordComponent")) add(node, node, false, true);
  for (const node of owner.members) {
    const isConstant = node.kind === "ConstantDeclaration";
    for (const declarator of findAll(node, "VariableDeclarator")) {
      add(node, declarator, isConstant || hasModifier(node, "static"), isConstant || hasModifier(node, "final"));
    }
  }
  return fields;
}

export function typeVariables(node: Node): string[] {
  return findAll(find(node, "TypeParameters"), "TypeParameter").map((variable) => definition(variable).text);
}

export function parameterNodes(node: Node): Node[] {
  return (find(node, "FormalParameters") ?? find(node, "RecordHeader"))?.children ?? [];
}

/** Returns a class and those around it, the innermost first. */
export function enclosing(owner: Class | undefined): Class[] {
  return owner ? [owner, ...enclosing(owner.outer)] : [];
}

/** Returns a class and all those within it. */
export function allClasses(owner: Class): Class[] {
  return [owner, ...owner.nested.flatMap(allClasses)];
}

/** Returns the type of `this` in a class. */
export function typeOfClass(declared: Class): Type {
  const args = declared.variables.map((name) => ({ name, args: [], isVariable: true }));
  return { name: declared.name, args, declared };
}

/** Reports whether a class may have members that its own text does not show. */
export function inherits({ node }: Class): boolean {
  const interfaces = find(node, "SuperInterfaces")?.text ?? "";
  const parent = find(node, "Superclass") ?? find(node, "ExtendsInterfaces");
  return parent !== undefined || !/^(implements\s+Comparable\s*<[^,]*>)?$/.test(interfaces);
}

/** Reports whether code in a class may use a name that it or a class around it has inherited. */
export function seesInherited(owner: Class): boolean {
  return enclosing(owner).some(inherits);
}
