// Who builds, who drives and who leads; the score pad; and the end of a round.
/** @import {Child} from "../../kit/types.js" */
/** @import {State} from "./types.js" */
import { openDialog } from "../../kit/dialog.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatName } from "../../kit/seats.js";
import { sideName } from "./describe.js";

/** Holds the keyboard's focus between turns, and gives it to the next move's control as it goes. */
export const RESTS_FOCUS = { tabindex: -1, "data-autofocus": true };

const ENDINGS = {
  escaped: "Off the road!",
  trapped: "Trapped! No way out.",
  all_laid: "Every tile laid!",
  stuck: "No tile fits.",
};

/** @param {State} state */
function leadingSides({ view: { sides } }) {
  const best = Math.max(...sides.map((side) => side.total));
  return best ? sides.filter((side) => side.total === best) : [];
}

/** @param {State} state */
const buildingSide = ({ view }, roundsOn = 0) =>
  view.sides[(view.round - 1 + roundsOn) % view.sides.length];

/** @param {State} state */
export function standings(state) {
  const { round, rounds, builders, cars } = state.view;
  /** @type {(title: string, seats: number[]) => Child} */
  const role = (title, seats) =>
    html(
      "p",
      { class: "rb-role" },
      html("small", null, title),
      html("span", { class: "visually-hidden" }, seats.map((s) => seatName(state, s)).join(", ")),
      html("span", null, seats.length ? seats.map((seat) => seatBadge(seat)) : "–"),
    );
  return html(
    "div",
    { class: "rb-standings" },
    role(
      "Building",
      builders.map((builder) => builder.seat),
    ),
    role(
      "Driving",
      cars.flatMap((car) => car.seats),
    ),
    role(
      "Leading",
      leadingSides(state).flatMap((side) => side.seats),
    ),
    html(
      "button",
      { class: "button rb-role", onclick: () => openDialog("Score pad", scorePad(state)) },
      html("small", null, "Round"),
      html("span", null, `${round} of ${rounds} `, icon("list")),
      html("span", { class: "visually-hidden" }, "Open the score pad"),
    ),
  );
}

/** @param {State} state */
export function scorePad(state) {
  const { sides, rounds, round, tiles, phase } = state.view;
  const builds = Array.from({ length: rounds / sides.length }, (_, build) => build);
  const leaders = leadingSides(state);
  const rows = sides.map((side, index) =>
    html(
      "tr",
      null,
      html(
        "th",
        { scope: "row" },
        side.seats.map((seat) => seatBadge(seat)),
        html("bdi", null, sideName(state, side)),
      ),
      builds.map((build) => {
        const isNow = build * sides.length + index === round - 1;
        const soFar = isNow && phase !== "scored" ? `${tiles.length - 1}…` : "";
        return html("td", { class: [isNow && "rb-now"] }, side.scores[build] ?? soFar);
      }),
      html("td", { class: "rb-total" }, leaders.includes(side) && icon("crown"), side.total),
    ),
  );
  const headings = ["Builder", ...builds.map((build) => build + 1), "Total"];
  return html(
    "table",
    { class: "rb-pad", "aria-label": "Score pad" },
    html(
      "thead",
      null,
      html(
        "tr",
        null,
        headings.map((text) => html("th", { scope: "col" }, text)),
      ),
    ),
    html("tbody", null, rows),
  );
}

/** @param {State} state */
export const nextBuilder = (state) => sideName(state, buildingSide(state, 1));

/** @param {State} state */
export function roundEnd(state) {
  const { ending } = state.view;
  const side = buildingSide(state);
  return html(
    "div",
    { class: "rb-ending sign", key: "ending", ...RESTS_FOCUS },
    html("b", null, `+${side.scores.at(-1)}`),
    html(
      "p",
      null,
      html("strong", null, ending && ENDINGS[ending]),
      html("bdi", null, sideName(state, side)),
      ` scores ${side.scores.at(-1)}.`,
    ),
  );
}
