// Translates the making of arrays.

import type { Body, Value } from "./body.ts";
import { resolveType, withDimensions } from "./declarations.ts";
import { reject } from "./errors.ts";
import { expressionAs } from "./expressions.ts";
import { defaultValue } from "./literals.ts";
import { newArray } from "./runtime/arrays.ts";
import { child, find, findAll, type Node } from "./tree.ts";
import { cellOf, intType, type Type } from "./types.ts";

export function arrayCreation(body: Body, node: Node): Value {
  const cell = resolveType(child(node, 0), body);
  if (cell.args.length > 0 || cell.isVariable) reject(node, `Java cannot make an array of ${child(node, 0).text}`);
  const type = withDimensions(cell, node);
  const dimensions = findAll(node, "Dimension");
  const sizes = dimensions.flatMap((dimension) => dimension.children);
  const initializer = find(node, "ArrayInitializer");
  if (sizes.length > 0 === Boolean(initializer)) reject(node, "A new array needs either a size or values in { }");
  if (initializer) return arrayInitializer(body, initializer, type);
  if (dimensions.slice(sizes.length).some(({ children }) => children.length > 0)) {
    reject(node, "The first size of a new array is missing");
  }
  const fill = sizes.length < dimensions.length ? null : defaultValue(cell);
  const codes = sizes.map((size) => expressionAs(body, size, intType).code);
  return { code: body.call(node, newArray, body.unit.link(fill), ...codes), type };
}

export function arrayInitializer(body: Body, node: Node, type: Type | undefined): Value {
  const cell = cellOf(type);
  if (!type || !cell) reject(node, "Values in { } need a variable that is an array");
  const stray = node.tokens.find(({ kind }, i) => kind === "," && node.tokens[i - 1]?.kind === ",");
  if (stray) reject(stray, "A value is missing between two commas");
  return { code: `[${node.children.map((item) => expressionAs(body, item, cell).code)}]`, type };
}
