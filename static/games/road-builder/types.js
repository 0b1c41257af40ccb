// The view, as docs/games/road-builder.md describes it. Nothing loads this file at run time.

/**
 * @typedef {[number, number]} Point
 * @typedef {{kind: string, at: Point, turn: number}} Tile
 * @typedef {{path: Point[], ends: "stop" | "tunnel" | "off", bumped: boolean}} Route
 * @typedef {{seats: number[], status: string, at: Point, came_from: Point | null}} Car
 * @typedef {{seat: number, hand: string[], face_down: number, stack?: string[]}} Builder
 * @typedef {{seats: number[], team: string | null, scores: number[], total: number, standing: number}} Side
 */

/**
 * @typedef {object} View
 * @property {number} round
 * @property {number} rounds
 * @property {"lay" | "roll" | "drive" | "tunnel" | "scored"} phase
 * @property {number} seat
 * @property {number | null} roll
 * @property {"escaped" | "trapped" | "all_laid" | "stuck" | null} ending
 * @property {Tile[]} tiles
 * @property {Point[]} exits
 * @property {{at: Point, by: "first_tile" | "grass"}[]} blocked
 * @property {Car[]} cars
 * @property {Builder[]} builders
 * @property {Side[]} sides
 */

/** @typedef {import("../../kit/types.js").State<View>} State */

export {};
