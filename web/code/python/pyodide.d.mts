// The build puts Pyodide's own module beside the worker.
export { loadPyodide } from "pyodide";
