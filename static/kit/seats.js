// A seat is told by its shape and number as well as its colour.
/** @import {State} from "./types.js" */
import { html, placed, svg } from "./dom.js";
import { t } from "./words.js";

const SHAPES = [
  "M0-14a14 14 0 1 0 0 28 14 14 0 0 0 0-28z",
  "M-9-13H9q4 0 4 4V9q0 4-4 4H-9q-4 0-4-4V-9q0-4 4-4z",
  "M-2.5-13.5Q0-17 2.5-13.5L15 9q1.5 4-3 4h-24q-4.5 0-3-4z",
  "M-2-15q2-1.5 4 0L15-2q1.5 2 0 4L2 15q-2 1.5-4 0L-15 2q-1.5-2 0-4z",
  "M-7.5-13h15L15 0 7.5 13h-15L-15 0z",
  "M0-15 13-11V1Q13 10 0 15-13 10-13 1v-12z",
  "M0-15.5 6-7.5 15.5-4 9.5 4 9.5 14 0 11-9.5 14-9.5 4-15.5-4-6-7.5z",
  "M0-9C5-17 15-13 15-4 15 4 6 10 0 15-6 10-15 4-15-4-15-13-5-17 0-9z",
];
const PALE = [2, 5, 6, 7];

/** @param {number} seat */
export const seatColor = (seat) => `var(--seat-${seat % 8})`;

/**
 * The colour of lettering on `seatColor`.
 * @param {number} seat
 */
export const seatInk = (seat) => (PALE.includes(seat % 8) ? "var(--black)" : "var(--white)");

/**
 * The outline of the seat's shape, within 16 units of the origin.
 * @param {number} seat
 */
export const seatShape = (seat) => SHAPES[seat % 8];

/**
 * @param {State} state
 * @param {number} seat
 */
export const seatName = (state, seat) =>
  state.seats[seat]?.display_name ?? t("unnamed-seat", { seat: seat + 1 });

/**
 * @param {number} seat
 * @param {import("./dom.js").Place} [place]
 */
export function seatBadge(seat, place = {}) {
  return svg(
    "svg",
    { ...placed("badge", place), viewBox: "-17 -17 34 34", "aria-hidden": true },
    svg("path", {
      d: seatShape(seat),
      fill: seatColor(seat),
      stroke: "var(--black)",
      "stroke-width": 2,
      "stroke-linejoin": "round",
    }),
    svg(
      "text",
      {
        y: seat % 8 === 2 ? 9 : 6,
        fill: seatInk(seat),
        "font-size": 17,
        "font-weight": 800,
        "text-anchor": "middle",
      },
      seat + 1,
    ),
  );
}

/**
 * A badge and a name, for use in a sentence or a list.
 * @param {State} state
 * @param {number} seat
 */
export function seatLabel(state, seat) {
  return html("span", null, seatBadge(seat), " ", html("bdi", null, seatName(state, seat)));
}
