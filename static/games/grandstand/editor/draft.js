// A season while it is being edited. It holds what was typed, right or wrong, as plain JSON.
/** @import {Charts, Driver, RaceEvent, Season, TrackType} from "../types.js" */
/** @import {Holds, Lines} from "./columns.js" */
import { t } from "../../../kit/words.js";
import { upload } from "../create/content.js";
import { rollRange, TRACK_TYPES, trackName } from "../words.js";
import { isEmpty, linesOf, rangeIn, readColumn } from "./columns.js";

/**
 * Entries name drivers by `key`, which outlasts a change of name.
 * @typedef {{key: number, name: string, number: string, make: string, crew: string,
 *   cards: Record<string, {qualifying: string, lines: Lines}>}} DraftDriver
 * @typedef {Record<"name" | "track" | "type" | "laps" | "miles" | "turns" | "stops" | "field" |
 *   "crash" | "mech", string> & {entries: number[]}} DraftEvent
 * @typedef {{name: ChartName, columns: Record<string, Lines>}} DraftChart
 * @typedef {{name: string, drivers: DraftDriver[], events: DraftEvent[], charts: DraftChart[]}} Draft
 * @typedef {"drivers" | "events" | "charts"} Part
 * @typedef {Exclude<keyof Charts, "start_grid">} ChartName
 */

export const MAX_TITLE = 60;
export const MAX_NAME = 40;
/** @type {Record<ChartName, Holds>} */
export const CHARTS = {
  qualifying: "points",
  pit_stop: "outcome",
  mech_trouble: "fate",
  crash_trouble: "fate",
  failure: "cause",
  charge: "outcome",
  coast: "outcome",
};
/** The least and the most of an event's figures. */
export const FIGURES = {
  laps: [1, 2000],
  miles: [1, 2000],
  turns: [1, 60],
  stops: [0, 56],
  field: [2, 60],
};

/** Something that must be mended before saving, and where it is. */
export class Fault extends Error {
  /** @param {Part} part @param {number} index @param {string} place @param {string} cause */
  constructor(part, index, place, cause) {
    super(t("edit-fault", { place, cause }));
    this.part = part;
    this.index = index;
  }
}

/** @param {Season} season */
export const store = (season) => upload(new File([JSON.stringify(season)], season.name), {});

/** @param {Season} season @returns {Draft} */
export function draftOf({ name, drivers, events, charts }) {
  const [anyRating] = Object.keys(charts.qualifying);
  return {
    name,
    drivers: drivers.map((driver, key) => {
      const cards = TRACK_TYPES.map((type) => {
        const { qualifying = anyRating, results = [] } = driver.cards[type] ?? {};
        return [type, { qualifying, lines: linesOf(results, "outcome") }];
      });
      return { ...driver, key, cards: Object.fromEntries(cards) };
    }),
    events: events.map((event) => ({
      ...{
        name: event.name,
        track: event.track,
        type: event.type,
        turns: String(event.turns ?? ""),
      },
      ...{
        laps: `${event.laps}`,
        miles: `${event.miles}`,
        stops: `${event.stops}`,
        field: `${event.field}`,
      },
      crash: rollRange(event.crash).replace("–", "-"),
      mech: rollRange(event.mech).replace("–", "-"),
      entries: drivers.flatMap((driver, key) =>
        !event.entries.length || event.entries.includes(driver.name) ? key : [],
      ),
    })),
    charts: /** @type {ChartName[]} */ (Object.keys(CHARTS)).map((name) => {
      const chart = charts[name];
      const columns = Object.entries(Array.isArray(chart) ? { "": chart } : chart);
      return {
        name,
        columns: Object.fromEntries(
          columns.map(([letter, column]) => [letter, linesOf(column, CHARTS[name])]),
        ),
      };
    }),
  };
}

/** Throws the first Fault. @param {Draft} draft @param {Season} original @returns {Season} */
export function seasonOf(draft, original) {
  const drivers = draft.drivers.map((driver, index) => driverOf(driver, index, draft.drivers));
  const named = new Map(draft.drivers.map(({ key }, index) => [key, drivers[index]]));
  const charts = draft.charts.map(({ name, columns }, index) => {
    const read = Object.entries(columns).map(([letter, lines]) => {
      const place = `${t("edit-chart", { name })} ${letter}`.trim();
      return [
        letter,
        columnOf(lines, CHARTS[name], (cause) => new Fault("charts", index, place, cause)),
      ];
    });
    return [name, "" in columns ? read[0][1] : Object.fromEntries(read)];
  });
  const real = original.real?.flatMap((record) => {
    const driver = named.get(original.drivers.findIndex(({ name }) => name === record.driver));
    return driver ? { ...record, driver: driver.name } : [];
  });
  return {
    ...original,
    name: draft.name,
    drivers,
    events: draft.events.map((event, index) => eventOf(event, index, named)),
    charts: { ...original.charts, ...Object.fromEntries(charts) },
    real,
  };
}

/** @param {Lines} lines @param {Holds} holds @param {(cause: string) => Fault} fault */
function columnOf(lines, holds, fault) {
  const { column, problem } = readColumn(lines, holds);
  if (problem) throw fault(problem);
  return column;
}

/** @param {DraftDriver} driver @param {number} index @param {DraftDriver[]} all @returns {Driver} */
function driverOf({ name, number, make, crew, cards }, index, all) {
  const fault = (/** @type {string} */ cause, place = name || t("edit-unnamed")) =>
    new Fault("drivers", index, place, cause);
  const folded = (/** @type {string} */ text) => text.trim().toLowerCase();
  if (!name.trim()) throw fault(t("edit-wants-name"));
  if (all.findIndex((other) => folded(other.name) === folded(name)) < index)
    throw fault(t("edit-name-taken"));
  if (!/^(\d{1,3}[a-z]?|[a-z]\d{0,2})$/.test(folded(number))) throw fault(t("edit-wants-number"));
  const typed = TRACK_TYPES.filter((type) => !isEmpty(cards[type].lines)).map((type) => {
    const place = t("edit-card-of", { driver: name, type: trackName(type) });
    const results = columnOf(cards[type].lines, "outcome", (cause) => fault(cause, place));
    return [type, { qualifying: cards[type].qualifying, results }];
  });
  if (!typed.length) throw fault(t("edit-wants-card"));
  return { name, number, make, crew, cards: Object.fromEntries(typed) };
}

/** @param {DraftEvent} event @param {number} index @param {Map<number, Driver>} drivers @returns {RaceEvent} */
function eventOf(event, index, drivers) {
  const fault = (/** @type {string} */ cause) =>
    new Fault("events", index, event.name || t("edit-unnamed"), cause);
  const type = /** @type {TrackType} */ (event.type);
  if (!event.name.trim() || !event.track.trim()) throw fault(t("edit-wants-name"));

  /** @param {keyof typeof FIGURES} name */
  function figure(name) {
    const [[least, most], value] = [FIGURES[name], Number(event[name] || Number.NaN)];
    if (value >= least && value <= most && (name === "miles" || Number.isInteger(value)))
      return value;
    throw fault(t("edit-wants-figure", { name: t("edit-figure", { name }), least, most }));
  }

  /** @param {string} text */
  function range(text) {
    const rolls = rangeIn(text);
    if (!rolls) throw fault(t("column-wants-rolls"));
    return rolls;
  }

  const able = [...drivers].filter(([, driver]) => driver.cards[type]);
  const entered = able
    .filter(([key]) => event.entries.includes(key))
    .map(([, driver]) => driver.name);
  if (entered.length < 2) throw fault(t("edit-wants-entries"));
  return {
    ...{ name: event.name, track: event.track, type, turns: event.turns ? figure("turns") : null },
    ...{
      laps: figure("laps"),
      miles: figure("miles"),
      stops: figure("stops"),
      field: figure("field"),
    },
    ...{ crash: range(event.crash), mech: range(event.mech) },
    entries: entered.length < able.length ? entered : [],
  };
}
