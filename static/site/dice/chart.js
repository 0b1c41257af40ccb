// A bar chart that is also a table, so that it can be read aloud.
/** @import {Bar, Tally} from "./odds.js" */

import { html } from "../../kit/dom.js";
import { locale, t } from "../../kit/words.js";

/** @param {number} number */
const figure = (number) =>
  number.toLocaleString(locale, { maximumFractionDigits: number < 100 ? 1 : 0 });

/** @param {Tally} tally */
export function chart({ title, total, bars }) {
  const widest = Math.max(...bars.map((bar) => Math.max(bar.count, bar.expected + bar.spread)));
  const headings = [t("chart-result"), t("chart-came-up"), t("chart-expected")];
  return html(
    "table",
    { class: "chart" },
    html("caption", null, t("chart-caption", { title, total })),
    html(
      "thead",
      null,
      html(
        "tr",
        null,
        headings.map((text) => html("th", { scope: "col" }, text)),
      ),
    ),
    html(
      "tbody",
      null,
      bars.map((bar) => row(bar, widest)),
    ),
  );
}

/** @param {Bar} bar @param {number} widest */
function row({ label, count, expected, spread }, widest) {
  const share = (/** @type {number} */ amount) => `${(100 * Math.max(0, amount)) / widest}%`;
  const style = {
    "--count": share(count),
    "--from": share(expected - spread),
    "--to": share(expected + spread),
  };
  return html(
    "tr",
    null,
    html("th", { scope: "row" }, label),
    html(
      "td",
      null,
      html("div", { class: "bar", style }, html("span"), html("b", null, figure(count))),
    ),
    html("td", null, figure(expected)),
  );
}
