// Row 0 is at y = 0, and the road runs up the page from there.
/** @import {Point, Vehicle, View} from "./types.js" */

export const LANE = 54;
export const ROW = 48;
export const WIDTH = 6 * LANE;
export const BOARD_ROWS = 6;
export const BOARDS_IN_PLAY = 4;
export const MSV = 0;

/**
 * The middle of a square.
 * @param {number} row
 * @param {number} lane
 * @returns {Point}
 */
export const centre = (row, lane) => ({ x: (lane + 0.5) * LANE, y: -row * ROW });

/** @param {Point} point */
export const squareAt = ({ x, y }) => ({ row: Math.round(-y / ROW), lane: Math.floor(x / LANE) });

/**
 * The line between a row and the one before it.
 * @param {number} row
 */
export const edge = (row) => -(row - 0.5) * ROW;

/** @param {Point} point */
export const at = ({ x, y }) => `translate(${x} ${y})`;

/** @param {View} view */
export function extent({ road }) {
  const rear = road.rear_board * BOARD_ROWS;
  return { rear, front: rear + BOARDS_IN_PLAY * BOARD_ROWS, end: road.boards * BOARD_ROWS };
}

/** @param {View} view */
export const vehiclesOf = (view) => Object.values(view.road.vehicles);

/**
 * The vehicle once it has driven through these lanes, a row for each.
 * @param {Vehicle} vehicle
 * @param {number[]} lanes
 * @param {number} [swipe] the lane that its rear swings into
 * @returns {Vehicle}
 */
export function driven(vehicle, lanes, swipe) {
  if (!lanes.length) return vehicle;
  const [tail, lane] = [vehicle.lane, ...lanes].slice(-2);
  const row = vehicle.row + (vehicle.heading ?? 1) * lanes.length;
  return { ...vehicle, row, lane, tail: vehicle.tail === undefined ? undefined : (swipe ?? tail) };
}

/**
 * How its body lies, relative to its front square. A long vehicle spans two.
 * @param {Vehicle} vehicle
 * @param {number} [steer] lanes crossed in a row, while a short vehicle is moving
 */
export function pose({ lane, tail, heading = 1 }, steer = 0) {
  const across = tail === undefined ? steer * 0.4 : lane - tail;
  const angle = (Math.atan2(across * LANE, heading * ROW) * 180) / Math.PI;
  if (tail === undefined) return `rotate(${angle})`;
  return `translate(${(-across * LANE) / 2} ${(heading * ROW) / 2}) rotate(${angle})`;
}
