// The build copies Pyodide's loader beside the worker.
export { loadPyodide } from "pyodide";
