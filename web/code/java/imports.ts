// Says what the imports of the code may bring into it.

import { refuse, reject } from "./errors.ts";
import { library } from "./library/index.ts";
import { meantName } from "./spelling.ts";
import type { Node } from "./tree.ts";

export interface Import {
  /** Such as `java.util.List` or `java.util.*`. */
  path: string;
  isStatic: boolean;
  line: number;
}

/** A judge imports these packages by itself. No class in them has a name like one of our library's. */
const usualPackage = /^java\.(lang|io|math|util|util\.(concurrent|function|regex|stream))$/;

function split({ path }: Import): [from: string, name: string] {
  const dot = path.lastIndexOf(".");
  return [path.slice(0, Math.max(dot, 0)), path.slice(dot + 1)];
}

/** Ends the translation at an import that is misspelt, or that is not known to exist. */
export function checkImport(line: Import): void {
  const [from, name] = split(line);
  if (/^java\.(Util|utils|Utils)\b/.test(line.path))
    reject(line, `There is no package ${from}, but there is java.util`);
  if (line.isStatic || from === "java.util.Map") {
    if (!library.has(from.replace(/^java\.(lang|util)\./, ""))) refuse(line, line.path);
    return;
  }
  if (line.path === "javafx.util.Pair" || (usualPackage.test(from) && (name === "*" || library.has(name)))) return;
  const meant = usualPackage.test(from) && meantName(name, library.keys());
  if (meant) reject(line, `There is no class named ${name}, but there is ${meant}`);
  refuse(line, line.path);
}

/** Returns the classes from which a static import may bring a name. */
export function staticSources(imports: Import[], name: string): string[] {
  const bringing = imports.filter((line) => line.isStatic && [name, "*"].includes(split(line)[1]));
  return bringing.map((line) => split(line)[0].replace(/.*\./, ""));
}

/** Ends the translation at a class that is neither the learner's nor in our library. */
export function failOnClass(imports: Import[], place: Node, name: string): never {
  const mayBeImported = imports.some((line) => {
    const [from, imported] = split(line);
    return imported === name || (imported === "*" && !usualPackage.test(from));
  });
  const meant = meantName(name, library.keys());
  if (meant && meant !== name && !mayBeImported)
    reject(place, `There is no class named ${name}, but there is ${meant}`);
  refuse(place, place.text);
}

/** Reports whether a name of our library's stands for another class, as after `import java.awt.List`. */
export function hasOtherImport(imports: Import[], name: string): boolean {
  return imports.some((line) => split(line)[1] === name && !/^(java\.(lang|util)|javafx\.util)\./.test(line.path));
}
