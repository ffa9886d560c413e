// Parses Java into a tree of plain nodes, whose kinds are those of @lezer/java.

import { parser } from "@lezer/java";
import { refuse, reject } from "./errors.ts";
import type { Import } from "./imports.ts";

export interface Node {
  kind: string;
  text: string;
  line: number;
  from: number;
  /** All that it holds, but for comments. */
  tokens: Node[];
  /** The same without punctuation and keywords, unless those are values, types or empty statements. */
  children: Node[];
}

/** A text is read as the inside of a class, so that it may have methods as well as classes. */
const memberParser = parser.configure({ top: "ClassContent" });
const preamble = /\b(import|package)[ \t]+(static[ \t]+)?([\p{L}\w]+(?:[ \t]*\.[ \t]*[\p{L}\w*]+)*)[ \t]*;/gu;
const identifier = /^[\p{L}\p{Nl}\p{Sc}\p{Pc}][\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{M}]*$/u;
const isBlock = /^(Block|ConstructorBody|SwitchBlock)$/;
const isChild = /^([A-Z]|(this|super|null|void|var)$)/;

/** Returns the classes and members at the top level, and the imports. */
export function parse(text: string): { members: Node[]; imports: Import[] } {
  const code = separateClosers(text);
  const cursor = memberParser.parse(mask(code)).cursor();
  let line = 1;
  let counted = 0;

  function read(): Node {
    const { name: kind, from, to } = cursor;
    if (cursor.type.isError) rejectSyntax(code, from);
    for (; counted < from; counted++) if (code[counted] === "\n") line++;
    const node: Node = { kind, text: code.slice(from, to), line, from, tokens: [], children: [] };
    if (cursor.firstChild()) {
      do {
        if (!cursor.name.endsWith("Comment")) node.tokens.push(read());
      } while (cursor.nextSibling());
      cursor.parent();
    }
    node.children = node.tokens.filter(
      (token) => isChild.test(token.kind) || (token.kind === ";" && isBlock.test(kind)),
    );
    if (/^(Identifier|Definition|TypeName)$/.test(kind) && !identifier.test(node.text)) rejectSyntax(code, from);
    return node;
  }

  const imports = [...blankTexts(code).matchAll(preamble)]
    .filter(([, word]) => word === "import")
    .map(({ 2: isStatic, 3: path = "", index }) => ({
      path: path.replace(/\s/g, ""),
      isStatic: Boolean(isStatic),
      line: lineAt(code, index),
    }));
  return { members: read().children, imports };
}

const lineAt = (code: string, index: number): number => code.slice(0, index).split("\n").length;

/** Turns each comment into spaces and each string into quotes, and moves nothing. */
function blankTexts(code: string): string {
  return code.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\n])*"|'(\\.|[^'\n])+'/g, (text) =>
    text.replace(/./g, text.startsWith("/") ? " " : '"'),
  );
}

/** Puts a space into the `>>` of `List<List<Integer>>`, which the grammar may take for a shift. */
function separateClosers(code: string): string {
  const stringOrType =
    /"(\\.|[^"\n])*"|(\b[A-Z]\w*\s*|(\b(static|public|private|protected|final|default)|[.;{}])\s*)<[\w\s,.?[\]>]+<[\w\s,.?[\]<>]*>/g;
  return code.replace(stringOrType, (text) => (/^"|<</.test(text) ? text : text.replace(/>(?=>)/g, "> ")));
}

/**
 * Hides from the grammar what it would misread, and moves nothing: imports, words that are keywords only in a module
 * declaration, and `(N) - 1` and `(a & b) - 1`, which it takes for casts.
 */
function mask(code: string): string {
  return code
    .replace(preamble, (text) => " ".repeat(text.length))
    .replace(/\b(to|with|uses|opens|exports|requires|provides|transitive)\b/g, (word) => `${word.slice(0, -1)}_`)
    .replace(/\(\s*[A-Z][\w.]*\s*\)(?=\s*[+-])/g, (text) => text.replace(/\b[A-Z]/g, "_"))
    .replace(/\([\w\s.]+(&[\w\s.]+)+\)(?=\s*[+-])/g, (text) => text.replaceAll("&", "|"));
}

/** These forms are valid in Java 21, though the grammar cannot read some or all of them. */
const beyondGrammar: [RegExp, string][] = [
  [/\bcase\b.*->|\bcase\s+[A-Z][\w.<>[\]]*(\s+\w|\s*\()|\bcase\s+null\b/, "such a case"],
  [/\binstanceof\s+(final\s+)?[\w.<>?, [\]]+[\w(]/, "a pattern after instanceof"],
  [/<[\w\s,]+\bextends\b/, "such a bound"],
  [/\b(yield|sealed|permits)\b/, "a newer keyword"],
  [/\\u[\da-fA-F]{4}|\\s|"""/, "such a string"],
];

/** Says what is wrong at an offset where the grammar could not go on. */
function rejectSyntax(code: string, offset: number): never {
  const bare = blankTexts(code);
  const at = (index: number) => ({ line: lineAt(code, index) });
  if (bare.includes("\\u")) refuse(at(bare.indexOf("\\u")), "a Unicode escape outside a string");
  const source = code.split("\n")[at(offset).line - 1] ?? "";
  for (const [form, name] of beyondGrammar) if (form.test(source)) refuse(at(offset), name);
  const foreign = /[^\s -~\p{L}\p{N}\p{M}]/u.exec(bare);
  if (foreign) reject(at(foreign.index), `The character ${foreign[0]} is not part of Java`);
  const before = bare.slice(0, offset).trimEnd();
  const next = /^\s*(\w+|\S)?/.exec(bare.slice(offset))?.[1];
  if (!next) reject(at(before.length), "The code ends too early");
  const nextPlace = at(bare.indexOf(next, offset));
  const endsStatement = nextPlace.line > at(before.length).line || next === "}";
  if (endsStatement && /([\w)\]"]|\+\+|--)$/.test(before) && next !== "{") {
    reject(at(before.length), "A ; is missing");
  }
  reject(nextPlace, `Java does not expect ${next} here`);
}

/** Returns a child that the grammar guarantees. A negative index counts from the end. */
export function child(node: Node, index: number): Node {
  return node.children.at(index) ?? refuse(node, firstWords(node));
}

export function find(node: Node | undefined, kind: string): Node | undefined {
  return node?.tokens.find((token) => token.kind === kind);
}

export function findAll(node: Node | undefined, kind: string): Node[] {
  return node?.children.filter((token) => token.kind === kind) ?? [];
}

/** Reports whether a node, or one anywhere within it, passes a test. */
export function contains(node: Node, test: (node: Node) => boolean): boolean {
  return test(node) || node.children.some((inner) => contains(inner, test));
}

export function hasModifier(node: Node, word: string): boolean {
  return find(find(node, "Modifiers"), word) !== undefined;
}

/** Returns the name that a declaration defines. */
export function definition(node: Node): Node {
  return find(node, "Definition") ?? refuse(node, firstWords(node));
}

export function withoutParentheses(node: Node): Node {
  return node.kind === "ParenthesizedExpression" ? withoutParentheses(child(node, 0)) : node;
}

/** Returns the start of a node's text, to name it in a message. */
export function firstWords(node: Node): string {
  return (node.text.split(/[{\n]/)[0] ?? "").trim().slice(0, 40);
}
