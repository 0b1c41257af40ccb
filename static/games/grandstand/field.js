// Where each car is: on the track by its points, or parked in the infield.
/** @import {Car, Scene} from "./types.js" */
/** @typedef {ReturnType<typeof import("./circuits.js").racingLine>} Line */
/** @typedef {{car: Car, x: number, y: number, angle: number, isParked: boolean}} Pose */

const CAR_LENGTH = 22;
const LANES = [-12.5, 0, 12.5];
const APRON = -27;
const WIDEST_POINT = 11;
/** The share of a lap that the field may cover, so that the leader never catches the tail. */
const LONGEST_FIELD = 0.78;
const TURNS_A_LAP = 3;

/**
 * The distance along the track, and out from its middle, of every running car.
 * @param {Scene} scene
 * @param {Line} line
 */
export function spots({ race, cars }, line) {
  /** @type {Map<number, {along: number, outward: number}>} */
  const found = new Map();
  const running = cars.filter((car) => !car.out);
  if (!race || !running.length) return found;
  // Whole laps, so that the race starts and ends at the line.
  const laps = Math.ceil(race.turns / TURNS_A_LAP);
  const front = (line.length * laps * race.turn) / race.turns + (race.turn ? 10 : -16);
  const spread = running[0].total - running[running.length - 1].total;
  const scale = Math.min(WIDEST_POINT, (line.length * LONGEST_FIELD) / (spread || 1));
  const tails = LANES.map(() => Number.POSITIVE_INFINITY);
  for (const car of running) {
    const along = front - (running[0].total - car.total) * scale;
    const free = tails.findIndex((tail) => tail - along >= CAR_LENGTH - 0.5);
    const lane = free < 0 ? tails.indexOf(Math.max(...tails)) : free;
    tails[lane] = along;
    found.set(car.id, { along, outward: race.turn ? LANES[lane] : LANES[lane] * 1.3 + 8 });
  }
  return found;
}

/**
 * A function from progress through the turn, 0 to 1, to the pose of every car.
 * @param {Scene} before
 * @param {Scene} after
 * @param {Line} line
 * @returns {(t: number) => Pose[]}
 */
export function journey(before, after, line) {
  const [from, to] = [spots(before, line), spots(after, line)];
  const parked = after.cars.length - to.size;
  const mix = (/** @type {number} */ a, /** @type {number} */ b, /** @type {number} */ t) =>
    a + (b - a) * t;
  return (t) =>
    after.cars.map((car) => {
      const end = to.get(car.id);
      const start = from.get(car.id) ?? end;
      if (start && end) {
        const dip = car.roll?.chart === "pit" && start !== end ? Math.sin(t * Math.PI) : 0;
        const outward = mix(mix(start.outward, end.outward, t), APRON, dip);
        return { car, ...line.at(mix(start.along, end.along, t), outward), isParked: false };
      }
      const x = 240 + ((car.out?.order ?? 0) - (parked - 1) / 2) * Math.min(14, 190 / parked);
      if (!start || t === 1) return { car, x, y: 173, angle: -Math.PI / 2, isParked: true };
      // It coasts to a halt, spinning if it crashed, and is towed to the infield.
      const [halt, tow] = [1 - (1 - Math.min(1, t / 0.7)) ** 2, Math.max(0, t - 0.7) / 0.3];
      const at = line.at(start.along + 70 * halt, mix(start.outward, APRON, halt));
      const angle = at.angle + (car.out?.cause ? 0 : halt * 3.3 * Math.PI);
      return { car, x: mix(at.x, x, tow), y: mix(at.y, 173, tow), angle, isParked: false };
    });
}
