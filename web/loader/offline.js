// Installs the service worker, which keeps the app for offline use, and tries until that succeeds.

import { announce } from "./announce.js";
import { offerUpdates } from "./update.js";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 600_000;

/**
 * Returns what is known about offline use as the page opens.
 * @param {boolean} storageBlocked
 * @returns {Shared["offline"]}
 */
export function offlineAtStart(storageBlocked) {
  // Plain HTTP has no service workers, and blocked storage has no room for a cache.
  if (storageBlocked || !navigator.serviceWorker) return "unavailable";
  return navigator.serviceWorker.controller ? "ready" : "preparing";
}

/** Installs the worker, with twice the pause after each failure, and then watches for updates. */
export async function keepOffline() {
  for (let pause = FIRST_RETRY_MS; jumpgame.offline !== "unavailable"; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    try {
      offerUpdates(await installWorker());
      return setOffline("ready");
    } catch (error) {
      console.warn("Jump Game was not stored for offline use:", error);
      // A browser that forbids the worker will forbid it again.
      if (error instanceof DOMException && /^(Security|NotSupported)Error$/.test(error.name)) {
        return setOffline("unavailable");
      }
      setOffline("retrying");
      await pauseOrOnline(pause);
    }
  }
}

/** @param {Shared["offline"]} offline */
function setOffline(offline) {
  if (offline !== jumpgame.offline) announce({ offline });
}

/** Resolves to the registration once a worker holds a whole build. */
async function installWorker() {
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    if (!worker || worker.state === "redundant") throw new Error("the service worker could not fetch every file");
  }
  return registration;
}

/**
 * Resolves after a time, or sooner if the network returns.
 * @param {number} ms
 */
function pauseOrOnline(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { once: true });
  });
}
