/** @import {State, Timer} from "../../kit/types.js" */
import { html, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";
import { on, part } from "../connection/session.js";

const HURRY_SECONDS = 5;

/** @type {WeakMap<Timer, number>} */
const endsAt = new WeakMap();
let nextTick = 0;

on("state", (state, at) => {
  if (state.paused || state.resting) return;
  for (const timer of state.timers) endsAt.set(timer, at + timer.left_ms);
});

/** @param {Timer} timer */
export function timeLeft(timer) {
  const end = endsAt.get(timer);
  return end === undefined ? timer.left_ms : Math.max(0, end - performance.now());
}

/** @param {number} seconds */
function asClock(seconds) {
  if (seconds > 2 * 86_400) return t("line-clock-days", { days: Math.round(seconds / 86_400) });
  if (seconds >= 7200) return t("line-clock-hours", { hours: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Shows this device's turn clock if it has one, and otherwise anyone's.
 * @param {State} state
 */
export function drawClock(state, isTick = false) {
  clearTimeout(nextTick);
  const clocks = state.timers.filter((timer) => timer.name === "turn");
  const mine = clocks.find((timer) => state.you.includes(timer.seat ?? -1));
  const timer = mine ?? clocks[0];
  part("clock").hidden = !timer;
  if (!timer) return;
  const left = timeLeft(timer);
  const seconds = Math.ceil(left / 1000);
  const isLate = seconds <= HURRY_SECONDS;
  render(part("clock"), icon("clock"), html("span", null, asClock(seconds)));
  part("clock").classList.toggle("is-late", isLate);
  if (mine && isLate && isTick) play("tick");
  if (left > 0 && endsAt.has(timer))
    nextTick = setTimeout(drawClock, (left % 1000) + 5, state, true);
}
