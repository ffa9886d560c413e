// How the loader tells Go of a change.

import { crashed } from "./crash.js";

/**
 * Changes the shared object, and tells Go if it is running.
 * @param {Partial<Shared>} change
 */
export function announce(change) {
  Object.assign(jumpgame, change);
  if (!crashed) jumpgame.onchange?.();
}
