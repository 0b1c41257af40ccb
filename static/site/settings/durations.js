import { locale } from "../../kit/words.js";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** @type {[string, number][]} */
const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
];

/**
 * In the largest unit that it is a whole number of: "2 days", "90 seconds".
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  const words = new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" });
  return words.format(seconds / size);
}
