// Checks what the heads of a class and of its members say. No run depends on that, but a compiler looks at it.

import type { Unit } from "./body.ts";
import { type Class, type Field, inherits, isInterface, parameterNodes } from "./classes.ts";
import { constructorsOf, fieldType } from "./declarations.ts";
import { refuse, reject } from "./errors.ts";
import { definition, find, firstWords, hasModifier, type Node } from "./tree.ts";
import { initializerOf } from "./variables.ts";

const access = ["public", "protected", "private"];

/** The modifiers that each kind of declaration may have without further conditions. */
const plainModifiers: Record<string, string[]> = {
  MethodDeclaration: [...access, "static", "final", "synchronized"],
  FieldDeclaration: [...access, "static", "final"],
  ConstructorDeclaration: access,
  ClassDeclaration: [...access, "static", "final"],
  EnumDeclaration: [...access, "static"],
  RecordDeclaration: [...access, "static", "final"],
  FormalParameter: ["final"],
};

export function checkHeads(unit: Unit, owner: Class): void {
  unit.verify(() => {
    if (inherits(owner) || isInterface(owner)) refuse(owner.node, firstWords(owner.node));
  });
  for (const member of owner.members) {
    for (const node of [member, ...parameterNodes(member)]) unit.verify(() => checkModifiers(owner, node));
    const thrown = find(member, "Throws");
    unit.verify(() => thrown && !/^throws\s+Exception$/.test(thrown.text) && refuse(thrown, thrown.text));
  }
  for (const field of owner.fields) {
    unit.verify(() => fieldType(field));
    const isBlank = field.isFinal && field.declaration.kind === "FieldDeclaration" && !initializerOf(field);
    if (isBlank && !isPlainlySet(field)) unit.verify(() => refuse(field.declarator, `the final field ${field.name}`));
  }
}

/** Reports whether each constructor sets a field once, in a statement of its own such as `this.at = at;`. */
function isPlainlySet({ owner, name, isStatic }: Field): boolean {
  const setsIt = ({ text }: Node) => [`this.${name}`, name].includes(text.split("=")[0]?.trim() ?? "");
  const setsItOnce = (member: Node) => find(member, "ConstructorBody")?.children.filter(setsIt).length === 1;
  return !isStatic && constructorsOf(owner).every(setsItOnce);
}

function checkModifiers(owner: Class, node: Node): void {
  const modifiers = find(node, "Modifiers")?.tokens ?? [];
  const words = modifiers.filter(({ kind }) => !kind.endsWith("Annotation"));
  const groups = words.map(({ text }) => (access.includes(text) ? "access" : text));
  const repeated = words.find((_, i) => groups.indexOf(groups[i] ?? "") < i);
  if (repeated) reject(repeated, `The word ${repeated.text} is one too many here`);
  const unusual = modifiers.find((modifier) => !isPlain(owner, node, modifier));
  if (unusual) refuse(unusual, firstWords(unusual));
}

function isPlain(owner: Class, node: Node, { text }: Node): boolean {
  if (text.startsWith("@SuppressWarnings(")) return true;
  // Only a class within another can be static or private. Beside a method without a class, it was in one.
  const isOutermost = !owner.name && owner.members.every(({ kind }) => kind !== "MethodDeclaration");
  if (isOutermost && /^(static|private|protected)$/.test(text)) return false;
  if (text !== "@Override") return plainModifiers[node.kind]?.includes(text) ?? false;
  const overrides =
    owner.supertypes.length > 0 ? /^(toString|hashCode|equals|compareTo)$/ : /^(toString|hashCode|equals)$/;
  return node.kind === "MethodDeclaration" && overrides.test(definition(node).text) && hasModifier(node, "public");
}
