// Turns a lack of memory into an exception in the two cases that the limit on the heap does not.

import type { PyodideAPI } from "pyodide";

const immortalCount = 5 << 28;
const maxBytes = 64 * 2 ** 20;
/** Emscripten's ENOMEM, which faults.py reports as a lack of memory. */
const noMemory = 48;

/** The parts of Emscripten's file system that make a file grow. */
interface Files {
  write(stream: Stream, buffer: unknown, offset: number, length: number, position?: number, own?: boolean): number;
  doTruncate(stream: unknown, file: File, length: number): void;
  ErrnoError: new (errno: number) => Error;
  /** It is kept here so that a checkpoint resets it together with the files. */
  addedBytes: number;
}

type File = { usedBytes?: number };
type Stream = { node: File; position: number };

export function guardMemory(pyodide: PyodideAPI): void {
  capFiles(pyodide);
  makeNullImmortal(pyodide);
}

/**
 * When `s += s` finds no memory, Python 3.14 leaves a null pointer in `s` and later frees it, which ends the
 * interpreter. In WebAssembly null is an ordinary address, so it can be given the count of an object that is never freed.
 */
function makeNullImmortal(pyodide: PyodideAPI): void {
  const { HEAPU32 }: { HEAPU32: Uint32Array } = Reflect.get(pyodide, "_module");
  HEAPU32[0] = immortalCount;
}

/** Limits the files that the code writes, which lie outside the heap. */
function capFiles(pyodide: PyodideAPI): void {
  const files = pyodide.FS as unknown as Files;
  const { write, doTruncate } = files;
  files.addedBytes = 0;

  function resize({ usedBytes }: File, size: number): void {
    if (usedBytes === undefined) return; // It is a device.
    const added = files.addedBytes + size - usedBytes;
    if (added > maxBytes) throw new files.ErrnoError(noMemory);
    files.addedBytes = added;
  }

  files.write = (stream, buffer, offset, length, position, own) => {
    resize(stream.node, Math.max((position ?? stream.position) + length, stream.node.usedBytes ?? 0));
    return write(stream, buffer, offset, length, position, own);
  };
  files.doTruncate = (stream, file, length) => {
    resize(file, length);
    doTruncate(stream, file, length);
  };
}
