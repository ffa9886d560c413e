// A stand-in for blocked storage.

/**
 * Reports whether site data is blocked, and then replaces localStorage with an
 * empty one, so that the rest of the loader can use it without catching errors.
 */
export function stubBlockedStorage() {
  try {
    localStorage.key(0);
    return false;
  } catch {
    const value = { length: 0, key: () => null, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };
    Object.defineProperty(globalThis, "localStorage", { value });
    return true;
  }
}
