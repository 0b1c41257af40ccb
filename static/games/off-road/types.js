// The view, as docs/games/off-road.md describes it. Nothing loads this file at run time.

/**
 * @typedef {"dirt" | "asphalt" | "oil" | "wreck"} Face
 * @typedef {1 | 2 | 3 | "car"} Roll
 * @typedef {Record<number, Face>} Faces
 * @typedef {{columns: number, rows: number, start: number[], heading: number, bends: string}} Course
 */

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {number} seat
 * @property {number} sections
 * @property {Course} course
 * @property {Faces} face_up
 * @property {number[]} cars
 * @property {Roll | null} roll
 * @property {number} steps_left
 * @property {number[]} chances
 * @property {number[]} skidded
 * @property {number} [peeked]
 * @property {number[]} [ready]
 * @property {Record<number, Roll | null>} [roll_off]
 * @property {[shape: string, face: Face, count: number][]} [box]
 */

/**
 * @typedef {{peek: {section: number, face: Face}}} Private
 * @typedef {import("../../kit/types.js").State<View, Private>} Race
 */

export {};
