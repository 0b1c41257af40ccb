// What moves in a turn: the cars on the track, and their rows in the tower.
/** @import {Pose} from "./geometry.js" */
/** @import {Scene} from "./types.js" */
import { animate } from "../../kit/motion.js";
import { clamp, mix, runners, spots } from "./geometry.js";
import { CAR_LENGTH } from "./track/car.js";
import { PIT_LANE } from "./track/scenery.js";

const SWERVE = 13;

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

/**
 * Slides each row from the place that its car had before the turn, if that can be seen.
 * @param {Element} root
 * @param {Scene} scene
 * @param {(place: number) => boolean} isInSight counting from 0
 */
export function shuffleRows(root, { cars }, isInSight) {
  const rows = root.querySelectorAll(".gs-tower.is-race li");
  const slides = cars.map(({ was, place }) => {
    const from = { transform: `translateY(${(was - place) * 100}%)` };
    const isSeen = isInSight(was - 1) || isInSight(place - 1);
    return was !== place && isSeen && animate(rows[place - 1], [from, { transform: "none" }], 700);
  });
  return Promise.all(slides);
}
