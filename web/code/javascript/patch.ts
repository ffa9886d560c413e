// Replaces built-ins in the whole worker.

export type Method = (this: unknown, ...args: unknown[]) => unknown;
type Around = (method: Method, receiver: unknown, args: unknown[]) => unknown;

export const typedArrayPrototype: object = Object.getPrototypeOf(Int8Array.prototype);
export const iteratorPrototype: object = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
export const typedArrayNames = Object.getOwnPropertyNames(self).filter((name) =>
  /^(Big)?(Int|Uint|Float)\d.*Array$/.test(name),
);

/** Makes each call of some methods go through `around`, as far as this engine has them. */
export function replace(holder: object, names: string, around: Around): void {
  for (const name of names.split(" ")) {
    const method: Method | undefined = Reflect.get(holder, name);
    if (method) Reflect.set(holder, name, new Proxy(method, { apply: around }));
  }
}

/** Makes each use of a constructor go through `around`, which calls `make` for the new object. */
export function replaceConstructor(
  holder: object,
  name: string,
  around: (args: unknown[], make: () => object) => object,
): void {
  const original: (new (...args: unknown[]) => object) | undefined = Reflect.get(holder, name);
  if (!original) return;
  const replaced: object = new Proxy(original, {
    construct: (_target, args, subclass) =>
      around(args, () => (subclass === replaced ? new original(...args) : Reflect.construct(original, args, subclass))),
  });
  Reflect.set(holder, name, replaced);
  // Code compares this with the global, and `slice` and `map` call it.
  original.prototype.constructor = replaced;
}
