// The result card's sentence and scores.
/** @import {Verdict} from "../../kit/types.js" */
/** @import {State} from "./types.js" */
import { svg } from "../../kit/dom.js";
import { seatBadge } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { carArt } from "./pieces.js";
import { whyItWasWon } from "./words.js";

/**
 * @param {State} state
 * @returns {Verdict}
 */
export function verdict(state) {
  return {
    sentence: whyItWasWon(state),
    unit: (count) => t("road-points", { count }),
    scores: state.view.sides.map((side) => ({
      seats: side.seats,
      name: side.team ?? undefined,
      score: side.standing,
      piece: () => car(side.seats),
    })),
  };
}

/** @param {number[]} seats */
const car = (seats) =>
  svg(
    "svg",
    { viewBox: "-17 -17.5 35 35" },
    svg("rect", { x: -17, y: -11, width: 34.5, height: 22, rx: 7, fill: "var(--black)" }),
    carArt(seats),
    seatBadge(seats[0], { size: 15 }),
  );
