// What the board says.
/** @import {Table} from "../../kit/types.js" */
/** @import {Car, Scene, TrackType} from "./types.js" */
import { myAsks } from "../../kit/asks.js";
import { seatName } from "../../kit/seats.js";
import { decimalMark, locale, t } from "../../kit/words.js";

/** @type {Intl.DateTimeFormatOptions} */
const RACE_DAY = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
};

export const TIPS = {
  draft: t("tip-draft"),
  borrow: t("tip-borrow"),
  charge: t("tip-charge"),
  pit: t("tip-pit"),
  ready: t("tip-ready"),
};

/** @param {number} place */
export const ordinal = (place) => t("ordinal", { place });

/** @type {TrackType[]} */
export const TRACK_TYPES = ["superspeedway", "speedway", "short", "road"];

/** @param {TrackType} type */
export const trackName = (type) => t("track-type", { type });

/** @param {string | null | undefined} cause what broke, or nothing for a crash */
export const causeOf = (cause) =>
  cause ? t("cause", { cause, code: cause.replaceAll(" ", "_") }) : t("cause-crash");

/** @typedef {(string | false | undefined)[]} Parts Those that do not apply are left out. */

/** @param {Parts} parts */
const present = (parts) => ({ parts: parts.flatMap((part) => part || []) });

/** @param {Parts} parts */
export const sentences = (parts) => t("sentences", present(parts));

/** @param {Parts} parts */
export const facts = (parts) => t("facts", present(parts));

/** @param {number} roll */
export const twoDigits = (roll) => String(roll).padStart(2, "0");

/** @param {number[]} range */
export const rollRange = ([low, high]) =>
  low === high ? twoDigits(low) : `${twoDigits(low)}–${twoDigits(high)}`;

/** @param {number} points */
export function signed(points, decimals = 0) {
  const size = Math.abs(points).toFixed(decimals);
  const digits = size.replace(".", decimalMark);
  return Number(size) === 0 ? digits : (points > 0 ? "+" : "−") + digits;
}

/**
 * @param {Scene} scene
 * @param {Car} car
 */
export function standing({ state, isFinished }, car) {
  const gained = car.start - car.place;
  const { place, driver } = car;
  return facts([
    t("fact-car", { place: ordinal(place), driver: driver.name, number: driver.number }),
    car.owner !== null && t("fact-owner", { name: seatName(state, car.owner) }),
    car.out
      ? t("fact-out", { cause: causeOf(car.out.cause) })
      : place > 1 && t("behind", { gap: car.gap }),
    gained > 0 && t("fact-up", { count: gained }),
    gained < 0 && t("fact-down", { count: -gained }),
    isFinished
      ? t("points", { count: car.points ?? 0 })
      : !car.out && t("stops-to-make", { count: car.stopsOwed }),
  ]);
}

/** @param {Scene} scene */
export function progress({ race, state, isDraft, isFinished }) {
  if (!race || isDraft)
    return state.view.races > 1
      ? t("progress-series", { count: state.view.races })
      : t("progress-draft");
  if (isFinished) return t("progress-finished");
  if (race.turn === 0) return t("progress-grid");
  return t("progress-turn", { turn: race.turn, turns: race.turns });
}

/**
 * The lines under the track.
 * @param {Scene} scene
 */
export function commentary({ race, cars, event, isFinished }) {
  if (!race) return [t("booth-series")];
  const [first, second] = cars;
  if (isFinished)
    return [
      t("booth-winner", {
        driver: first.driver.name,
        event: event.name,
        place: ordinal(first.start),
      }),
    ];
  // The headline leaves out the turn's number, which is on the track already.
  if (race.headline) return [...race.commentary.slice(1), race.headline];
  const driver = first.driver.name;
  const pole = second
    ? t("booth-front-row", { driver, other: second.driver.name })
    : t("booth-pole", { driver });
  return [sentences([pole, t("booth-length", { turns: race.turns, stops: event.stops })])];
}

/** @param {Scene} scene */
export function describe(scene) {
  const { event, cars, state } = scene;
  const teams = state.view.owners.map(({ drivers, score }, seat) => {
    const names = drivers.map((id) => scene.season.drivers[id].name);
    return (
      names.length > 0 &&
      t("describe-team", { name: seatName(state, seat), drivers: names, count: score })
    );
  });
  const notable = cars.filter((car) => car.place <= 3 || car.owner !== null);
  return sentences([
    t("describe-race", { event: event.name, track: event.track, progress: progress(scene) }),
    ...notable.map((car) => t("describe-car", { facts: standing(scene, car) })),
    cars.length > 0 && t("describe-running", { count: cars.filter((car) => !car.out).length }),
    ...teams,
  ]);
}

/**
 * The prompt line while nobody is asked. The commentary has a place of its own.
 * @param {Scene} scene
 * @param {Table} table
 */
export function promptFor({ state, race }, table) {
  if (!race || state.asks.some((ask) => !ask.optional)) return null;
  const wait = state.timers.find(({ name }) => name === "next_race");
  if (wait)
    return t("prompt-race-day", {
      when: new Date(Date.now() + table.timeLeft(wait)).toLocaleString(locale, RACE_DAY),
    });
  if (state.view.mode === "hold") {
    const isInCharge = myAsks(state, "control").length > 0;
    return t(isInCharge ? "prompt-step" : "prompt-held");
  }
  if (state.view.mode !== "play") return t("prompt-skipping");
  if (race.turn === race.turns) return t("prompt-flag");
  return race.turn ? t("prompt-racing") : t("prompt-start");
}

/** Why one owner beat the others. @param {Scene} scene */
export function ownersVerdict(scene) {
  const { view, result } = scene.state;
  const winners = result?.winners ?? [];
  const best = view.owners[winners[0]]?.provisional;
  const isLevel = view.owners.filter(({ provisional }) => provisional === best).length > 1;
  const places = scene.cars
    .filter(({ owner }) => owner === winners[0])
    .map((car) => ordinal(car.place));
  return sentences([
    winners.length > 0 && t("verdict-most-points"),
    isLevel && (winners.length > 1 ? t("verdict-level") : t("verdict-tie-broken")),
    view.races === 1 && winners.length === 1 && t("verdict-places", { places }),
    underWay(scene),
  ]);
}

/** Which driver came top, for a lone owner or those who just watch. @param {Scene} scene */
export function driversVerdict(scene) {
  const { top_drivers, owners } = scene.state.view;
  const team = owners[0].drivers;
  const [[first, most], second] = top_drivers;
  const nameOf = (/** @type {number} */ id) => scene.season.drivers[id].name;
  const lead = most - (second?.[1] ?? 0);
  const withRival = lead ? "verdict-top-by" : "verdict-top-on-finish";
  const own = top_drivers.find(([id]) => team.includes(id));
  return sentences([
    team.length > 0 && t("verdict-lone-owner"),
    t(second ? withRival : "verdict-top", { driver: nameOf(first), count: lead }),
    own &&
      own[0] !== first &&
      t("verdict-behind", { driver: nameOf(own[0]), count: most - own[1] }),
    underWay(scene),
  ]);
}

/** @param {Scene} scene */
function underWay({ state: { view }, race }) {
  if (view.phase !== "racing" || !race) return false;
  return t(view.races > 1 ? "verdict-series-cut" : "verdict-race-cut", {
    number: race.number,
    turn: race.turn,
  });
}
