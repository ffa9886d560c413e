// Saves the whole state of the interpreter, and puts it back, so that one check cannot affect the next.

import type { PyodideAPI } from "pyodide";

/** The parts of Pyodide's Emscripten module that hold state. */
interface Runtime {
  HEAPU8: Uint8Array;
  finalizationRegistry: { register(): void; unregister(): void };
  __hiwire_get(index: number): unknown;
  __hiwire_set(index: number, value: unknown): void;
}

type Restore = () => void;

/**
 * Returns a function that puts the interpreter back as it is now. Neither may be called while Python is running, and
 * a proxy of a Python object stays valid only if it was made before the checkpoint.
 */
export function checkpoint(pyodide: PyodideAPI): Restore {
  const runtime: Runtime = Reflect.get(pyodide, "_module");
  // A finalizer would free an object in a heap that has been replaced by then.
  runtime.finalizationRegistry = { register() {}, unregister() {} };
  const parts = [saveHeap(runtime), saveReferences(runtime), saveObjects(pyodide.FS)];
  return () => {
    for (const restore of parts) restore();
  };
}

/** Saves every Python object, and the state of the C library. The allocator forgets what the heap has grown by. */
function saveHeap(runtime: Runtime): Restore {
  const heap = runtime.HEAPU8.slice();
  return () => runtime.HEAPU8.set(heap);
}

/** Saves the table through which the heap refers to JavaScript's values. */
function saveReferences(runtime: Runtime): Restore {
  const values: unknown[] = [];
  try {
    for (;;) values.push(runtime.__hiwire_get(values.length));
  } catch {
    // Only a read beyond its end tells the table's length.
  }
  return () => {
    for (const [index, value] of values.entries()) runtime.__hiwire_set(index, value);
  };
}

/** Saves all the objects that a root leads to. Those of the file system are its files, folders and open streams. */
function saveObjects(root: object): Restore {
  const objects = new Set([root]);
  const parts: Restore[] = [];
  for (const object of objects) {
    if (object instanceof Uint8Array || object instanceof Int8Array) {
      const bytes = object.slice();
      parts.push(() => object.set(bytes));
      continue;
    }
    const properties = Object.getOwnPropertyDescriptors(object);
    parts.push(() => {
      for (const key of Object.keys(object)) if (!Object.hasOwn(properties, key)) Reflect.deleteProperty(object, key);
      Object.defineProperties(object, properties);
    });
    for (const { value } of Object.values(properties)) if (typeof value === "object" && value) objects.add(value);
  }
  return () => {
    for (const restore of parts) restore();
  };
}
