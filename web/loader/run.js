// Runs the Go program, and notices when it has ended.

import { crash } from "./crash.js";
import { byId, html } from "./page.js";

/** A crash after this long is a new one, not a repeat. */
const HEALTHY_AFTER_MS = 30_000;
/** A page that is still here after this long is staying. */
const LEAVING_MS = 2000;

let interrupted = false;

/**
 * A browser may end a running script where it stands, with no exception and
 * no finally block: Firefox often does as a tab leaves the page. Go is then
 * in the middle of a call, and the next event would run it in that state and
 * count as a crash. This drops those events, and returns the function that
 * every call into Go passes through.
 * @param {Go} go
 */
function guard(go) {
  let depth = 0; // Go may call a browser API that calls Go.

  // A microtask runs when no script does, so by then every call has ended.
  function checkReturned() {
    if (depth === 0 || interrupted) return;
    interrupted = true;
    // The page may come back from the back-forward cache.
    addEventListener("pageshow", () => location.reload());
    setTimeout(() => {
      byId("boot-crash-text").textContent = "The browser interrupted the app. Reload to carry on.";
      crash("the browser ended the script", 0);
    }, LEAVING_MS);
  }

  /** @param {() => void} call */
  function enter(call) {
    // wasm_exec.js repeats a timer's call for as long as it is on this list.
    if (interrupted) return go._scheduledTimeouts.clear();
    queueMicrotask(checkReturned);
    depth++;
    try {
      call();
    } finally {
      depth--;
    }
  }

  go._resume = () => enter(() => Go.prototype._resume.call(go));
  return enter;
}

/**
 * Starts the program, and shows the crash panel if it ends. It resolves once the app is ready or has ended.
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 */
export function run(go, instance) {
  const started = performance.now();
  let settle = () => {};
  const settled = new Promise((resolve) => {
    settle = () => resolve(undefined);
  });
  new MutationObserver(settle).observe(html, { attributeFilter: ["data-ready"] });
  /** @param {unknown} cause */
  function stop(cause) {
    if (!interrupted) crash(cause, performance.now() - started < HEALTHY_AFTER_MS ? jumpgame.crashCount + 1 : 1);
    settle();
  }
  // A trap or a stack overflow ends Go without an exit.
  addEventListener("error", (event) => {
    if (!/^wasm:|\/app\.wasm|\/wasm_exec\.js/.test(event.filename)) return;
    event.preventDefault();
    stop(event.error);
  });

  jumpgame.hash = location.hash.slice(1); // it may have changed during the download
  const enter = guard(go);
  enter(() => go.run(instance).then(() => stop("the Go program exited"), stop));
  return settled;
}
