// The position in words. It tells no more than the picture shows.
/** @import {Race} from "./types.js" */
import { seatName } from "../../kit/seats.js";
import { FACE_NAMES } from "./pieces.js";
import { myPeek } from "./track.js";

/** @type {Record<string, string>} */
const SHAPES = { L: "left curve", S: "straight", R: "right curve" };

/** @param {Race} state */
export function describe(state) {
  const { view } = state;
  const { bends } = view.course;
  const shape = (/** @type {number} */ n) => SHAPES[bends[n - 1]];
  const section = (/** @type {number} */ n) => `${n}, ${shape(n)}, ${FACE_NAMES[view.face_up[n]]}`;
  if (view.phase === "lay" || view.phase === "study") {
    const laid = [...bends].map((_, index) => `${section(index + 1)}.`);
    return [`${bends.length} of ${view.sections} sections lie face up.`, ...laid].join(" ");
  }

  const cars = view.cars.map((n, seat) => {
    const where =
      n === 0 ? "at the start" : n > view.sections ? "over the line" : `on section ${section(n)}`;
    const skid = view.skidded.includes(seat) ? ", and misses the next turn" : "";
    const chances = view.chances[seat] ? ` Second chances: ${view.chances[seat]}.` : "";
    return `${seatName(state, seat)} is ${where}${skid}.${chances}`;
  });
  const next = view.cars[view.seat] + 1;
  const peek = myPeek(state);
  return [
    `The course has ${view.sections} sections.`,
    ...cars,
    view.steps_left > 0 &&
      `${seatName(state, view.seat)} rolled a ${view.roll}, with ${view.steps_left} to go. ` +
        `Next is section ${next}, a ${shape(next)}.`,
    peek && `You see that section ${peek.section} is ${FACE_NAMES[peek.face]}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
