// The position and the result, in words.
/** @import {Point, Side, State} from "./types.js" */

import { seatName } from "../../kit/seats.js";
import { counted, listed } from "../../kit/words.js";
import { armsOf, cellOf, minus, same, times, WAYS } from "./geometry.js";
import { TILE_NAMES } from "./pieces.js";

const COMPASS = ["north", "east", "south", "west"];

/** @param {Point} cell */
export function cellName([x, y]) {
  const across = x ? `${Math.abs(x)} ${x > 0 ? "east" : "west"}` : "";
  const down = y ? `${Math.abs(y)} ${y > 0 ? "south" : "north"}` : "";
  return `${across} ${down}`.trim();
}

/** @param {Point} space */
function spaceName(space) {
  const cell = cellOf(space);
  const arm = WAYS.findIndex((way) => same(way, minus(space, times(cell, 3))));
  const tile = cellName(cell) ? `the tile at ${cellName(cell)}` : "the Start tile";
  return `the ${arm < 0 ? "middle" : `${COMPASS[arm]} end`} of ${tile}`;
}

/** @type {(state: State, side: Side) => string} */
export const sideName = (state, side) => side.team ?? seatName(state, side.seats[0]);

/** @param {State} state */
export function describe(state) {
  const { round, rounds, tiles, exits, cars, builders, sides } = state.view;
  const names = (/** @type {number[]} */ seats) => listed(seats.map((s) => seatName(state, s)));
  const lastSpace = (/** @type {Point} */ exit) => minus(times(exit, 2), times(cellOf(exit), 3));
  return [
    `Round ${round} of ${rounds}.`,
    `Scores: ${sides.map((side) => `${sideName(state, side)} ${side.standing}`).join(", ")}.`,
    ...builders.map(
      ({ seat, hand, face_down }) =>
        `${names([seat])} builds, holding ${hand.map((kind) => TILE_NAMES[kind]).join(", ") || "nothing"}, with ${face_down} face down.`,
    ),
    ...cars.map(({ seats, status, at }) => {
      const where = { waiting: "waiting to start", off: "off the road" }[status];
      return `The car of ${names(seats)} is ${where ?? `on ${spaceName(at)}`}.`;
    }),
    `Exits: ${exits.map((exit) => spaceName(lastSpace(exit))).join("; ") || "none"}.`,
    "Places are counted in tiles from the Start tile, which runs east-south-west and has a tunnel.",
    ...tiles.slice(1).map(({ kind, at, turn }) => {
      const roads = armsOf(kind, turn)
        .sort()
        .map((arm) => COMPASS[arm]);
      return `At ${cellName(at)}, a ${TILE_NAMES[kind]} runs ${roads.join("-")}.`;
    }),
  ].join(" ");
}

/** @param {State} state */
export function whyItWasWon({ view, result }) {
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
