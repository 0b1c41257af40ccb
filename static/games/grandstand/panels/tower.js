// The timing tower, and the list that drivers are drafted from.
/** @import {Child} from "../../../kit/types.js" */
/** @import {Car, Scene} from "../types.js" */
/** @import {List} from "./rows.js" */
import { html } from "../../../kit/dom.js";
import { seatBadge, seatName } from "../../../kit/seats.js";
import { t } from "../../../kit/words.js";
import { outcome, plate } from "../pieces.js";
import { paceOf, racesRun } from "../scene.js";
import { causeOf, facts, signed, standing, twoDigits } from "../words.js";

/**
 * @param {Scene} scene
 * @param {number | undefined} current
 * @returns {List}
 */
export function tower(scene, current) {
  const last = scene.isFinished ? t("head-points") : t("head-stops");
  const heads = ["", "", t("head-driver"), "+/−", t("head-dice"), t("head-gap"), last];
  const rows = scene.cars.map((car) => ({
    id: car.id,
    inputs: [
      { ...car, driver: null },
      scene.race?.number,
      scene.isFinished,
      car.owner !== null && seatName(scene.state, car.owner),
    ],
    label: () => standing(scene, car),
    isMine: car.isMine,
    isDim: !!car.out,
    brief: () => [car.place, "", name(car.driver.name, null, null)],
    cells: () => [
      car.place,
      plate(car.driver),
      name(car.driver.name, car.owner, tagOf(car)),
      gained(car),
      lastRoll(scene, car),
      car.out ? t("tag-out") : car.place === 1 ? "–" : car.gap,
      car.points ?? (car.out ? "" : car.stopsOwed),
    ],
  }));
  return { title: t("running-order-label"), look: "is-race", heads, rows, current };
}

/**
 * @param {Scene} scene
 * @param {number | undefined} current
 * @returns {List}
 */
export function market({ season, state, cars, event }, current) {
  const { first_event, races, owners } = state.view;
  const events = cars.length
    ? [event]
    : season.events.slice(first_event + racesRun(state.view), first_event + races);
  const types = events.map(({ type }) => type);
  const paces = season.drivers.map((driver) => paceOf(driver, types));
  const starts = season.drivers.map(
    ({ name, cards }) =>
      events.filter(
        ({ type, entries }) => cards[type] && (!entries.length || entries.includes(name)),
      ).length,
  );
  // A real season has dozens who raced once or twice. They come after those who can score all year.
  const isRare = (/** @type {number} */ id) => Number(starts[id] < events.length / 2);
  // Stars are for telling the regulars apart, so the slowest one-off does not set their scale.
  const regular = paces.flatMap((pace, id) => (pace === null || isRare(id) ? [] : pace));
  const known = regular.length > 0 ? regular : paces.filter((pace) => pace !== null);
  const [worst, best] = [Math.min(...known), Math.max(...known)];
  const { entries } = state.options;
  const entered = season.drivers
    .map((driver, id) => ({ id, driver, owner: owners.findIndex((o) => o.drivers.includes(id)) }))
    .filter(
      ({ id, driver }) => starts[id] > 0 && (!entries?.length || entries.includes(driver.name)),
    )
    .map((entry) => ({ ...entry, owner: entry.owner < 0 ? null : entry.owner }))
    .sort((a, b) => isRare(a.id) - isRare(b.id) || (paces[b.id] ?? 0) - (paces[a.id] ?? 0));
  const rows = (cars.length ? cars : entered).map(({ id, driver, owner }, index) => {
    const pace = paces[id] ?? 0;
    const stars =
      1 + Math.round(4 * Math.max(0, Math.min(1, (pace - worst) / (best - worst || 1))));
    const isPartTime = starts[id] < events.length;
    const label = () =>
      facts([
        t("fact-driver", { driver: driver.name, number: driver.number, stars, crew: driver.crew }),
        cars.length > 0 && t("fact-start", { place: index + 1 }),
        isPartTime && t("fact-part-time"),
        owner !== null && t("fact-owner", { name: seatName(state, owner) }),
      ]);
    return {
      id,
      inputs: [
        index,
        stars,
        pace,
        isPartTime,
        cars.length,
        owner,
        owner !== null && seatName(state, owner),
      ],
      label,
      isTaken: owner !== null,
      isMine: owner !== null && state.you.includes(owner),
      isDim: owner !== null && !state.you.includes(owner),
      brief: () => [index + 1, "", name(driver.name, null, null)],
      cells: () => [
        index + 1,
        plate(driver),
        name(driver.name, owner, isPartTime && t("tag-part-time")),
        html("span", { class: "gs-stars" }, "★".repeat(stars)),
        signed(pace, 1),
        driver.crew,
      ],
    };
  });
  const heads = [
    cars.length ? t("head-grid") : "",
    "",
    t("head-driver"),
    t("head-card"),
    t("head-average"),
    t("head-crew"),
  ];
  const freeFirst = rows.toSorted((a, b) => Number(a.isTaken) - Number(b.isTaken));
  const isFree = rows.some(({ id, isTaken }) => id === current && !isTaken);
  return {
    title: t("drivers-label"),
    look: "is-market",
    heads,
    rows: freeFirst,
    current: isFree ? current : undefined,
  };
}

/**
 * @param {string} text
 * @param {number | null} owner
 * @param {Child} tag
 */
function name(text, owner, tag) {
  const label = html("span", null, html("bdi", null, text), tag && html("small", null, tag));
  return html("span", { class: "gs-name" }, owner !== null && seatBadge(owner), label);
}

/** @param {Car} car */
function tagOf({ out, roll }) {
  if (out) return html("bdi", { class: "gs-trouble" }, causeOf(out.cause));
  return roll && roll.chart !== "card" && t("chart-tag", { chart: roll.chart });
}

/** @param {Car} car */
export function gained({ start, place }) {
  if (start === place) return "";
  const look = start > place ? "gs-gain" : "gs-loss";
  return html("span", { class: look }, start > place ? "▲" : "▼", Math.abs(start - place));
}

/**
 * @param {Scene} scene
 * @param {Car} car
 */
function lastRoll({ race }, { id, roll, out }) {
  const die = (/** @type {number} */ dice) => html("span", { class: "gs-dice" }, twoDigits(dice));
  if (out) return null;
  if (roll)
    return [
      die(roll.dice),
      roll.scare ? html("span", { class: "gs-trouble" }, "!") : outcome(roll.points + roll.extra),
    ];
  return race?.qualifying
    .find(([driver]) => driver === id)?.[1]
    .slice(0, 2)
    .map(die);
}
