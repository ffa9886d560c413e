// Fetches the code host of docs/runners.md when Go first asks for it.

import { build } from "./page.js";

/** @type {Promise<unknown> | undefined} */
let codeHost;
let codeHostFailures = 0;

/** Resolves to the host. After a failure the next call tries again, at a new address since a browser may remember it. */
export function loadCode() {
  codeHost ??= import(`./${build.host}${codeHostFailures ? `#${codeHostFailures}` : ""}`)
    .then((module) => module.createHost(build.parts))
    .catch((error) => {
      codeHost = undefined;
      codeHostFailures++;
      throw error;
    });
  return codeHost;
}
