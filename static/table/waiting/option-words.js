// The table's options, in words.
/** @import {State} from "../../kit/types.js" */
import { counted } from "../../kit/words.js";
import { game } from "../connection/session.js";
import { namesOf } from "../widgets/widgets.js";

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * The main options, and any other that the host has changed.
 * @param {State} state
 */
export function optionWords(state) {
  const { turn_seconds, chat, locked, listed } = state.settings;
  return [
    ...Object.keys(state.options).map((name) => describeOption(state, name)),
    turn_seconds && `${duration(turn_seconds)} a turn`,
    !chat && "No chat",
    locked && "Locked",
    listed && "In the lobby",
  ].filter((words) => typeof words === "string");
}

/** @param {number} seconds */
function duration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return counted(seconds / size, unit);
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
  return `${field.title}: ${label ?? (value === false ? "off" : [value].flat().join(", "))}`;
}

/**
 * @param {State} state
 * @param {string} title
 * @param {number[]} values
 */
function perSeat(state, title, values) {
  const given = state.seats.flatMap((player, seat) =>
    values[seat]
      ? `${values[seat]} for ${player ? namesOf(state, [seat]) : `seat ${seat + 1}`}`
      : [],
  );
  return given.length > 0 && `${title}: ${given.join(", ")}`;
}
