// Reads the types that the learner has written: of variables, fields and methods.

import {
  type Class,
  enclosing,
  type Field,
  isRecord,
  parameterNodes,
  seesInherited,
  typeOfClass,
  typeVariables,
} from "./classes.ts";
import { refuse, reject } from "./errors.ts";
import { failOnClass, hasOtherImport, type Import } from "./imports.ts";
import { library } from "./library/index.ts";
import { meantName } from "./spelling.ts";
import { child, definition, find, findAll, hasModifier, type Node } from "./tree.ts";
import { arrayOf, isPrimitive, named, type Signature, type Type, voidType } from "./types.ts";

/** Where a type is written: in which class, and in which of its members. */
export interface Site {
  owner: Class;
  member: Node;
}

/** A method or a constructor of the learner's. */
export interface Method extends Signature, Site {
  id: string;
}

/** Other languages have these names for Java's primitives. */
const primitiveNames = new Map([
  ["bool", "boolean"],
  ["Bool", "boolean"],
  ["Int", "int"],
]);

export function findClass(name: string, from: Class): Class | undefined {
  return enclosing(from)
    .flatMap((owner) => owner.nested)
    .find((owner) => owner.name === name);
}

/** Returns the class that a name such as `Node`, `Solution.Node` or `java.util.List` stands for, as a raw type. */
export function classNamed(text: string, from: Class): Type | undefined {
  const path = text.replace(/\s/g, "");
  const [first = "", ...rest] = path.split(".");
  let declared = findClass(first, from);
  for (const name of rest) declared = declared?.nested.find((inner) => inner.name === name);
  if (declared) return { name: declared.name, args: [], declared };
  const name = path.replace(/^(java\.(lang|util(\.function|\.stream)?)|javafx\.util)\.|Map\.(?=Entry$)/g, "");
  return library.has(name) && !hasOtherImport(from.imports, name) ? named(name) : undefined;
}

export function resolveType(node: Node, site: Site): Type {
  switch (node.kind) {
    case "void":
      return voidType;
    case "PrimitiveType":
      return node.text === "float" ? refuse(node, "float") : named(node.text);
    case "ArrayType":
      return withDimensions(resolveType(child(node, 0), site), node);
    case "GenericType":
      return resolveGeneric(node, site);
    case "TypeName":
    case "ScopedTypeName":
      return resolveName(node, site);
    default:
      return refuse(node, node.text);
  }
}

function resolveName(node: Node, { owner, member }: Site): Type {
  const name = node.text;
  const generic = [member, ...enclosing(owner).map((outer) => outer.node)].find((n) => typeVariables(n).includes(name));
  if (generic) {
    const isPlain = findAll(find(generic, "TypeParameters"), "TypeParameter").every((v) => !find(v, "TypeBound"));
    if (!isPlain || (generic !== member && generic !== owner.node)) refuse(node, `the type variable ${name}`);
    return { name, args: [], isVariable: true };
  }
  const type = classNamed(name, owner);
  if (!type && !seesInherited(owner)) failOnType(node, owner.imports);
  // A stream can be used only once, which needs no check as long as no variable holds one.
  return type && name !== "IntStream" ? type : refuse(node, name);
}

/** Ends the translation at an unknown type. A name in capitals may be that of a library's class. */
function failOnType(node: Node, imports: Import[]): never {
  const name = node.text;
  if (!/^[a-z]\w*$/.test(name) && !primitiveNames.has(name)) failOnClass(imports, node, name);
  const meant = primitiveNames.get(name) ?? meantName(name, ["boolean", "double", ...library.keys()]);
  reject(node, `There is no type named ${name}${meant ? `, but there is ${meant}` : ""}`);
}

function resolveGeneric(node: Node, site: Site): Type {
  const raw = resolveType(child(node, 0), site);
  const args = child(node, 1).children.map((arg) => resolveType(arg, site));
  const primitive = args.find(isPrimitive);
  if (primitive) reject(node, `A type between < and > must be a class, such as Integer, and not ${primitive.name}`);
  const count = (raw.declared ?? library.get(raw.name))?.variables.length ?? 0;
  if (args.length !== count) reject(node, `${raw.name} takes ${count} between < and >, and not ${args.length}`);
  return { ...raw, args };
}

/** Adds a dimension for each pair of brackets in a node. */
export function withDimensions(type: Type, node: Node): Type {
  const dimensions = findAll(node, "Dimension");
  if (type === voidType && dimensions.length > 0) reject(node, "An array cannot hold void");
  return dimensions.reduce((cell) => arrayOf(cell), type);
}

/** Returns the node of a declaration that has its type. */
export function typeNode(declaration: Node): Node {
  const index = declaration.children.findIndex(({ kind }) => !/^(Modifiers|TypeParameters)$|Annotation$/.test(kind));
  return child(declaration, index);
}

/** Returns the type of one variable of a declaration. A parameter is its own declarator. */
export function variableType(declaration: Node, declarator: Node, site: Site): Type {
  const type = withDimensions(resolveType(typeNode(declaration), site), declarator);
  if (type === voidType) reject(declaration, "A variable cannot be void");
  return declaration.kind === "SpreadParameter" ? arrayOf(type) : type;
}

export function fieldType({ owner, declaration, declarator }: Field): Type {
  if (declaration.kind === "EnumConstant") return typeOfClass(owner);
  return variableType(declaration, declarator, { owner, member: declaration });
}

export function parameterName(parameter: Node): Node {
  return definition(find(parameter, "VariableDeclarator") ?? parameter);
}

/** Returns the method or the constructor that a member declares. A class's own node declares its implicit one. */
export function methodOf(owner: Class, member: Node): Method {
  const site = { owner, member };
  const isMethod = member.kind === "MethodDeclaration";
  const parameters = parameterNodes(member);
  return {
    ...site,
    id: methodId(site),
    name: isMethod ? definition(member).text : owner.name,
    parameters: parameters.map((parameter) => variableType(parameter, parameter, site)),
    isVariadic: parameters.at(-1)?.kind === "SpreadParameter",
    result: isMethod ? withDimensions(resolveType(typeNode(member), site), member) : typeOfClass(owner),
    isStatic: !isMethod || hasModifier(member, "static"),
  };
}

export const methodId = ({ owner, member }: Site): string => `${owner.id}_${owner.members.indexOf(member) + 1}`;

export function methodsNamed(owner: Class, name: string): Node[] {
  return owner.members.filter((node) => node.kind === "MethodDeclaration" && definition(node).text === name);
}

export function constructorsOf(owner: Class): Node[] {
  const written = owner.members.filter(({ kind }) => kind === "ConstructorDeclaration");
  return written.length === 0 || isRecord(owner) ? [owner.node, ...written] : written;
}
