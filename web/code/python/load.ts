// Loads Pyodide from the files that the host gave the worker.

import type { PyodideAPI, PyodideConfig } from "pyodide";
import { failure } from "../shared/fault.ts";
import { fileURL } from "../shared/files.ts";
import { post } from "../shared/isolate.ts";

type Loader = typeof import("pyodide");
type Runtime = { default: PyodideConfig["createPyodideModule"] };

export async function loadPyodide(config: PyodideConfig): Promise<PyodideAPI> {
  redirectFetch();
  watchCompiling();
  const [loader, runtime]: [Loader, Runtime] = await Promise.all([
    import(fileURL("pyodide.mjs")),
    import(fileURL("pyodide.asm.mjs")),
  ]);
  return loader.loadPyodide({ ...config, createPyodideModule: runtime.default });
}

/** Answers a request with the file of the same name. Pyodide expects its files in one directory, which blobs lack. */
function redirectFetch(): void {
  const original = self.fetch.bind(self);
  self.fetch = (address) => original(fileURL(String(address).replace(/.*\//, "")));
}

/** Reports a failure to compile Pyodide, on which Pyodide would wait for ever. */
function watchCompiling(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      return await instantiate(source, imports);
    } catch (error) {
      post(failure("start", error));
      throw error;
    }
  };
}
