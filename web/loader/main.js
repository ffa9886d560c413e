// The loader downloads and starts the Go program, and does the few things that
// must happen before Go runs or after it has died. app/site joins these modules
// into one script in the page's <head>, which runs before the first paint.
// They share one scope there, so their top-level names must differ, and an import
// must fit one line and rename nothing.

import { loadCode } from "./code.js";
import { takeCrashCount } from "./crash.js";
import { loadProgram } from "./download.js";
import { isInstalled, relayInstallOffers, runsAsApp } from "./install.js";
import { buildNodes } from "./nodes.js";
import { keepOffline, offlineAtStart } from "./offline.js";
import { build, html } from "./page.js";
import { run } from "./run.js";
import { stubBlockedStorage } from "./storage.js";
import { findStored } from "./stored.js";
import { inlineIcon } from "./update.js";

const storageBlocked = stubBlockedStorage();

globalThis.jumpgame = {
  version: build.version,
  hash: location.hash.slice(1),
  storageBlocked,
  crashCount: takeCrashCount(),
  rescue: "",
  link: "",
  canInstall: false,
  installed: isInstalled(),
  justInstalled: false,
  runsAsApp: runsAsApp(),
  install() {},
  offline: offlineAtStart(storageBlocked),
  findStored,
  buildNodes,
  updateReady: false,
  update() {},
  onchange: null,
  loadCode: build.host ? loadCode : null,
};

html.classList.toggle("embed", new URLSearchParams(jumpgame.hash).get("embed") === "1");
html.classList.toggle("restoring", jumpgame.hash !== "" || localStorage.getItem("jumpgame.session") !== null);
relayInstallOffers();

loadProgram().then(async ({ go, instance }) => {
  await run(go, instance);
  inlineIcon().catch(() => {});
  // The worker comes last, so that it finds app.wasm in the HTTP cache, and its downloads delay nothing.
  keepOffline();
});
