// The ways in which a browser lets the user install the app.

import { announce } from "./announce.js";

/** Reports whether this is an iPhone or iPad, which makes no offer to install, and the app is in its browser. */
export const canAddToHomeScreen = () => navigator.standalone === false && navigator.maxTouchPoints > 0;

/** Passes the browser's offers on to Go. */
export function relayInstallOffers() {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    jumpgame.install = () => {
      if (!jumpgame.canInstall) return;
      // An offer serves once; the browser makes another if this one is declined.
      offer.prompt();
      // Go must not hear of it from inside its own call.
      queueMicrotask(() => announce({ canInstall: false }));
    };
    announce({ canInstall: true });
  });
  addEventListener("appinstalled", () => announce({ canInstall: false }));
}
