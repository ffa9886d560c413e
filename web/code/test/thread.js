// Gives a Node thread as much of a web worker's scope as the runners need, and starts one of them in it.

import { parentPort, workerData } from "node:worker_threads";

Object.assign(globalThis, {
  self: globalThis,
  postMessage: (reply) => parentPort.postMessage(reply),
  addEventListener: (type, listener) => type === "message" && parentPort.on(type, (data) => listener({ data })),
  Blob: class extends Array {
    constructor(parts) {
      super(...parts);
    }
  },
});
// Node cannot import a blob.
URL.createObjectURL = (parts) => `data:text/javascript,${encodeURIComponent(Array.from(parts).join(""))}`;

await import(workerData);
