// The panel that is shown when the Go program dies, and the count that keeps a crash from looping.

import { byId, html } from "./page.js";

const CRASHES = "jumpgame.crashes";

export let crashed = false;

/** Returns how many starts in a row have crashed, and forgets the number: only another crash stores it again. */
export function takeCrashCount() {
  let count = history.state?.[CRASHES];
  if (count) history.replaceState(null, "");
  try {
    count ??= sessionStorage.getItem(CRASHES);
    sessionStorage.removeItem(CRASHES);
  } catch {
    // Storage is blocked, so the history entry holds the count.
  }
  return count >= 2 ? 2 : count >= 1 ? 1 : 0;
}

/** @param {number} count */
function storeCrashCount(count) {
  try {
    sessionStorage.setItem(CRASHES, String(count));
  } catch {
    history.replaceState({ [CRASHES]: count }, "");
  }
}

/**
 * Shows the panel, with the user's array in it.
 * @param {unknown} cause
 * @param {number} count How many starts in a row have now crashed.
 */
export function crash(cause, count) {
  if (crashed) return;
  crashed = true;
  console.error("Jump Game stopped:", cause);
  // The address lags behind an edit, and the edit may be what crashed.
  if (jumpgame.link) history.replaceState(null, "", `#${jumpgame.link}`);
  storeCrashCount(count);
  html.removeAttribute("data-ready");
  byId("boot-loading").hidden = true;
  const text = jumpgame.rescue || new URLSearchParams(jumpgame.link || jumpgame.hash).get("nums") || "";
  byId("boot-rescue").textContent = text;
  byId("boot-rescue-label").hidden = !text;
  // A waiting update may hold the cure.
  byId("boot-reload").onclick = () => (jumpgame.updateReady ? jumpgame.update() : location.reload());
  const dialog = /** @type {HTMLDialogElement} */ (byId("boot-crash"));
  dialog.oncancel = (event) => event.preventDefault();
  dialog.showModal();
  byId("boot-reload").focus();
}
