// The position and the result, in words.
/** @import {Point, Side, State} from "./types.js" */
import { seatName } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { armsOf, cellOf, minus, same, times, WAYS } from "./geometry.js";

const COMPASS = ["north", "east", "south", "west"];

/**
 * For a message: which way a cell lies from the Start tile, and how far.
 * @param {Point} cell
 */
export function cellFacts([x, y]) {
  const ways = [y && (y < 0 ? "north" : "south"), x && (x > 0 ? "east" : "west")];
  const bearing = ways.filter(Boolean).join("-") || "start";
  return { bearing, across: Math.abs(x), down: Math.abs(y) };
}

/** @param {Point} space */
function spaceFacts(space) {
  const cell = cellOf(space);
  const arm = WAYS.findIndex((way) => same(way, minus(space, times(cell, 3))));
  return { part: COMPASS[arm] ?? "middle", ...cellFacts(cell) };
}

/** @type {(state: State, side: Side) => string} */
export const sideName = (state, side) => side.team ?? seatName(state, side.seats[0]);

/** @param {State} state */
export function describe(state) {
  const { round, rounds, tiles, exits, cars, builders, sides } = state.view;
  const lastSpace = (/** @type {Point} */ exit) => minus(times(exit, 2), times(cellOf(exit), 3));
  const scores = sides.map((side) =>
    t("position-score", { side: sideName(state, side), points: side.standing }),
  );
  return [
    t("position-round", { round, rounds }),
    t("position-scores", { scores }),
    ...builders.map(({ seat, hand, face_down }) =>
      t("position-builder", {
        name: seatName(state, seat),
        count: hand.length,
        tiles: hand.map((kind) => t("tile-kind", { kind })),
        hidden: face_down,
      }),
    ),
    ...cars.map(({ seats, status, at }) => {
      const names = seats.map((seat) => seatName(state, seat));
      return t("position-car", { names, status, ...spaceFacts(at) });
    }),
    t("position-exits", {
      count: exits.length,
      exits: exits.map((exit) => t("space-on-tile", spaceFacts(lastSpace(exit)))),
    }),
    t("position-start"),
    ...tiles.slice(1).map(({ kind, at, turn }) => {
      const arms = armsOf(kind, turn).sort();
      const ways = arms.map((arm) => t(`way-${COMPASS[arm]}`));
      return t("position-tile", { kind, ways, ...cellFacts(at) });
    }),
  ].join(" ");
}

/** @param {State} state */
export function whyItWasWon({ view, result }) {
  const winners = view.sides.filter((side) => result?.winners.includes(side.seats[0]));
  if (!winners.length) return undefined;
  if (winners.length > 1) return t("why-tied");
  const unfinished = view.sides.find((side) => side.standing > side.total);
  if (unfinished) return t("why-unfinished", { count: unfinished.standing - unfinished.total });
  return t("why-most-points", { best: Math.max(...winners[0].scores) });
}
