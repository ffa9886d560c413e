// Gives a Node thread as much of a web worker's scope as the runners need, and starts one of them in it.

import { readFileSync, writeSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

const scripts = new Map();
const pyodide = (name) => [name, new URL(`../node_modules/pyodide/${name}`, import.meta.url).href];

Object.assign(globalThis, {
  self: globalThis,
  // Under Node, Pyodide reads its other files from the disk.
  name: JSON.stringify({ ...Object.fromEntries(["pyodide.mjs", "pyodide.asm.mjs"].map(pyodide)), ...workerData.files }),
  // Node's own fetch reads no files.
  fetch: async (url) => new Response(readFileSync(new URL(url)), { headers: { "Content-Type": "application/wasm" } }),
  postMessage: (reply) => parentPort.postMessage(reply),
  addEventListener: (type, listener) => {
    if (type === "message") parentPort.on(type, (data) => listener({ data }));
    if (type === "error") process.on("uncaughtException", () => listener(new Event(type)));
  },
  importScripts: (filename) => runInThisContext(scripts.get(filename), { filename }),
  // Node cannot read a real blob without waiting.
  Blob: class {
    constructor(parts) {
      this.text = parts.join("");
    }
  },
});
URL.createObjectURL = ({ text }) => {
  const address = `blob:test/${scripts.size}`;
  scripts.set(address, text);
  return address;
};
process.on("unhandledRejection", () => {});
console.log = (text) => writeSync(2, `${text}\n`); // Standard output is for the replies.

await import(workerData.url);
