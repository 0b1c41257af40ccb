// The view, as docs/games/right-turn.md gives it. Nothing loads this file at run time.

/**
 * @typedef {"left" | "right"} Side
 * @typedef {{symbol: string, seen_from: "front" | "back"}} Officer
 * @typedef {{side: Side, count: number}} Step
 * @typedef {{start: string, steps: Step[]}} Card
 * @typedef {{start: string, clockwise: boolean, end: string}} Leg
 * @typedef {{card: Card, route: Leg[]}} Journey
 * @typedef {{seat: number, symbol: string | null, ms: number, right: boolean}} Call
 */

/**
 * @typedef {object} Outcome
 * @property {"won" | "all_wrong" | "time_up" | "paused"} ending
 * @property {Leg[]} route
 * @property {number | null} winner
 * @property {number[]} penalised
 * @property {Call[]} calls
 */

/**
 * @typedef {object} View
 * @property {"ready" | "countdown" | "calling" | "tracing" | "over"} phase
 * @property {Officer[]} circle
 * @property {number[]} won
 * @property {number} to_win
 * @property {number} deck
 * @property {number[]} ready
 * @property {Card | null} card
 * @property {number[]} called
 * @property {number[]} buzzing
 * @property {Outcome | null} outcome
 * @property {Journey | null} example
 */

/** @typedef {import("../../kit/types.js").State<View>} State */

export {};
