// The loader: it downloads and starts the Go program, and does the few things
// that must happen before Go runs or after it has died. It runs in <head>,
// before the first paint.
"use strict";
(() => {
  const build = document.currentScript.dataset;
  const html = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  const CRASHES = "jumpgame.crashes";
  const HEALTHY_AFTER_MS = 30_000; // a later crash is a new one, not a repeat
  const LEAVING_MS = 2000; // a page that is still here by then is staying

  // The contract with Go; docs/hosting.md describes each member.
  const app = (globalThis.jumpgame = {
    version: build.version,
    hash: location.hash.slice(1),
    storageBlocked: stubBlockedStorage(),
    safe: takeCrashCount(),
    rescue: "",
    link: "",
    canInstall: false,
    install() {},
    updateReady: false,
    update() {},
    onchange: null,
    loadCode,
  });
  let crashed = false;
  let interrupted = false;
  let codeHost;
  let codeHostFailures = 0;

  function announce(change) {
    Object.assign(app, change);
    if (!crashed) app.onchange?.();
  }

  // go-app reads localStorage as it starts, and dies if that throws.
  function stubBlockedStorage() {
    try {
      localStorage.key(0);
      return false;
    } catch {
      const value = { length: 0, key: () => null, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };
      Object.defineProperty(globalThis, "localStorage", { value });
      return true;
    }
  }

  // Crashes

  // takeCrashCount returns how many starts in a row have crashed, and forgets
  // the number: only another crash stores it again.
  function takeCrashCount() {
    let count = history.state?.[CRASHES];
    if (count) history.replaceState(null, "");
    try {
      count ??= sessionStorage.getItem(CRASHES);
      sessionStorage.removeItem(CRASHES);
    } catch {
      // Blocked: the history entry holds the count.
    }
    return count >= 2 ? 2 : count >= 1 ? 1 : 0;
  }

  function storeCrashCount(count) {
    try {
      sessionStorage.setItem(CRASHES, count);
    } catch {
      history.replaceState({ [CRASHES]: count }, "");
    }
  }

  function crash(cause, count) {
    if (crashed) return;
    crashed = true;
    console.error("Jump Game stopped:", cause);
    // The address lags behind an edit, and the edit may be what crashed.
    if (app.link) history.replaceState(null, "", "#" + app.link);
    storeCrashCount(count);
    html.removeAttribute("data-ready");
    byId("boot-loading").hidden = true;
    const text = app.rescue || new URLSearchParams(app.link || app.hash).get("nums") || "";
    byId("boot-rescue").value = text;
    byId("boot-rescue-label").hidden = !text;
    // A waiting update may hold the cure.
    byId("boot-reload").onclick = () => (app.updateReady ? app.update() : location.reload());
    byId("boot-crash").oncancel = (event) => event.preventDefault();
    byId("boot-crash").showModal();
    byId("boot-reload").focus();
  }

  // A browser may end a running script where it stands, with no exception and
  // no finally block: Firefox often does as a tab leaves the page. Go is then
  // in the middle of a call, and the next event would run it in that state and
  // count as a crash. guard drops those events, and returns the function that
  // every call into Go passes through.
  function guard(go) {
    let depth = 0; // Go may call a browser API that calls Go

    // A microtask runs when no script does, so by then every call has ended.
    function checkReturned() {
      if (depth === 0 || interrupted) return;
      interrupted = true;
      addEventListener("pageshow", () => location.reload()); // from the back-forward cache
      setTimeout(() => {
        byId("boot-crash-text").textContent = "The browser interrupted the app. Reload to carry on.";
        crash("the browser ended the script", 0);
      }, LEAVING_MS);
    }

    function enter(call) {
      // wasm_exec.js repeats a timer's call for as long as it is on this list.
      if (interrupted) return go._scheduledTimeouts.clear();
      queueMicrotask(checkReturned);
      depth++;
      try {
        return call();
      } finally {
        depth--;
      }
    }

    go._resume = () => enter(() => Go.prototype._resume.call(go));
    return enter;
  }

  // Starting

  // download fetches and compiles app.wasm. Progress counts decoded bytes
  // against the size that the build recorded, whatever the encoding.
  async function download(cache) {
    const response = await fetch(build.wasm, { cache });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // From the service worker's cache there is no download to show, and
    // counting the bytes would only slow the start.
    const copy = navigator.serviceWorker?.controller ? null : response.clone();
    const compiled =
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : response.arrayBuffer().then(WebAssembly.compile);
    const [module] = await Promise.all([compiled, copy && showProgress(copy.body.getReader())]);
    return module;
  }

  async function showProgress(reader) {
    await parsed;
    for (let received = 0, chunk; !(chunk = await reader.read()).done; ) {
      received += chunk.value.length;
      const percent = Math.min(100, Math.floor((100 * received) / build.size));
      byId("boot-bar").value = percent;
      byId("boot-text").textContent = percent < 100 ? `Loading… ${percent}%` : "Starting…";
    }
  }

  // showFailure shows why the app did not load or, given "", the progress.
  async function showFailure(reason) {
    await parsed;
    byId("boot-loading").hidden = Boolean(reason);
    byId("boot-failed").hidden = !reason;
    byId("boot-reason").textContent = reason;
    byId("boot-retry").onclick = () => (globalThis.Go ? start("reload") : location.reload());
  }

  async function start(cache) {
    if (!globalThis.WebAssembly) {
      return showFailure("Jump Game needs WebAssembly, which this browser lacks or has switched off.");
    }
    showFailure("");
    let go, instance;
    try {
      const module = await download(cache);
      await parsed; // Go needs the page, and wasm_exec.js is deferred until then
      go = new Go();
      instance = await WebAssembly.instantiate(module, go.importObject);
    } catch (error) {
      console.warn("Jump Game did not load:", error);
      return showFailure("Jump Game could not be downloaded. Check your connection.");
    }
    run(go, instance);
    inlineIcon().catch(() => {});
    // Only now, so that the worker finds app.wasm in the HTTP cache.
    registerWorker().catch((error) => console.warn("Jump Game will not work offline:", error));
  }

  function run(go, instance) {
    const started = performance.now();
    const stop = (cause) => interrupted || crash(cause, performance.now() - started < HEALTHY_AFTER_MS ? app.safe + 1 : 1);
    // A trap or a stack overflow ends Go without an exit.
    addEventListener("error", (event) => {
      if (!/^wasm:|\/app\.wasm|\/wasm_exec\.js/.test(event.filename)) return;
      event.preventDefault();
      stop(event.error);
    });

    // go-app panics on an address that Go cannot parse, such as "#a=100%".
    // It reads the address as it starts, which is over when go.run returns,
    // and on popstate, which the app does not need: it follows hashchange.
    const { href, hash, pathname, search } = location;
    app.hash = hash.slice(1);
    history.replaceState(history.state, "", pathname + search);
    const enter = guard(go);
    enter(() => go.run(instance)).then(() => stop("the Go program exited"), stop);
    globalThis.onpopstate = null;
    if (!location.hash) history.replaceState(history.state, "", href);
  }

  // Chromium fetches the icon again whenever the address changes. Besides the
  // waste, such a request can wake the old worker just as an update stops it,
  // and the update then waits for that worker to go idle.
  async function inlineIcon() {
    const link = document.querySelector("link[rel=icon]");
    const response = await fetch(link.href);
    if (response.ok) link.href = "data:image/svg+xml," + encodeURIComponent(await response.text());
  }

  // loadCode resolves to the code host of docs/runners.md. After a failure the
  // next call tries again, at a new address since a browser may remember it.
  function loadCode() {
    codeHost ??= import(`./${build.host}${codeHostFailures ? `#${codeHostFailures}` : ""}`)
      .then((module) => module.createHost(build.parts))
      .catch((error) => {
        codeHost = undefined;
        codeHostFailures++;
        throw error;
      });
    return codeHost;
  }

  // Installing and updating

  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    app.install = () => {
      if (!app.canInstall) return;
      offer.prompt(); // an offer serves once; the browser makes another if this one is declined
      queueMicrotask(() => announce({ canInstall: false })); // not from inside Go's own call
    };
    announce({ canInstall: true });
  });
  addEventListener("appinstalled", () => announce({ canInstall: false }));

  async function registerWorker() {
    const workers = navigator.serviceWorker;
    if (!workers || app.storageBlocked) return; // plain HTTP, or nowhere to keep a cache
    const registration = await workers.register("sw.js", { updateViaCache: "none" });

    // A worker is an update only if it has an active one to replace.
    const watch = (worker) => {
      if (!worker || !registration.active) return;
      const offer = () => worker.state === "installed" && announce({ updateReady: true });
      worker.addEventListener("statechange", offer);
      offer();
    };
    watch(registration.waiting);
    watch(registration.installing);
    registration.addEventListener("updatefound", () => watch(registration.installing));

    // Only the tab that accepts reloads. In the others the offer stands, and
    // by then no worker is waiting.
    app.update = () => {
      const worker = registration.waiting;
      if (!worker) return location.reload();
      worker.addEventListener("statechange", () => worker.state !== "activating" && location.reload());
      worker.postMessage("activate");
    };

    // An installed app can stay open for weeks without a navigation.
    const check = () => document.hidden || !navigator.onLine || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  }

  html.classList.toggle("embed", new URLSearchParams(app.hash).get("embed") === "1");
  html.classList.toggle("restoring", app.hash !== "" || localStorage.getItem("jumpgame.session") !== null);
  start("default");
})();
