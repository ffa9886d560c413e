// Fetches the code host of web/code/host when Go asks for it.

import { build } from "./page.js";

const HOST_PATIENCE_MS = 30_000;

let hostAttempts = 0;

/** Resolves to the host. Each retry has its own address, since a browser may remember a failed import. */
export function loadCode() {
  const address = `./${build.host}${hostAttempts ? `?retry=${hostAttempts}` : ""}`;
  hostAttempts++;
  return new Promise((resolve, reject) => {
    setTimeout(reject, HOST_PATIENCE_MS, new Error("the download stalled"));
    import(address).then((module) => module.createHost(build.parts)).then(resolve, reject);
  });
}
