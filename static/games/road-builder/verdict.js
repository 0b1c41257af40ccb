// The result card's sentence and scores.
/** @import {Verdict} from "../../kit/types.js" */
/** @import {State} from "./types.js" */
import { svg } from "../../kit/dom.js";
import { seatBadge } from "../../kit/seats.js";
import { counted } from "../../kit/words.js";
import { carArt } from "./pieces.js";

/**
 * @param {State} state
 * @returns {Verdict}
 */
export function verdict(state) {
  return {
    sentence: why(state),
    unit: "point",
    scores: state.view.sides.map((side) => ({
      seats: side.seats,
      name: side.team ?? undefined,
      score: side.standing,
      piece: () => car(side.seats),
    })),
  };
}

/** @param {State} state */
function why({ view, result }) {
  const winners = view.sides.filter((side) => result?.winners.includes(side.seats[0]));
  if (!winners.length) return undefined;
  if (winners.length > 1) return "Each tile laid is a point, and a tie is shared.";
  const unfinished = view.sides.find((side) => side.standing > side.total);
  if (unfinished) {
    const tiles = counted(unfinished.standing - unfinished.total, "tile");
    return `The most points wins, counting the ${tiles} of the unfinished round.`;
  }
  const best = Math.max(...winners[0].scores);
  return `Each tile laid is a point, and a trap is 20. The most points wins. The winner's best build scored ${best}.`;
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
