// The standings, and each race's sheets to take away.
/** @import {Table} from "../../../kit/types.js" */
/** @import {GameState, Report, Section} from "../types.js" */
import { html } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../kit/words.js";
import { drawChart } from "../../../site/charts/chart.js";
import { signed } from "../words.js";
import { admitting, correcting, sharing } from "./league.js";

// The rank, name, points and wins. By position, since the headings depend on the language.
const OWNER_COLUMNS = [0, 1, 2, 4];
const DRIVER_COLUMNS = [0, 2, 3, 5];

/**
 * Resolves to what the results dialog holds.
 * @param {Table} table
 * @param {() => GameState} latest
 * @param {{rerun: (race: number) => void, reload: () => void, close: () => void, width: number}} dialog
 */
export async function resultsSheet(table, latest, { rerun, reload, close, width }) {
  const path = `/api/tables/${table.id}/reports`;
  /** @type {{id: string, title: string}[]} */
  const reports = await table.request("GET", path);
  const races = reports.filter(({ id }) => id.startsWith("race-"));
  /** @type {Report | false} */
  const standings =
    races.length < reports.length && (await table.request("GET", `${path}/standings`));

  /**
   * @param {string} report
   * @param {string[]} sections
   */
  const links = (report, sections) => [
    html(
      "a",
      { class: "button", href: table.url(`/t/${table.id}/reports/${report}`), target: "_blank" },
      icon("list"),
      t("sheets-print"),
    ),
    sections.map((section) =>
      html(
        "a",
        { class: "button", href: table.url(`${path}/${report}/${section}.csv`), download: true },
        icon("download"),
        t("sheets-download", { section }),
      ),
    ),
  ];

  const raceFolds = races.toReversed().map(({ id, title }, index) => {
    const onclick = () => rerun(races.length - index);
    const again = html(
      "button",
      { type: "button", class: "button primary", onclick },
      icon("play"),
      t("watch-again"),
    );
    const row = html("div", { class: "row" }, again, links(id, ["results", "scoresheet"]));
    return fold(title, index === 0, row);
  });
  if (!standings) return raceFolds.length ? raceFolds : [html("p", null, t("no-race-yet"))];
  const tables = standings.sections.filter(({ id }) =>
    ["owners", "drivers", "provisional"].includes(id),
  );
  const chart = standings.sections.find((section) => section.chart);
  const corrections = standings.sections.find(({ id }) => id === "corrections");
  const state = latest();
  const isHost = state.me !== null && state.me === state.host;
  const runsLeague =
    isHost && state.status === "playing" && !table.isReplay && state.options.drivers_each > 0;
  const downloads = links(
    "standings",
    tables.map(({ id }) => id),
  );
  return [
    html("h3", null, standings.title),
    tables.map((section) => fold(section.title, section.id !== "drivers", standingsTable(section))),
    corrections && fold(corrections.title, true, correctionList(corrections)),
    chart?.chart && fold(chart.title, true, drawChart(chart.chart, chart.title, width)),
    html(
      "div",
      { class: "row" },
      reports.some(({ id }) => id === "real-year") && realYearLink(table),
      downloads,
    ),
    (isHost || state.you.length > 0) && fold(t("league-share"), false, sharing(table, isHost)),
    runsLeague && [
      fold(t("league-correct"), false, correcting(table, state, reload)),
      fold(t("league-new-owner"), false, admitting(table, state, close)),
    ],
    html("h3", null, t("sheets-races")),
    raceFolds,
  ];
}

/** @param {Table} table */
export function realYearLink(table) {
  const href = table.url(`/t/${table.id}/reports/real-year`);
  return html(
    "a",
    { class: "button", href, target: "_blank" },
    icon("chart"),
    t("sheets-real-year"),
  );
}

/** @param {Section} section */
function correctionList({ rows }) {
  const lines = rows.map(([, name, points, reason]) =>
    html(
      "li",
      null,
      t("league-correction", {
        name: String(name),
        points: signed(Number(points)),
        reason: String(reason),
      }),
    ),
  );
  return html("ul", null, lines);
}

/**
 * @param {string} title
 * @param {boolean} open
 * @param {Node} body
 */
function fold(title, open, body) {
  return html("details", { class: "gs-fold", open }, html("summary", null, title), body);
}

/** @param {Section} section */
function standingsTable({ id, columns, rows }) {
  const shown = id === "drivers" ? DRIVER_COLUMNS : OWNER_COLUMNS;
  const [, , points] = shown;
  const heads = shown.map((index) => html("th", { scope: "col" }, columns[index]));
  const lines = rows.map((row) =>
    html(
      "tr",
      null,
      shown.map((index) => html("td", { "data-score": index === points }, row[index])),
    ),
  );
  const head = html("thead", null, html("tr", null, heads));
  return html("table", { class: "gs-standings" }, head, html("tbody", null, lines));
}
