// Small things that several parts of the board draw.
/** @import {Child} from "../../kit/types.js" */
/** @import {Column, Driver} from "./types.js" */
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { causeOf, rollRange, signed } from "./words.js";

const LIGHT = "#fffaee";
const DARK = "#24252a";
const OUTCOMES = new Map([
  ["MECH", t("outcome-mech")],
  ["CRASH", t("outcome-crash")],
  ["OUT", t("outcome-out")],
  ["CONTINUES", t("outcome-continues")],
]);
const LIVERIES = [
  ["#c22b21", LIGHT],
  ["#ffc531", DARK],
  ["#1a64b8", LIGHT],
  ["#fffaee", DARK],
  ["#1f7d45", LIGHT],
  ["#f58f2e", DARK],
  ["#7d45b5", LIGHT],
  ["#6fd3d8", DARK],
  ["#24252a", "#ffc531"],
  ["#f79ac4", DARK],
  ["#b9d94a", DARK],
];

/**
 * A car keeps its paint from race to race, whoever owns it.
 * @param {Driver} driver
 */
export function liveryOf({ number }) {
  const hash = [...number].reduce((sum, digit) => (sum * 10 + digit.charCodeAt(0)) % 9973, 0);
  const [paint, ink] = LIVERIES[hash % LIVERIES.length];
  return { paint, ink };
}

/**
 * The number on a car's door.
 * @param {Driver} driver
 */
export function plate(driver) {
  const { paint, ink } = liveryOf(driver);
  const style = { "--paint": paint, "--lettering": ink };
  return html("span", { class: "gs-plate", style }, driver.number);
}

/**
 * A button's figures for the eye, and the same facts as a sentence for a screen reader.
 * @param {string} sentence
 * @param {Child[]} figures
 */
export function spokenAs(sentence, figures) {
  return [
    figures.map((figure) => html("span", { "aria-hidden": true }, figure)),
    html("span", { class: "visually-hidden" }, sentence),
  ];
}

/** @param {number | string} result */
export function outcome(result) {
  if (typeof result === "string") {
    const isBad = ["MECH", "CRASH", "OUT"].includes(result);
    return html(
      "span",
      { class: [isBad && "gs-trouble"] },
      OUTCOMES.get(result) ?? causeOf(result),
    );
  }
  return html(
    "span",
    { class: [result > 0 && "gs-gain", result < 0 && "gs-loss"] },
    signed(result),
  );
}

/**
 * One column of a card or a chart.
 * @param {string} caption
 * @param {Column} column
 * @param {{hit?: number, show?: (result: number | string) => Child}} [how] `hit`: a roll to point at
 */
export function columnTable(caption, column, { hit = -1, show = outcome } = {}) {
  const rows = column.map(([low, high, result]) =>
    html(
      "tr",
      { "aria-current": low <= hit && hit <= high ? "true" : null },
      html("th", { scope: "row", "data-rolled": t("line-rolled") }, rollRange([low, high])),
      html("td", null, show(result)),
    ),
  );
  const body = html("tbody", null, rows);
  return html("table", { class: "gs-column" }, html("caption", null, caption), body);
}
