// What this device, or just this tab, remembers. Some private windows have no storage, and forget.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {string} key
 * @param {Store} store
 */
export function recall(key, store = "localStorage") {
  try {
    return window[store].getItem(`backline-${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Store} store
 */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(`backline-${key}`, value);
  } catch {
    // Nothing depends on it.
  }
}
