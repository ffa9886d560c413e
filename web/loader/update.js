// Looks for new builds, and offers them to the user.

import { announce } from "./announce.js";

/** @param {ServiceWorkerRegistration} registration It has an active worker, so any other is an update. */
export function offerUpdates(registration) {
  /** @param {ServiceWorker | null} worker */
  function watch(worker) {
    const offer = () => worker?.state === "installed" && announce({ updateReady: true });
    worker?.addEventListener("statechange", offer);
    offer();
  }
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));

  // Only the tab that accepts reloads. In the others the offer stands, and
  // by then no worker is waiting.
  jumpgame.update = () => {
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

/**
 * Chromium fetches the icon again whenever the address changes. Besides the
 * waste, such a request can wake the old worker just as an update stops it,
 * and the update then waits for that worker to go idle.
 */
export async function inlineIcon() {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const response = await fetch(link.href);
  if (response.ok) link.href = `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
}
