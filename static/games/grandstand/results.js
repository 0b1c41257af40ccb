// The standings, each race's sheets to take away, and the podium.
/** @import {Table} from "../../kit/types.js" */
/** @import {Report, Scene, Section} from "./types.js" */
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatLabel } from "../../kit/seats.js";
import { plate } from "./pieces.js";
import { ordinal } from "./words.js";

const SHOWN_COLUMNS = ["Rank", "Owner", "Driver", "Points", "Wins"];

/**
 * Resolves to what the results dialog holds.
 * @param {Table} table
 * @param {((race: number) => void)} rerun
 */
export async function resultsSheet(table, rerun) {
  const path = `/api/tables/${table.id}/reports`;
  /** @type {{id: string, title: string}[]} */
  const reports = await table.request("GET", path);
  const races = reports.filter(({ id }) => id !== "standings");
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
      "Print",
    ),
    sections.map((section) =>
      html(
        "a",
        { class: "button", href: table.url(`${path}/${report}/${section}.csv`), download: true },
        icon("download"),
        `${section[0].toUpperCase()}${section.slice(1)} CSV`,
      ),
    ),
  ];

  const raceFolds = races.toReversed().map(({ id, title }, index) => {
    const onclick = () => rerun(races.length - index);
    const again = html(
      "button",
      { type: "button", class: "button primary", onclick },
      icon("play"),
      "Watch again",
    );
    const row = html("div", { class: "row" }, again, links(id, ["results", "scoresheet"]));
    return fold(title, index === 0, row);
  });
  if (!standings) return raceFolds.length ? raceFolds : [html("p", null, "No race has begun yet.")];
  const tables = standings.sections.filter(({ id }) => id !== "winners");
  const downloads = links(
    "standings",
    tables.map(({ id }) => id),
  );
  return [
    html("h3", null, standings.title),
    tables.map((section) => fold(section.title, section.id === "owners", standingsTable(section))),
    html("div", { class: "row" }, downloads),
    html("h3", null, "Races"),
    raceFolds,
  ];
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
function standingsTable({ columns, rows }) {
  const shown = columns.flatMap((name, index) => (SHOWN_COLUMNS.includes(name) ? index : []));
  const heads = shown.map((index) => html("th", { scope: "col" }, columns[index]));
  const lines = rows.map((row) =>
    html(
      "tr",
      null,
      shown.map((index) => html("td", null, row[index])),
    ),
  );
  const head = html("thead", null, html("tr", null, heads));
  return html("table", { class: "gs-standings" }, head, html("tbody", null, lines));
}

/**
 * For the card at the end of the game.
 * @param {Scene} scene
 */
export function finalScores({ state, cars, isFinished }) {
  const { owners, races } = state.view;
  const podium = cars
    .slice(0, 3)
    .map(({ driver, place, owner }) =>
      html(
        "li",
        null,
        html("span", null, plate(driver), owner !== null && seatBadge(owner)),
        html("bdi", null, driver.name),
        html("b", null, ordinal(place)),
      ),
    );
  const scores = owners
    .map(({ drivers, score }, seat) => ({ drivers, score, seat }))
    .filter(({ drivers }) => drivers.length && (isFinished || races > 1))
    .sort((a, b) => b.score - a.score)
    .map(({ score, seat }) => {
      const places = cars.filter((car) => car.owner === seat).map((car) => ordinal(car.place));
      const how = races === 1 && html("span", { class: "muted" }, places.join(", "));
      return html("li", { class: "gs-score" }, seatLabel(state, seat), how, html("b", null, score));
    });
  const champion = races > 1 && !!state.result?.winners.length && state.result.champion;
  return [
    champion && html("p", { class: "note" }, "Champion driver: ", html("b", null, champion)),
    races === 1 && isFinished && html("ol", { class: "gs-podium" }, podium),
    scores.length > 0 && html("ol", { class: "gs-scores" }, scores),
  ];
}
