// What the board says.
/** @import {Car, Scene} from "./types.js" */
import { myAsks } from "../../kit/asks.js";
import { seatName } from "../../kit/seats.js";
import { counted, listed } from "../../kit/words.js";

export const TRACK_NAMES = {
  superspeedway: "Superspeedway",
  speedway: "Speedway",
  short: "Short track",
  road: "Road course",
};

export const TIPS = {
  draft: "Tap a driver to see their card and draft them. More stars, better rolls.",
  borrow: "Your driver missed this race. Borrow a starter: their points are yours for one race.",
  charge: "A charge can win places, but trouble is far more likely.",
  pit: "Worn tyres cost 2 points a turn. A stop just after a crash gains 5.",
  ready: "Open Results for the standings, or to watch the race again.",
};

const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th", zero: "th", many: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} place */
export const ordinal = (place) => place + SUFFIXES[ordinals.select(place)];

/** @param {number} roll */
export const twoDigits = (roll) => String(roll).padStart(2, "0");

/** @param {number[]} range */
export const rollRange = ([low, high]) =>
  low === high ? twoDigits(low) : `${twoDigits(low)}–${twoDigits(high)}`;

/** @param {number} points */
export function signed(points, decimals = 0) {
  const size = Math.abs(points).toFixed(decimals);
  return Number(size) === 0 ? size : (points > 0 ? "+" : "−") + size;
}

/**
 * @param {Scene} scene
 * @param {Car} car
 */
export function standing({ state, isFinished }, car) {
  const gained = car.start - car.place;
  const facts = [
    `${ordinal(car.place)}, ${car.driver.name}, car ${car.driver.number}`,
    car.owner !== null && `owned by ${seatName(state, car.owner)}`,
    car.out ? `out: ${car.out.cause ?? "crash"}` : car.place > 1 && `${car.gap} behind`,
    gained !== 0 && `${gained > 0 ? "up" : "down"} ${counted(Math.abs(gained), "place")}`,
    isFinished ? `${car.points} points` : !car.out && `${counted(car.stopsOwed, "stop")} to make`,
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Scene} scene */
export function progress({ race, state, isDraft, isFinished }) {
  if (!race || isDraft) return state.view.races > 1 ? `${state.view.races} races` : "The draft";
  if (isFinished) return "Finished";
  if (race.turn === 0) return "On the grid";
  return `Turn ${race.turn} of ${race.turns}`;
}

/**
 * The lines under the track.
 * @param {Scene} scene
 */
export function commentary({ race, cars, event, isFinished }) {
  if (!race) return ["Your drivers stay yours all series."];
  const [first, second] = cars;
  if (isFinished)
    return [
      `${first.driver.name} wins the ${event.name} from ${ordinal(first.start)} on the grid!`,
    ];
  if (race.turn > 0) {
    const [line, ...retirements] = race.commentary;
    // The turn's number is on the track already.
    const news = line.slice(line.indexOf(":") + 2);
    return [...retirements, news[0].toUpperCase() + news.slice(1)];
  }
  const beside = second ? `, beside ${second.driver.name}` : "";
  const length = `${counted(race.turns, "turn")} and ${counted(event.stops, "pit stop")}`;
  return [`${first.driver.name} is on the pole${beside}. ${length} to go.`];
}

/** @param {Scene} scene */
export function describe(scene) {
  const { event, cars, state } = scene;
  const teams = state.view.owners.map(({ drivers, score }, seat) => {
    const names = listed(drivers.map((id) => scene.season.drivers[id].name));
    return names && `${seatName(state, seat)} has ${names}, and ${counted(score, "point")}.`;
  });
  const notable = cars.filter((car) => car.place <= 3 || car.owner !== null);
  return [
    `${event.name} at ${event.track}. ${progress(scene)}.`,
    ...notable.map((car) => `${standing(scene, car)}.`),
    cars.length > 0 && `${counted(cars.filter((car) => !car.out).length, "car")} running.`,
    ...teams,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * The prompt line while nobody is asked. The commentary has a place of its own.
 * @param {Scene} scene
 */
export function promptFor({ state, race }) {
  if (!race || state.asks.some((ask) => !ask.optional)) return null;
  if (state.view.mode === "hold") {
    const isInCharge = myAsks(state, "control").length > 0;
    return isInCharge ? "Tap Step for one turn, or Play." : "The host is holding the race.";
  }
  if (state.view.mode !== "play") return "Skipping ahead…";
  if (race.turn === race.turns) return "The chequered flag is out!";
  return race.turn ? "Racing! Tap a driver to see the roll." : "Start your engines!";
}
