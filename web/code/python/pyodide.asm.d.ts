// The build copies Pyodide's runtime beside the worker.
import type { PyodideConfig } from "pyodide";

declare const createPyodideModule: NonNullable<PyodideConfig["createPyodideModule"]>;
export default createPyodideModule;
