// Signs over the board that block nothing, and can be closed. The banner draws the newest.
import { emit } from "../connection/session.js";

/**
 * @typedef {object} Notice
 * @property {import("../../kit/icons.js").IconName} picture
 * @property {string} text
 * @property {{label: string, work: () => unknown}} [action] a tap on it also closes the notice
 * @property {boolean} [needsAction] it has no other way of closing
 */

/** @type {Notice[]} */
let notices = [];

export const currentNotice = () => notices.at(-1);

/** @param {Notice} notice */
export function showNotice(notice) {
  notices.push(notice);
  emit("notice", null);
}

/** @param {Notice | undefined} notice */
export function closeNotice(notice) {
  if (!notice || !notices.includes(notice)) return;
  notices = notices.filter((other) => other !== notice);
  emit("notice", null);
}

/**
 * For what nobody asked for, of which a visit gets one.
 * @param {Notice} notice
 * @returns {boolean} whether it was shown
 */
export function offer(notice) {
  try {
    if (sessionStorage.getItem("glovebox:offered")) return false;
    sessionStorage.setItem("glovebox:offered", "yes");
  } catch {
    return false; // with storage refused, it would come on every page
  }
  showNotice(notice);
  return true;
}
