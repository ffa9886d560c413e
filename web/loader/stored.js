// Looks up what is stored for offline use.

import { build } from "./page.js";

/**
 * Reports whether every one of these addresses has a stored answer.
 * @param {string[]} addresses
 */
async function allStored(addresses) {
  const found = await Promise.all(addresses.map((address) => caches.match(address, { ignoreVary: true })));
  return found.every(Boolean);
}

/** @returns {Promise<Stored>} */
async function lookUp() {
  const registration = await navigator.serviceWorker.getRegistration();
  const app = Boolean(registration?.active) && (await allStored(["./", build.wasm]));
  /** @type {Record<string, {dir: string, files: {name: string}[], languages?: string[]}>} */
  const listings = await (await fetch(build.parts)).json();
  const parts = Object.values(listings).map(async ({ dir, files, languages = [] }) => ({
    languages,
    stored: await allStored(files.map(({ name }) => dir + name)),
  }));
  return { app, parts: await Promise.all(parts) };
}

/** Resolves to what is stored, as JSON. Where the browser keeps no site data, that is nothing. */
export async function findStored() {
  return JSON.stringify(await lookUp().catch(() => ({ app: false, parts: [] })));
}
