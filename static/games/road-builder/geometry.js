// From the engine's cells and spaces to places in the drawing.
/** @import {Car, Point, Tile} from "./types.js" */

export const SPACE = 30;
export const TILE = 3 * SPACE;
/** How far a bend's middle lies inside its corner, along each axis. */
export const BEND = 6.4;

/** @type {Point[]} */
export const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** @type {Record<string, number[]>} */
const ARMS = { straight: [1, 3], curve: [2, 3], crossroads: [0, 1, 2, 3], tee: [1, 2, 3] };

/** @param {string} kind */
export const shapeOf = (kind) => (kind === "start" ? "tee" : kind.replace("_tunnel", ""));

/** @param {string} kind */
export const hasTunnel = (kind) => kind === "start" || kind.endsWith("_tunnel");

/**
 * Indexes into WAYS.
 * @param {string} kind
 */
export const armsOf = (kind, turn = 0) => ARMS[shapeOf(kind)].map((arm) => (arm + turn) % 4);

/** @type {(a: Point, b: Point) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(point: Point, factor: number) => Point} */
export const times = ([x, y], factor) => [x * factor, y * factor];

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => plus(a, times(b, -1));

/** @type {(space: Point) => Point} */
export const cellOf = ([x, y]) => [Math.round(x / 3), Math.round(y / 3)];

/** @param {Point} direction */
export const angleOf = ([x, y]) => (Math.atan2(y, x) * 180) / Math.PI;

/**
 * The two spaces beside this one, if it is the middle of a curve.
 * @param {Tile[]} tiles
 * @param {Point} space
 */
function curveEnds(tiles, space) {
  const tile = tiles.find(({ at }) => same(times(at, 3), space));
  if (!tile || shapeOf(tile.kind) !== "curve") return [];
  return armsOf(tile.kind, tile.turn).map((arm) => plus(space, WAYS[arm]));
}

/** @type {(space: Point, between: Point[]) => Point} */
const cutCorner = (space, between) =>
  between.reduce((spot, end) => plus(spot, times(minus(end, space), BEND)), times(space, SPACE));

/** @type {(tiles: Tile[], space: Point) => Point} */
export const spotOf = (tiles, space) => cutCorner(space, curveEnds(tiles, space));

/**
 * The way that a parked car points.
 * @param {Tile[]} tiles
 * @param {Car} car
 */
export function headingOf(tiles, { at, came_from, status }) {
  if (status === "waiting") return -90;
  const tile = tiles.find((one) => same(one.at, cellOf(at)));
  const firstArm = tile ? WAYS[armsOf(tile.kind, tile.turn)[0]] : WAYS[0];
  const behind = came_from ?? (tile?.kind === "start" ? minus(at, firstArm) : plus(at, firstArm));
  const ahead = curveEnds(tiles, at).find((end) => !same(end, behind)) ?? at;
  return angleOf(minus(ahead, behind));
}

/**
 * Path data for a smooth line along these spaces.
 * @param {Tile[]} tiles
 * @param {Point[]} path
 */
export function lineAlong(tiles, path) {
  const last = path.length - 1;
  const spots = path.map((space, i) =>
    i > 0 && i < last ? cutCorner(space, [path[i - 1], path[i + 1]]) : spotOf(tiles, space),
  );
  const pull = (/** @type {number} */ i) =>
    times(minus(path[Math.min(last, i + 1)], path[Math.max(0, i - 1)]), SPACE / 7);
  const bends = spots
    .slice(1)
    .map((to, i) => `C${plus(spots[i], pull(i))} ${minus(to, pull(i + 1))} ${to}`);
  return `M${spots[0]}${bends.join("")}`;
}
