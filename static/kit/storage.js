// What this browser remembers. Storage can be refused or full, and play must go on without it.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    const saved = JSON.parse(localStorage.getItem(`glovebox:${name}`) ?? "null");
    return unsaved.get(name) ?? saved ?? otherwise;
  } catch {
    return /** @type {T} */ (unsaved.get(name) ?? otherwise);
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`glovebox:${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}
