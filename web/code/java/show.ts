// Writes values for a result or a trace, as Java prints them. It runs none of the learner's methods, so an array is
// shown as by Arrays.toString, and any object of the learner's as a record is.

import type { Variable } from "../host/contract.ts";
import { itemWidth, maxEntries, textWidth } from "../javascript/values.ts";
import { Collection } from "./runtime/collection.ts";
import { Box, Entry, Instance, textOf } from "./runtime/objects.ts";
import { Table, View } from "./runtime/table.ts";

export function show(value: unknown, width: number): string {
  if (width <= 0) return "…";
  const text = showStart(value, width);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

/** Returns a value as text, which may stop anywhere beyond the width. */
function showStart(value: unknown, width: number): string {
  if (value === undefined) return "";
  if (typeof value === "function") return "a lambda";
  if (typeof value === "string") return JSON.stringify(value.slice(0, width));
  if (Array.isArray(value)) return `[${join(value, width)}]`;
  if (value instanceof Collection) return `[${join(value.inspect(), width)}]`;
  if (value instanceof Table) return `{${join(value.entries(), width)}}`;
  if (value instanceof Entry) return `${show(value.key, width - 1)}=${show(value.value, width - 1)}`;
  if (!(value instanceof Instance)) return textOf(value);
  const { name, fields } = value.info;
  const parts = fields(value).map(([field, content]) => `${field}=${show(content, Math.floor(width / 2))}`);
  return value.name ?? `${name}[${parts.join(", ")}]`;
}

function join(items: Iterable<unknown>, width: number): string {
  let text = "";
  for (const item of items) {
    text += (text && ", ") + show(item, width - text.length - 1);
    if (text.length > width) break;
  }
  return text;
}

/** Returns a variable with the entries that the stage can draw. */
export function describe(name: string, value: unknown): Variable {
  const variable: Variable = { name, text: show(value, textWidth) };
  const setItems = (items: unknown[]) => {
    variable.items = items.map((item) => show(item, itemWidth)).join("\t");
  };
  const setKeys = (boxes: unknown[]) => {
    const keys = boxes.map((key) => (key instanceof Box && key.type === "Integer" ? key.value : undefined));
    if (keys.every((key) => typeof key === "number")) variable.keys = keys;
  };
  if (value instanceof Table) {
    variable.kind = "map";
    if (value.size > maxEntries) return variable;
    setKeys(value.entries().map((entry) => entry.key));
    setItems(value.entries().map((entry) => entry.value));
  } else if (value instanceof View && value.part === "key") {
    variable.kind = "set";
    if (value.size <= maxEntries) setKeys([...value.inspect()]);
  } else if (value instanceof Collection) {
    variable.kind = "list";
    if (value.size <= maxEntries) setItems([...value.inspect()]);
  } else if (Array.isArray(value)) {
    variable.kind = "list";
    if (value.length <= maxEntries) setItems(value);
  }
  return variable;
}
