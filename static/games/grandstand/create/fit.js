// How well a season fits the real one: trial seasons are run, and the chart settles as they come.
/** @import {Season} from "../types.js" */
import { request } from "../../../kit/api.js";
import { html, render } from "../../../kit/dom.js";
import { locale, t } from "../../../kit/words.js";
import { drawChart } from "../../../site/charts/chart.js";
import { messageOf } from "../../../site/page.js";
import { CONTENT } from "./content.js";

/**
 * @typedef {{starts: number, average_finish: number, retirements: number}} Year
 * @typedef {{drivers: Record<string, Year>, regulars: string[]}} Trial
 */

const TRIALS = 20;
const TENTHS = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
/** @type {Map<string, Trial[]>} */
const trialsOf = new Map();

/** @param {Year[]} years @param {(year: Year) => number} count */
const aStart = (years, count) =>
  years.reduce((sum, year) => sum + count(year), 0) /
  years.reduce((sum, year) => sum + year.starts, 0);

/** @param {number} figure */
const rounded = (figure) => Math.round(figure * 10) / 10;

/**
 * It runs trials for as long as it can be seen.
 * @param {string} id
 * @param {Season} season
 */
export function fitPanel(id, season) {
  const trials = trialsOf.get(id) ?? [];
  trialsOf.set(id, trials);
  const element = html("div", { class: "stack season-fit" });
  let [isSeen, isRunning] = [false, false];
  new IntersectionObserver((changes) => {
    isSeen = changes[changes.length - 1].isIntersecting;
    if (!isRunning) run();
  }).observe(element);

  async function run() {
    isRunning = true;
    try {
      draw();
      while (isSeen && trials.length < TRIALS) {
        const number = trials.length;
        trials[number] = await request("GET", `${CONTENT}/${id}/trials/${number}`);
        draw();
      }
    } catch (problem) {
      render(element, html("p", { class: "error", role: "alert" }, messageOf(problem)));
    }
    isRunning = false;
  }

  function draw() {
    const progress = html("progress", { max: TRIALS, value: trials.length });
    render(
      element,
      trials.length < TRIALS &&
        html(
          "label",
          { class: "field" },
          t("fit-running", { done: trials.length, all: TRIALS }),
          progress,
        ),
      trials.length > 0 && findings(season, trials, element.clientWidth),
    );
  }

  draw();
  return element;
}

/** @param {Season} season @param {Trial[]} trials @param {number} width */
function findings({ real = [], drivers }, trials, width) {
  const rows = real.flatMap(({ driver, average_finish }) => {
    const years = trials.flatMap((trial) => trial.drivers[driver] ?? []);
    if (!years.length || !trials[0].regulars.includes(driver)) return [];
    return {
      driver,
      real: average_finish,
      ours: aStart(years, (y) => y.average_finish * y.starts),
    };
  });
  if (!rows.length) return html("p", null, t("fit-nobody"));
  const series = rows.map(({ driver, real, ours }) => ({
    label: driver,
    mark: drivers.find(({ name }) => name === driver)?.number,
    points: [[real, ours]],
  }));
  const retired = (/** @type {Year[]} */ years) =>
    Math.round(100 * aStart(years, (y) => y.retirements));
  const figures = {
    error: rounded(
      rows.reduce((sum, { real, ours }) => sum + Math.abs(real - ours), 0) / rows.length,
    ),
    ours: retired(trials.flatMap((trial) => Object.values(trial.drivers))),
    real: retired(real),
  };
  const [x, y] = [t("fit-real"), t("fit-simulated")];
  const lines = rows.map(({ driver, real, ours }, index) =>
    html(
      "tr",
      null,
      html(
        "th",
        { scope: "row", translate: "no" },
        `${series[index].mark} `,
        html("bdi", null, driver),
      ),
      [real, ours].map((figure) => html("td", { class: "number" }, TENTHS.format(figure))),
    ),
  );
  const heads = [t("head-driver"), t("fit-head-real"), t("fit-head-simulated")].map((text, index) =>
    html("th", { scope: "col", class: [index > 0 && "number"] }, text),
  );
  return [
    drawChart({ kind: "scatter", x, y, series }, t("fit-chart"), width),
    html("p", { key: "verdict" }, t("fit-verdict", figures)),
    html(
      "details",
      null,
      html("summary", null, t("fit-figures")),
      html("table", null, html("thead", null, html("tr", null, heads)), html("tbody", null, lines)),
    ),
  ];
}
