// The cars on the track, at rest and on their way.
/** @import {Cell} from "./geometry.js" */
/** @import {View} from "./types.js" */
import { memo, svg } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { at, poseAt, shifted } from "./geometry.js";
import { car } from "./pieces.js";

/** @typedef {{distance: number, right: number, ahead: number, scale: number}} Berth */
/** @typedef {{x: number, y: number, angle: number, scale: number}} Spot */

// For each number of cars that share a cell: their size, and how far right and ahead each stands.
const PARKING = [
  { scale: 1, places: [[0, 0]] },
  {
    scale: 0.8,
    places: [
      [-23, 0],
      [23, 0],
    ],
  },
  {
    scale: 0.64,
    places: [
      [-21, 23],
      [21, 23],
      [0, -25],
    ],
  },
  {
    scale: 0.64,
    places: [
      [-21, 25],
      [21, 25],
      [-21, -25],
      [21, -25],
    ],
  },
];

/**
 * @param {number[]} cars
 * @returns {Berth[]}
 */
export function berths(cars) {
  return cars.map((distance, seat) => {
    const sharing = [...cars.keys()].filter((other) => cars[other] === distance);
    const { scale, places } = PARKING[sharing.length - 1];
    const [right, ahead] = places[sharing.indexOf(seat)];
    return { distance, right, ahead, scale };
  });
}

/**
 * @param {Cell[]} cells
 * @param {Berth} berth
 * @returns {Spot}
 */
export function spotOf(cells, { distance, right, ahead, scale }) {
  return { ...shifted(poseAt(cells, distance), right, ahead), scale };
}

/**
 * @param {View} view
 * @param {Spot[]} spots
 */
export function drawCars(view, spots) {
  return spots.map((spot, seat) => {
    const isStuck = view.skidded.includes(seat);
    const place = { class: "or-car", key: seat, transform: `${at(spot)} scale(${spot.scale})` };
    return memo(svg("g", place), [spot.angle, isStuck], () => [
      car(seat, spot.angle),
      isStuck &&
        svg(
          "g",
          { class: "or-stuck", transform: "translate(26 -26)" },
          svg("circle", { r: 17 }),
          icon("pause", { size: 24 }),
        ),
    ]);
  });
}
