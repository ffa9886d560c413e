// Downloads and compiles the Go program, shows the progress, and offers Retry.

import { build, byId, parsed, scriptsRan } from "./page.js";

/** A download that brings nothing for this long has stalled. */
const STALLED_MS = 15_000;

/** Says why this browser cannot run the app, or returns "" if it can. */
function whatIsLacking() {
  if (!globalThis.WebAssembly) return "Jump Game needs WebAssembly, which this browser lacks or has switched off.";
  if ("showPopover" in HTMLElement.prototype && "popover" in HTMLElement.prototype) return "";
  return "Jump Game needs a newer browser: Safari or iOS 17, Chrome or Edge 114, or Firefox 125.";
}

/** Resolves to the program, after as many attempts as the user asks for. */
export async function loadProgram() {
  const lacking = whatIsLacking();
  if (lacking) {
    showProblem(lacking);
    await retryClicked();
  }
  for (let again = false; ; again = true) {
    const abandon = new AbortController();
    const retry = retryClicked();
    const attempt = tryLoading(again, abandon.signal).catch((error) => {
      if (abandon.signal.aborted) return;
      console.warn("Jump Game did not load:", error);
      showProblem("Jump Game could not be downloaded. Check your connection.");
      return retry;
    });
    const program = await Promise.race([attempt, retry]);
    if (program) return program;
    abandon.abort();
  }
}

/**
 * Resolves when the user asks for another attempt. If a new download cannot
 * bring what is missing, the page reloads instead.
 * @returns {Promise<undefined>}
 */
async function retryClicked() {
  await parsed;
  return new Promise((resolve) => {
    byId("boot-retry").onclick = () =>
      "Go" in globalThis && !whatIsLacking() ? resolve(undefined) : location.reload();
  });
}

/**
 * Makes one attempt. A stall does not end it, since the bytes may yet come.
 * @param {boolean} again Whether an earlier attempt has failed, so that the HTTP cache is suspect.
 * @param {AbortSignal} signal
 */
async function tryLoading(again, signal) {
  let stallTimer = 0;
  function noteProgress() {
    showProblem("");
    clearTimeout(stallTimer);
    stallTimer = setTimeout(showProblem, STALLED_MS, "The download has stalled. Check your connection.");
  }

  noteProgress();
  try {
    const stored = again ? undefined : await storedProgram();
    const response = stored ?? (await fetch(build.wasm, { cache: again ? "reload" : "default", signal }));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const copy = stored ? null : response.clone().body;
    const [module] = await Promise.all([compile(response), copy && countBytes(copy.getReader(), noteProgress)]);
    await scriptsRan;
    const go = new Go();
    // Wasm memory never shrinks, so it is better to collect garbage sooner than to let the heap double.
    // The limit is soft: a large input may pass it. Setting it from Go would make the start slower.
    go.env.GOMEMLIMIT = "64MiB";
    return { go, instance: await WebAssembly.instantiate(module, go.importObject) };
  } finally {
    clearTimeout(stallTimer);
  }
}

/** Resolves to the service worker's copy of the program, if any. That is quicker than to ask the worker for it. */
function storedProgram() {
  if (!navigator.serviceWorker?.controller) return undefined;
  return caches.match(build.wasm, { ignoreVary: true }).catch(() => undefined);
}

/** @param {Response} response */
function compile(response) {
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : response.arrayBuffer().then(WebAssembly.compile);
}

/**
 * Shows the decoded bytes against the size that the build recorded, which holds for every encoding.
 * @param {ReadableStreamDefaultReader<Uint8Array>} reader
 * @param {() => void} onChunk
 */
async function countBytes(reader, onChunk) {
  await parsed;
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onChunk();
    received += chunk.value.length;
    const percent = Math.min(100, Math.floor((100 * received) / Number(build.size)));
    byId("boot-bar").setAttribute("value", String(percent));
    byId("boot-text").textContent = percent < 100 ? `Loading… ${percent}%` : "Starting…";
  }
}

/**
 * Shows why the app has not loaded or, given "", the progress.
 * @param {string} reason
 */
async function showProblem(reason) {
  await parsed;
  byId("boot-loading").hidden = Boolean(reason);
  byId("boot-failed").hidden = !reason;
  byId("boot-reason").textContent = reason;
}
