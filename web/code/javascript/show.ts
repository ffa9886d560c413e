// Writes values as a console prints them.

/** Returns a value as text, cut to a width. */
export function show(value: unknown, width: number): string {
  if (width <= 0) return "…";
  const text = showStart(value, width);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

/** Returns a value as text, which may stop anywhere beyond the width. */
function showStart(value: unknown, width: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, width));
  if (typeof value === "bigint") return BigInt.asIntN(4096, value) === value ? `${value}n` : "a huge integer";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (value instanceof Promise) return "a promise";
  if (value instanceof Map) return `Map {${join(value, showPair, width)}}`;
  if (value instanceof Set) return `Set {${join(value, show, width)}}`;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList) return `[${join(Array.prototype.values.call(value), show, width)}]`;
  return `{${join(Object.entries(value), showPair, width)}}`;
}

function showPair([key, item]: [unknown, unknown], width: number): string {
  return `${typeof key === "string" ? key : show(key, width)}: ${show(item, width)}`;
}

function join<T>(items: Iterable<T>, showItem: (item: T, width: number) => string, width: number): string {
  let text = "";
  for (const item of items) {
    text += (text && ", ") + showItem(item, width - text.length - 1);
    if (text.length > width) break;
  }
  return text;
}
