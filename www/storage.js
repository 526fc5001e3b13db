// The browser's storage, which may be full, blocked (in a sandbox) or changed by another tab.

const PREFIX = "stepboard/v1/";

/**
 * @param {string} key
 * @returns {string | null}
 */
export function stored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Stores `value`, or without one removes the key.
 * @param {string} key
 * @param {string} [value]
 * @returns {boolean} whether it worked
 */
export function store(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * Everything in a folder such as `board/`, keyed by the rest of the key.
 * @param {string} folder
 * @returns {[string, string][]}
 */
export function allStored(folder) {
  const start = PREFIX + folder;
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(start));
    return entries.map(([key, value]) => [key.slice(start.length), value]);
  } catch {
    return [];
  }
}

/**
 * Calls back when another tab changes something in a folder.
 * @param {string} folder
 * @param {AbortSignal} signal
 * @param {(key: string, value?: string) => void} changed
 */
export function watch(folder, signal, changed) {
  const start = PREFIX + folder;
  /** @param {StorageEvent} event */
  const listener = ({ key, newValue }) => {
    if (key?.startsWith(start)) changed(key.slice(start.length), newValue ?? undefined);
  };
  addEventListener("storage", listener, { signal });
}
