// Keeps the screen on while a game is being played live, and lets it sleep in a slow one.
/** @import {State} from "../../kit/types.js" */
import { latest, on } from "../connection/session.js";

/** A game that allows this long for a turn, or has gone this long without one, is a slow one. */
const SLOW_SECONDS = 15 * 60;

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let [seq, idleness, isIdle] = [-1, 0, false];

/** @param {State} state */
function isLive({ status, paused, resting, settings, seats, me }) {
  if (status !== "playing" || paused || resting) return false;
  const others = seats.filter((player) => player && !player.bot && player.member !== me);
  const hasCompany = !others.length || others.some((player) => player?.connected);
  return hasCompany && (settings.turn_seconds ?? 0) < SLOW_SECONDS;
}

function update() {
  if (latest && isLive(latest) && !isIdle && !document.hidden) {
    // Browsers have no lock over plain HTTP, and may refuse one on a low battery.
    lock ??= navigator.wakeLock?.request("screen").catch(() => {});
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @param {boolean} idle */
function setIdle(idle) {
  isIdle = idle;
  update();
}

on("state", (state) => {
  if (state.seq === seq) return update();
  seq = state.seq;
  clearTimeout(idleness);
  idleness = setTimeout(setIdle, SLOW_SECONDS * 1000, true);
  setIdle(false);
});
on("ended", () => setIdle(true));
document.addEventListener("visibilitychange", update);
