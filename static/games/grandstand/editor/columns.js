// A column of a card or a chart as it is typed: lines of rolls, such as 00-09, and a result.
/** @import {Column} from "../types.js" */
import { t } from "../../../kit/words.js";
import { rollRange } from "../words.js";

/**
 * @typedef {[rolls: string, result: string][]} Lines
 * @typedef {"outcome" | "points" | "fate" | "cause"} Holds
 * @typedef {{column: Column, problem?: string, line?: number}} Reading
 */

const ROLLS = 100;
const MOST_POINTS = { outcome: 50, points: 999 };
const WORDS = { outcome: ["MECH", "CRASH"], fate: ["OUT", "CONTINUES"], points: [], cause: [] };

/** @param {Column} column @param {Holds} holds @returns {Lines} */
export const linesOf = (column, holds) =>
  column.map(([low, high, result]) => [
    rollRange([low, high]).replace("–", "-"),
    holds === "outcome" && Number(result) > 0 ? `+${result}` : String(result),
  ]);

/** @param {Lines} lines */
export const isEmpty = (lines) => lines.every((line) => !line.join("").trim());

/** @param {string} text */
const tidied = (text) => text.normalize("NFKC").replace(/[−–—]/g, "-").trim();

/** @param {string} text */
export function rangeIn(text) {
  const [, low, high = low] = /^(\d\d?)(?:\s*(?:-|to|\s)\s*(\d\d?))?$/.exec(tidied(text)) ?? [];
  return low !== undefined && Number(low) <= Number(high) ? [Number(low), Number(high)] : null;
}

/** A word may be cut short, as "M" for MECH. @param {string} text @param {Holds} holds */
function resultIn(text, holds) {
  if (holds === "cause") return text.trim() || null;
  const typed = tidied(text).toUpperCase().replaceAll(" ", "");
  const word = typed && WORDS[holds].find((each) => each.startsWith(typed));
  if (word || holds === "fate" || !/^[+-]?\d+$/.test(typed)) return word || null;
  const points = Number(typed);
  return Math.abs(points) <= MOST_POINTS[holds] && (holds === "outcome" || points >= 0)
    ? points
    : null;
}

/** @param {Lines} lines @param {Holds} holds @returns {Reading} */
export function readColumn(lines, holds) {
  const rows = [];
  for (const [line, [rolls, written]] of lines.entries()) {
    if (isEmpty([[rolls, written]])) continue;
    const [range, result] = [rangeIn(rolls), resultIn(written, holds)];
    if (!range) return { column: [], line, problem: t("column-wants-rolls") };
    if (result === null) return { column: [], line, problem: t("column-wants-result", { holds }) };
    rows.push({ low: range[0], high: range[1], result, line });
  }
  rows.sort((a, b) => a.low - b.low);
  let due = 0;
  for (const { low, high, line } of [...rows, { low: ROLLS, high: ROLLS, line: undefined }]) {
    if (low > due)
      return { column: [], problem: t("column-gap", { rolls: rollRange([due, low - 1]) }) };
    if (low < due) {
      const rolls = rollRange([low, Math.min(high, due - 1)]);
      return { column: [], line, problem: t("column-overlap", { rolls }) };
    }
    due = high + 1;
  }
  return { column: rows.map(({ low, high, result }) => [low, high, result]) };
}

/** Lines copied from a spreadsheet or a text, such as "00-09  +5". @param {string} text @returns {Lines} */
export function pastedLines(text) {
  const found = text
    .split(/\r?\n/)
    .map((line) => /^(\d+(?:-\d+| - \d+)?)[\s:;,=]+(.+)$/.exec(tidied(line)));
  return found.flatMap((parts) => (parts ? [[parts[1], parts[2]]] : []));
}
