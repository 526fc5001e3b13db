// Settings in `localStorage`, which may be full or blocked (in a sandbox). Boards are in library/.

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
 */
export function store(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    // A setting then lasts the visit.
  }
}

/**
 * Every key with its value.
 * @returns {[string, string][]}
 */
export function allStored() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return entries.map(([key, value]) => [key.slice(PREFIX.length), value]);
  } catch {
    return [];
  }
}
