// The ways in which a browser lets the user install the app.

import { announce } from "./announce.js";

// A tab cannot ask whether the app is installed, so that is remembered.
const INSTALLED_KEY = "jumpgame.installed";
const INSTALLED = "v=1&installed=1";

/** Reports whether the page was opened as the installed app, and not in a tab. */
export const runsAsApp = () => navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

/** Reports whether the app is installed, as far as this page can know. */
export const isInstalled = () => runsAsApp() || localStorage.getItem(INSTALLED_KEY) === INSTALLED;

function rememberInstalled() {
  try {
    localStorage.setItem(INSTALLED_KEY, INSTALLED);
  } catch {
    // With the storage full, a later tab offers to install again.
  }
}

/** Passes the browser's offers on to Go. */
export function relayInstallOffers() {
  if (runsAsApp()) rememberInstalled();
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    jumpgame.install = () => {
      if (!jumpgame.canInstall) return;
      // An offer serves once; the browser makes another if this one is declined.
      offer.prompt();
      // Go must not hear of it from inside its own call.
      queueMicrotask(() => announce({ canInstall: false }));
    };
    // A browser makes no offer for an app that is installed, so it may have been removed.
    localStorage.removeItem(INSTALLED_KEY);
    announce({ canInstall: true, installed: false });
  });
  addEventListener("appinstalled", () => {
    rememberInstalled();
    announce({ canInstall: false, installed: true, justInstalled: true });
  });
}
