// Runs a learner's Python in Pyodide. The commands and replies are those of docs/runners.md.

import count from "./count.py";
import entry from "./entry.py";
import environment from "./environment.py";
import faults from "./faults.py";
import load from "./load.py";
import positions from "./positions.py";
import { loadPyodide } from "./pyodide.mjs";
import record from "./record.py";
import runner from "./runner.py";
import source from "./source.py";
import tracing from "./tracing.py";
import values from "./values.py";

const modules = { count, entry, environment, faults, load, positions, record, runner, source, tracing, values };
const moduleFolder = "/runner";
const maxHeapBytes = 768 * 2 ** 20;
const wasmPageBytes = 2 ** 16;
const forbidden = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts Worker caches
  indexedDB BroadcastChannel navigator FontFace fonts Notification postMessage close`.split(/\s+/);

const post: (reply: unknown) => void = self.postMessage.bind(self);

/** Makes endless allocation a MemoryError long before it endangers the tab. */
function capHeap(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * wasmPageBytes > maxHeapBytes) throw new RangeError("The heap is full.");
    return grow.call(this, pages);
  };
}

/** Removes the means to reach the network, storage and the page, since a host may send no policy. */
function isolate(): void {
  for (let scope: object | null = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of forbidden) Reflect.deleteProperty(scope, name);
  }
}

/** Starts Python, and returns the function that carries out a command. */
async function start(): Promise<(command: string) => void> {
  capHeap();
  const silent = () => {};
  const pyodide = await loadPyodide({ jsglobals: Object.create(null), stdout: silent, stderr: silent });
  pyodide.FS.mkdirTree(moduleFolder);
  for (const [name, text] of Object.entries(modules)) pyodide.FS.writeFile(`${moduleFolder}/${name}.py`, text);
  pyodide.runPython(`import sys; sys.path.insert(0, "${moduleFolder}")`);
  const python = pyodide.pyimport("runner").Runner(
    (reply: string) => post(JSON.parse(reply)),
    (value: string, steps: number) => post({ type: "answers", values: [value], steps: [steps], millis: [] }),
  );
  pyodide.unregisterJsModule("js");
  pyodide.unregisterJsModule("pyodide_js");
  isolate();
  return (command) => python.handle(command);
}

function postFault(kind: "dead" | "download", error: unknown): void {
  post({ type: "fault", fault: { kind, message: String(error).slice(0, 300), line: 0 } });
}

const started = start();
started.then(
  () => post({ type: "ready" }),
  (error) => postFault("download", error),
);

self.addEventListener("message", async ({ data }: MessageEvent<unknown>) => {
  const handle = await started;
  try {
    handle(JSON.stringify(data));
  } catch (error) {
    // The runner catches whatever the learner's code raises, so the interpreter itself has failed.
    postFault("dead", error);
  }
});
