// The imports that the build provides, and tsc cannot find.

/** esbuild bundles a Python file as its text. */
declare module "*.py" {
  const source: string;
  export default source;
}

/** Pyodide's loader is copied beside the worker. */
declare module "*/pyodide.mjs" {
  export { loadPyodide } from "pyodide";
}
