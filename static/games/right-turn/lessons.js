// The practice page has no table to ask, so it makes up its own cards and works them out.
/** @import {Card, Journey, Leg, Officer, Step} from "./types.js" */
import { t } from "../../kit/words.js";

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {number} steps
 * @property {Officer["seen_from"]} [from] how the first officer stands
 * @property {boolean} [atOnce] only the last stop is tapped, as in a game
 */

/** @type {Lesson[]} */
export const LESSONS = [
  { name: t("lesson-behind"), steps: 1, from: "back" },
  { name: t("lesson-facing"), steps: 1, from: "front" },
  { name: t("lesson-steps"), steps: 3 },
  { name: t("lesson-in-head"), steps: 3, atOnce: true },
];

const FROM_THE_BACK = ["house", "tree", "ambulance"];
const FROM_THE_FRONT = ["streetlight", "bicycle", "traffic_light", "stop_sign"];

/** @param {number} bound */
const below = (bound) => Math.floor(Math.random() * bound);

/** @returns {Officer[]} */
export function newCircle() {
  const symbols = [...FROM_THE_BACK, ...FROM_THE_FRONT];
  return Array.from({ length: symbols.length }, () => {
    const [symbol] = symbols.splice(below(symbols.length), 1);
    return { symbol, seen_from: FROM_THE_BACK.includes(symbol) ? "back" : "front" };
  });
}

/**
 * @param {Officer[]} circle
 * @param {Lesson} lesson
 * @returns {Journey}
 */
export function newJourney(circle, { steps, from }) {
  const starts = circle.filter((officer) => !from || officer.seen_from === from);
  /** @type {Card} */
  const card = {
    start: starts[below(starts.length)].symbol,
    steps: Array.from({ length: steps }, () => ({
      side: below(2) ? "left" : "right",
      count: 1 + below(from ? 3 : 4),
    })),
  };
  return { card, route: route(circle, card) };
}

/** @type {(circle: Officer[], card: Card) => Leg[]} */
export function route(circle, { start, steps }) {
  let here = start;
  return steps.map((step) => {
    const leg = walk(circle, here, step);
    here = leg.end;
    return leg;
  });
}

/** @type {(circle: Officer[], start: string, step: Step) => Leg} */
export function walk(circle, start, { side, count }) {
  const place = circle.findIndex((officer) => officer.symbol === start);
  const clockwise = (side === "right") === (circle[place].seen_from === "back");
  const end = circle[(place + (clockwise ? count : circle.length - count)) % circle.length];
  return { start, clockwise, end: end.symbol };
}
