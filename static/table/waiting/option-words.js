// The table's options, in words.
/** @import {State} from "../../kit/types.js" */

import { t } from "../../kit/words.js";
import { duration } from "../../site/settings/durations.js";
import { game } from "../connection/session.js";
import { namesOf } from "../widgets/widgets.js";

/**
 * The main options, and any other that the host has changed.
 * @param {State} state
 */
export function optionWords(state) {
  const { turn_seconds, chat, locked, listed, slow, auto_start, hints } = state.settings;
  return [
    slow && t("chosen-slow"),
    ...Object.keys(state.options).map((name) => describeOption(state, name)),
    turn_seconds && t("chosen-clock", { time: duration(turn_seconds) }),
    auto_start && t("chosen-auto-start"),
    hints && t("chosen-hints"),
    !chat && t("chosen-no-chat"),
    locked && t("chosen-locked"),
    listed && t("chosen-listed"),
  ].filter((words) => typeof words === "string");
}

/**
 * @param {State} state
 * @param {string} name
 */
function describeOption(state, name) {
  if (state.option_words && name in state.option_words) return state.option_words[name];
  const [field, value] = [game.options.properties?.[name], state.options[name]];
  if (!field || field["x-hidden"] || value === null) return null;
  if (field["x-per-seat"]) return perSeat(state, field.title, value);
  const isUsual = JSON.stringify(value) === JSON.stringify(field.default);
  if (isUsual && (field["x-advanced"] || value === false)) return null;
  const label = field["x-labels"]?.[value];
  if (value === true && !label) return field.title;
  if (value === false && !label) return t("chosen-off", { title: field.title });
  return t("chosen-value", { title: field.title, values: [label ?? value].flat().map(String) });
}

/**
 * @param {State} state
 * @param {string} title
 * @param {number[]} values
 */
function perSeat(state, title, values) {
  const given = state.seats.flatMap((player, seat) => {
    const value = values[seat];
    if (!value) return [];
    if (!player) return t("chosen-for-seat", { value, seat: seat + 1 });
    return t("chosen-for-player", { value, name: namesOf(state, [seat]) });
  });
  return given.length > 0 && t("chosen-value", { title, values: given });
}
