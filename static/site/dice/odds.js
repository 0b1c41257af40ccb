// Sorts draws into bars, each beside what fair dice would give.
import { t } from "../../kit/words.js";

/**
 * @typedef {import("./recompute.js").Draw} Draw
 * @typedef {{label: string, count: number, expected: number, spread: number}} Bar
 * @typedef {{title: string, total: number, bars: Bar[]}} Tally
 */

const MOST_BARS = 12;
const MOST_DICE = 3;
/** A bound is a die if it is drawn often; a shuffle draws each of its bounds once. */
const FEWEST_ROLLS = 12;

/** @param {Draw[]} draws @returns {Tally[]} */
export function tallies(draws) {
  /** @type {Map<number, Draw[]>} */
  const byBound = new Map();
  for (const draw of draws) {
    if (draw[0] === 1) continue;
    if (!byBound.has(draw[0])) byBound.set(draw[0], []);
    byBound.get(draw[0])?.push(draw);
  }
  const groups = [...byBound.values()].sort((one, other) => other.length - one.length);
  const often = Math.max(FEWEST_ROLLS, (groups[0]?.length ?? 0) / 10);
  const dice = groups.slice(0, MOST_DICE).filter((rolls) => rolls.length >= often);
  const rest = groups.slice(dice.length).flat();
  const charts = dice.map(dieTally);
  if (rest.length >= FEWEST_ROLLS) {
    const title = dice.length > 0 ? t("chart-other-draws") : t("chart-all-draws");
    charts.push(
      tally(title, rest, [
        t("chart-lowest"),
        t("chart-low"),
        t("chart-middle"),
        t("chart-high"),
        t("chart-highest"),
      ]),
    );
  }
  return charts;
}

/** @param {Draw[]} rolls */
function dieTally(rolls) {
  const sides = rolls[0][0];
  const bars = sides > MOST_BARS ? 10 : sides;
  const labels = Array.from({ length: bars }, (_, bar) => {
    if (sides === 100) return t("chart-tens", { digit: bar });
    const [first, last] = [firstValue(bar, bars, sides) + 1, firstValue(bar + 1, bars, sides)];
    return first === last ? `${first}` : `${first}–${last}`;
  });
  return tally(sides === 100 ? t("chart-percentile") : t("chart-die", { sides }), rolls, labels);
}

/** @param {number} bar @param {number} bars @param {number} bound */
const firstValue = (bar, bars, bound) => Math.ceil((bar * bound) / bars);

/** @param {string} title @param {Draw[]} draws @param {string[]} labels @returns {Tally} */
function tally(title, draws, labels) {
  const bars = labels.map((label, bar) => {
    let [count, expected, variance] = [0, 0, 0];
    for (const [bound, value] of draws) {
      const from = firstValue(bar, labels.length, bound);
      const to = firstValue(bar + 1, labels.length, bound);
      const chance = (to - from) / bound;
      if (from <= value && value < to) count += 1;
      expected += chance;
      variance += chance * (1 - chance);
    }
    return { label, count, expected, spread: 2 * Math.sqrt(variance) };
  });
  return { title, total: draws.length, bars };
}
