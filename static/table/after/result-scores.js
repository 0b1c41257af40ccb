// The pictures on the result card: a podium, and each score as a drive along a road.
/** @import {Score, State, Verdict} from "../../kit/types.js" */
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatColor } from "../../kit/seats.js";
import { counted, t } from "../../kit/words.js";
import { namesOf } from "../widgets/widgets.js";

/** @typedef {Score & {place: number, hasWon: boolean}} Standing */

const PODIUM_PLACES = 3;

/**
 * The winners come first, whatever their scores. Others with equal scores share a place, unless the
 * board gives each row its own.
 * @param {Verdict} verdict
 * @param {number[]} winners
 * @returns {Standing[]}
 */
export function standingsOf({ scores = [], lowestWins }, winners) {
  const rows = scores.map((row) => ({
    ...row,
    hasWon: row.seats.some((seat) => winners.includes(seat)),
  }));
  /** @type {(a: (typeof rows)[number], b: (typeof rows)[number]) => number} */
  const order = (a, b) => {
    if (a.place && b.place) return a.place - b.place;
    return a.hasWon || b.hasWon
      ? +b.hasWon - +a.hasWon
      : (b.score - a.score) * (lowestWins ? -1 : 1);
  };
  return rows
    .sort(order)
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => order(other, row) < 0).length }));
}

/**
 * How close it was.
 * @param {Verdict} verdict
 * @param {Standing[]} standings
 */
export function marginOf({ unit, lowestWins }, [first, second]) {
  if (!unit || !first?.hasWon || !second) return null;
  const lead = (first.score - second.score) * (lowestWins ? -1 : 1);
  const amount = (/** @type {number} */ count) =>
    typeof unit === "string" ? counted(count, unit) : unit(count);
  if (lead === 0) return t("result-level-on", { amount: amount(first.score) });
  return lead > 0 && !second.hasWon ? t("result-won-by", { amount: amount(lead) }) : null;
}

/** @param {Score} row */
const pieceOf = ({ piece, seats }) => piece?.() ?? seats.map((seat) => seatBadge(seat));

/**
 * @param {Standing[]} standings
 * @param {number[]} winners
 */
export function podium(standings, winners) {
  if (!winners.length) return html("div", { class: "result-podium" }, icon("flag"));
  /** @type {Standing[]} */
  const rows = standings.length
    ? standings
    : [{ seats: winners, score: 0, place: 1, hasWon: true }];
  const places = [...new Set(rows.map(({ place }) => place))];
  const step = (/** @type {number} */ place) =>
    html(
      "div",
      { class: "result-step", "data-place": place },
      html("div", null, rows.filter((row) => row.place === place).map(pieceOf)),
      html("b", null, place === 1 ? icon("trophy") : t("result-place", { place })),
    );
  return html(
    "div",
    { class: "result-podium", "aria-hidden": true },
    places.filter((place) => place <= PODIUM_PLACES).map(step),
  );
}

/**
 * @param {State} state
 * @param {Verdict} verdict
 * @param {Standing[]} standings
 */
export function scoreRoads(state, { goal }, standings) {
  if (!standings.length) return null;
  const scores = standings.map(({ score }) => score);
  const [least, most] = [Math.min(0, ...scores), Math.max(goal ?? 1, ...scores)];
  const road = (/** @type {Standing} */ row) =>
    html(
      "li",
      {
        class: [row.hasWon && "is-winner"],
        style: {
          "--seat": row.seats.length ? seatColor(row.seats[0]) : "var(--ink-soft)",
          "--along": (row.score - least) / (most - least),
        },
      },
      html(
        "span",
        { class: "result-name" },
        row.hasWon && icon("crown"),
        row.seats.some((seat) => state.seats[seat]?.bot) && icon("bot"),
        html("bdi", null, row.name ?? namesOf(state, row.seats)),
      ),
      html("b", { "data-score": true }, row.text ?? row.score),
      html(
        "span",
        { class: ["result-road", goal !== undefined && "has-goal"], "aria-hidden": true },
        html("i"),
        html("span", null, pieceOf(row)),
      ),
    );
  return html("ol", { class: "result-scores" }, standings.map(road));
}
