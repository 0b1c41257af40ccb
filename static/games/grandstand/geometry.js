// Where each car is in the close-up: behind the leader by its place and its points.
/** @import {Car, Scene} from "./types.js" */
/** @typedef {Pick<Car, "id" | "driver" | "owner" | "start" | "place" | "total"> & Partial<Car>} Runner */
/** @typedef {{car: Runner, x: number, y: number, spin: number}} Pose */
import { CAR_LENGTH } from "./track/car.js";

const LANES = [90, 124, 56];
/** Every place shows as a lead, and a big gap in points does not empty the picture. */
const GAP = { least: 18, aPoint: 5, most: 130 };
const NOSE_TO_NOSE = CAR_LENGTH + 26;
/** How far behind the last runner a wreck stops. */
const LEFT_BEHIND = 900;

/** @param {number} a @param {number} b @param {number} t */
export const mix = (a, b, t) => a + (b - a) * t;
/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least = 0, most = 1) => Math.max(least, Math.min(most, value));

/**
 * Those on the track, and this turn's wrecks. Before a series, those drafted so far line up.
 * @param {Scene} scene
 * @returns {Runner[]}
 */
export function runners({ race, cars, season, state }) {
  if (race) return cars.filter(({ out }) => !out || out.turn === race.turn);
  return state.view.owners
    .flatMap(({ drivers }, owner) => drivers.map((id) => ({ id, owner })))
    .map(({ id, owner }, index) => {
      const [driver, place] = [season.drivers[id], index + 1];
      return { id, driver, owner, start: place, place, total: 0 };
    });
}

/** @param {Scene} scene */
export function spots(scene) {
  /** @type {Map<number, {x: number, y: number}>} */
  const found = new Map();
  const tails = LANES.map(() => Number.POSITIVE_INFINITY);
  const all = runners(scene);
  let ahead = { x: GAP.least, total: all[0]?.total };
  for (const { id, start, total } of all.filter(({ out }) => !out)) {
    const lane = start % LANES.length;
    const gap = clamp(GAP.least + (ahead.total - total) * GAP.aPoint, GAP.least, GAP.most);
    tails[lane] = Math.min(
      ahead.x - (scene.race?.turn ? gap : GAP.least),
      tails[lane] - NOSE_TO_NOSE,
    );
    ahead = { x: tails[lane], total };
    found.set(id, { x: ahead.x, y: LANES[lane] });
  }
  for (const [index, { id }] of all.filter(({ out }) => out).entries()) {
    found.set(id, { x: ahead.x - LEFT_BEHIND - index * NOSE_TO_NOSE, y: LANES[1] + 6 });
  }
  return found;
}
