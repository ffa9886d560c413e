// Describes the variables of a trace.

/** Returns a value as the worker prints it, cut to a width. */
export type Show = (value: unknown, width: number) => string;

export interface Variable {
  name: string;
  text: string;
  assigned?: boolean;
  input?: boolean;
  kind?: "list" | "set" | "map";
  keys?: number[];
  items?: string;
}

const textWidth = 60;
const itemWidth = 12;
const maxEntries = 256;

/** Returns a variable with the entries that the stage can draw. */
export function describe(name: string, value: unknown, show: Show): Variable {
  const variable: Variable = { name, text: show(value, textWidth) };
  const setItems = (items: Iterable<unknown>) => {
    variable.items = [...items].map((item) => show(item, itemWidth)).join("\t");
  };
  const setKeys = (keys: unknown[]) => {
    if (keys.every((key): key is number => Number.isSafeInteger(key))) variable.keys = keys;
  };
  if (isSequence(value)) {
    variable.kind = "list";
    if (value.length <= maxEntries) setItems(value);
  } else if (value instanceof Set || value instanceof Map) {
    variable.kind = value instanceof Set ? "set" : "map";
    if (value.size <= maxEntries) setKeys([...value.keys()]);
    if (value.size <= maxEntries && value instanceof Map) setItems(value.values());
  } else if (isPlainObject(value)) {
    variable.kind = "map";
    const keys = Object.keys(value);
    if (keys.length <= maxEntries) {
      setKeys(keys.map((key) => (/^-?\d+$/.test(key) ? Number(key) : key)));
      setItems(Object.values(value));
    }
  }
  return variable;
}

function isSequence(value: unknown): value is ArrayLike<unknown> & Iterable<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function isPlainObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
