// The season and the view, as docs/games/grandstand.md gives them. Nothing loads this at run time.

/**
 * @typedef {"superspeedway" | "speedway" | "short" | "road"} TrackType
 * @typedef {[low: number, high: number, result: number | string][]} Column
 * @typedef {Record<string, Column>} ByRating
 * @typedef {{qualifying: string, results: Column}} Card
 * @typedef {{name: string, number: string, make: string, crew: string,
 *   cards: Partial<Record<TrackType, Card>>}} Driver
 * @typedef {{name: string, track: string, type: TrackType, laps: number, miles: number,
 *   turns: number | null, stops: number, field: number, crash: number[], mech: number[],
 *   entries: string[]}} RaceEvent
 * @typedef {{driver: string, starts: number, average_finish: number, retirements: number}} RealRecord
 * @typedef {{qualifying: ByRating, start_grid: number[], pit_stop: ByRating, charge: ByRating,
 *   mech_trouble: ByRating, crash_trouble: ByRating, coast: Column, failure: Column}} Charts
 * @typedef {{name: string, drivers: Driver[], events: RaceEvent[], charts: Charts,
 *   scale: {places: number[], led: number, led_most: number}, real?: RealRecord[]}} Season
 */

/**
 * @typedef {"card" | "pit" | "charge" | "coast"} Chart
 * @typedef {{kind: "MECH" | "CRASH", track_roll: number, chart_roll?: number, out?: boolean,
 *   cause_roll?: number, cause?: string}} Scare
 * @typedef {{turn: number, order: number, cause: string | null}} Retirement
 * @typedef {[chart: Chart, dice: number, points: number, extra?: number, scare?: Scare]} PackedRoll
 * @typedef {[driver: number, start: number, was: number, total: number, stopsOwed: number,
 *   tyreAge: number, turnsLed: number, owner: number | null, roll: PackedRoll | null,
 *   out: Retirement | null]} PackedCar
 * @typedef {[driver: number, rolls: number[], total: number, verdict: string]} Attempt
 */

/**
 * @typedef {object} RaceView
 * @property {number} number
 * @property {number} event
 * @property {number} turn
 * @property {number} turns
 * @property {PackedCar[]} cars
 * @property {string[]} commentary
 * @property {string | null} headline
 * @property {boolean} caution
 * @property {number | null} crash_roll
 * @property {number | null} tyre_life
 * @property {Attempt[]} qualifying
 * @property {number[]} points
 */

/**
 * @typedef {object} View
 * @property {"draft" | "grid" | "racing" | "results" | "over"} phase
 * @property {"play" | "hold" | "skip_race" | "skip_season"} mode
 * @property {number} first_event
 * @property {number} races
 * @property {{drivers: number[], score: number, chief: boolean, provisional: number}[]} owners
 * @property {[driver: number, points: number][]} top_drivers
 * @property {number[]} to_pick
 * @property {RaceView | null} race
 * @property {Record<number, Chart> | null} calls
 */

/**
 * @typedef {import("../../kit/types.js").State<View, {calls: Record<number, Chart>}>} GameState
 * @typedef {ReturnType<typeof import("./scene.js").sceneOf>} Scene
 * @typedef {Scene["cars"][number]} Car
 * @typedef {{id: string, title: string, columns: string[], rows: (string | number | null)[][],
 *   chart: import("../../site/charts/chart.js").Chart | null}} Section
 * @typedef {{title: string, sections: Section[], data: {frames: RaceView[]} | null}} Report
 */

export {};
