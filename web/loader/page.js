// The document around the loader, which runs in <head> before the body exists.

/** What the build recorded on the loader's own element. */
export const build = /** @type {Record<"version" | "wasm" | "size" | "host" | "parts", string>} */ (
  document.currentScript?.dataset
);

export const html = document.documentElement;

/** Resolves once the body is there. */
export const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));

/** Resolves once wasm_exec.js, which is deferred, has run or failed too. */
export const scriptsRan = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
