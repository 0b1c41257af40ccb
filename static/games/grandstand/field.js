// Where each car is in the close-up: behind the leader by its place and its points.
/** @import {Car, Scene} from "./types.js" */
/** @typedef {Pick<Car, "id" | "driver" | "owner" | "start" | "place" | "total"> & Partial<Car>} Runner */
/** @typedef {{car: Runner, x: number, y: number, spin: number}} Pose */
import { CAR_LENGTH } from "./car.js";
import { PIT_LANE } from "./scenery.js";

const LANES = [90, 124, 56];
/** Every place shows as a lead, and a big gap in points does not empty the picture. */
const GAP = { least: 18, aPoint: 5, most: 130 };
const NOSE_TO_NOSE = CAR_LENGTH + 26;
const SWERVE = 13;
/** How far behind the last runner a wreck stops. */
const LEFT_BEHIND = 900;

/** @param {number} a @param {number} b @param {number} t */
export const mix = (a, b, t) => a + (b - a) * t;
/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least = 0, most = 1) => Math.max(least, Math.min(most, value));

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
function spots(scene) {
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

/**
 * A function from progress through the turn, 0 to 1, to the pose of every car.
 * @param {Scene} before
 * @param {Scene} after
 * @returns {(t: number) => Pose[]}
 */
export function journey(before, after) {
  const [from, to] = [spots(before), spots(after)];
  const trips = runners(after).map((car) => {
    const end = to.get(car.id) ?? { x: 0, y: 0 };
    return { car, end, start: from.get(car.id) ?? end };
  });
  /** @type {(trip: (typeof trips)[number], t: number) => number} */
  const along = ({ car, start, end }, t) => mix(start.x, end.x, car.out ? t ** 4 : t);
  // Two cars that change places in one lane make room for each other.
  const rivals = trips.map(({ start, end }) =>
    trips.filter(
      (other) => other.end.y === end.y && other.end.x > end.x !== other.start.x > start.x,
    ),
  );
  // There is no room in the pit lane for a whole field.
  const isRush = trips.filter(({ car }) => car.roll?.chart === "pit").length > trips.length / 2;

  return (t) =>
    trips.map((trip, index) => {
      const { car, start, end } = trip;
      const [x, midway] = [along(trip, t), clamp(5 * Math.min(t, 1 - t))];
      const push = rivals[index].reduce((sum, other) => {
        const nearness = clamp((2 * CAR_LENGTH - Math.abs(along(other, t) - x)) / CAR_LENGTH);
        return sum + nearness * Math.sign(other.end.x - end.x);
      }, 0);
      const y = mix(start.y, end.y, t) + clamp(push, -1, 1) * SWERVE * midway;
      const dips = car.roll?.chart === "pit" && (car.isPickedOut || !isRush);
      const spin = car.out && !car.out.cause ? t * 4.3 * Math.PI : 0;
      return { car, x, y: dips ? mix(y, PIT_LANE, midway) : y, spin };
    });
}
