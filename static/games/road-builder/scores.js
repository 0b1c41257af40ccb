// Who builds and who drives; the score pad; and the end of a round.
/** @import {Child} from "../../kit/types.js" */
/** @import {Side, State} from "./types.js" */
import { html, memo } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatName } from "../../kit/seats.js";
import { listed, t } from "../../kit/words.js";
import { sideName } from "./words.js";

/** Holds the keyboard's focus between turns, and gives it to the next move's control as it goes. */
export const RESTS_FOCUS = { tabindex: -1, "data-autofocus": true };

/** @param {State} state */
function leadingSides({ view: { sides } }) {
  const best = Math.max(...sides.map((side) => side.standing));
  return best ? sides.filter((side) => side.standing === best) : [];
}

/** @param {State} state */
const buildingSide = ({ view }, roundsOn = 0) =>
  view.sides[(view.round - 1 + roundsOn) % view.sides.length];

/**
 * @param {State} state
 * @param {() => void} openPad
 */
export function standings(state, openPad) {
  const { round, rounds, builders, cars } = state.view;
  /** @type {(title: string, seats: number[]) => Child} */
  const role = (title, seats) =>
    html(
      "p",
      { class: "rb-role" },
      html("small", null, title),
      html("span", { class: "visually-hidden" }, listed(seats.map((s) => seatName(state, s)))),
      memo(html("span"), seats, () => seats.map((seat) => seatBadge(seat))),
    );
  return html(
    "div",
    { class: "rb-standings" },
    role(
      t("role-building"),
      builders.map((builder) => builder.seat),
    ),
    role(
      t("role-driving"),
      cars.flatMap((car) => car.seats),
    ),
    html(
      "button",
      { class: "button rb-role", onclick: openPad },
      html("small", null, t("round-heading")),
      html("span", null, t("round-of-rounds", { round, rounds }), " ", icon("list")),
      html("span", { class: "visually-hidden" }, t("open-pad")),
    ),
  );
}

const emptyPad = () => html("table", { class: "rb-pad", "aria-label": t("score-pad") });

/** @param {State} state */
export function scorePad(state) {
  const pad = emptyPad();
  pad.append(...padLines(state));
  return pad;
}

/**
 * The same for `render`, which draws it only when it has changed.
 * @param {State} state
 */
export function padFor(state) {
  const { sides, round } = state.view;
  const names = sides.map((side) => sideName(state, side));
  return memo(emptyPad(), [sides, round, names], () => padLines(state));
}

/** @param {State} state */
function padLines(state) {
  const { sides, rounds, round } = state.view;
  const leaders = leadingSides(state);
  /** @type {(side: Side, index: number) => Child} */
  const builds = (side, index) =>
    Array.from({ length: rounds / sides.length }, (_, build) => {
      const isNow = build * sides.length + index === round - 1;
      const points = side.scores[build] ?? (isNow && side.standing - side.total);
      return html("li", { class: [isNow && "rb-now"], "data-score": true }, points);
    });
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
      html("td", null, html("ol", null, builds(side, index))),
      html(
        "td",
        { class: "rb-total", "data-score": true },
        leaders.includes(side) && icon("crown"),
        side.standing,
      ),
    ),
  );
  const headings = [t("pad-builder"), t("pad-builds"), t("pad-total")].map((text) =>
    html("th", { scope: "col" }, text),
  );
  return [html("thead", null, html("tr", null, headings)), html("tbody", null, rows)];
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
    html("b", { "data-score": true }, `+${side.scores.at(-1)}`),
    html(
      "p",
      null,
      html("strong", null, ending && t("round-ending", { ending })),
      html(
        "span",
        null,
        side.seats.map((seat) => seatBadge(seat)),
        " ",
        html("bdi", null, sideName(state, side)),
      ),
    ),
  );
}
