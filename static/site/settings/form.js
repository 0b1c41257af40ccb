// The form for a table's settings.
/** @import {FormSetup} from "../options-form.js" */
import { t } from "../../kit/words.js";
import { optionsForm } from "../options-form.js";
import { DAY, duration, HOUR, MINUTE } from "./durations.js";

export const LIVE_CLOCKS = [10, 20, 30, MINUTE, 2 * MINUTE, 3 * MINUTE, 5 * MINUTE, 10 * MINUTE];
export const SLOW_CLOCKS = [HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY];

/** @param {string} title @param {string} description @param {boolean} on */
const toggle = (title, description, on) => ({ type: "boolean", title, description, default: on });

/** @param {number[]} clocks in seconds */
const properties = (clocks) => ({
  slow: toggle(t("setting-slow"), t("setting-slow-help"), false),
  pace: {
    title: t("setting-pace"),
    description: t("setting-pace-help"),
    enum: ["normal", "fast", "instant"],
    "x-labels": {
      normal: t("setting-pace-normal"),
      fast: t("setting-pace-fast"),
      instant: t("setting-pace-instant"),
    },
    default: "normal",
  },
  turn_seconds: {
    title: t("setting-clock"),
    description: t("setting-clock-help"),
    enum: [null, ...clocks],
    "x-labels": {
      null: t("setting-no-clock"),
      ...Object.fromEntries(clocks.map((seconds) => [seconds, duration(seconds)])),
    },
    default: null,
  },
  auto_start: toggle(t("setting-auto-start"), t("setting-auto-start-help"), false),
  hints: toggle(t("setting-hints"), t("setting-hints-help"), false),
  chat: toggle(t("setting-chat"), t("setting-chat-help"), true),
  spectators: toggle(t("setting-spectators"), t("setting-spectators-help"), true),
  listed: toggle(t("setting-listed"), t("setting-listed-help"), false),
  locked: toggle(t("setting-locked"), t("setting-locked-help"), false),
  wait_for_everyone: toggle(t("setting-wait"), t("setting-wait-help"), false),
});

/** @param {FormSetup & {clocks?: number[], only?: string[]}} [setup] */
export function settingsForm({ clocks = [...LIVE_CLOCKS, ...SLOW_CLOCKS], only, ...setup } = {}) {
  // A program may have set any clock.
  const offered = new Set([...clocks, setup.values?.turn_seconds ?? clocks[0]]);
  const all = Object.entries(properties([...offered].sort((a, b) => a - b)));
  const wanted = all.filter(([name]) => only?.includes(name) ?? true);
  return optionsForm({ properties: Object.fromEntries(wanted) }, setup);
}
