// Runs a learner's Python in Pyodide, by the commands of host/contract.ts.

import { failure } from "../shared/fault.ts";
import { isolate, post } from "../shared/isolate.ts";
import { checkpoint } from "./checkpoint.ts";
import { loadPyodide } from "./load.ts";
import { guardMemory } from "./memory.ts";

const modules = `charge costs count entry environment faults program record runner source tracing values
  watch`.split(/\s+/);
const moduleFolder = "/runner";
const maxHeapBytes = 768 * 2 ** 20;
const wasmPageBytes = 2 ** 16;

/** Makes endless allocation a MemoryError long before it endangers the tab. */
function capHeap(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * wasmPageBytes > maxHeapBytes) throw new RangeError("The heap is full.");
    return grow.call(this, pages);
  };
}

/** Starts Python, and returns the function that carries out a command. */
async function start(): Promise<(command: string) => void> {
  capHeap();
  const silent = () => {};
  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0" }, // A set of strings has the same order in every visit.
    jsglobals: Object.create(null),
    stdout: silent,
    stderr: silent,
  });
  pyodide.FS.mkdirTree(moduleFolder);
  for (const name of modules) {
    // esbuild bundles the text of every file that fits this pattern.
    const file: { default: string } = await import(`./${name}.py`, { with: { type: "text" } });
    pyodide.FS.writeFile(`${moduleFolder}/${name}.py`, file.default);
  }
  pyodide.runPython(`import sys; sys.path.insert(0, "${moduleFolder}")`);
  const python = pyodide.pyimport("runner").Runner((reply: string) => post(JSON.parse(reply)));
  pyodide.unregisterJsModule("js");
  pyodide.unregisterJsModule("pyodide_js");
  isolate();
  guardMemory(pyodide);
  const handle = python.handle.copy();
  const restore = checkpoint(pyodide);
  return (command) => {
    if (JSON.parse(command).op === "load") restore();
    handle(command);
  };
}

const started = start();
started.then(
  () => post({ type: "ready" }),
  (error) => post(failure("start", error)),
);

self.addEventListener("message", async ({ data }: MessageEvent<string>) => {
  const handle = await started;
  try {
    handle(data);
  } catch (error) {
    // The runner catches whatever the learner's code raises, so the interpreter itself has failed.
    post(failure("dead", error));
  }
});
