// Where things are. A cell is 100 units wide, and angles are degrees clockwise from up.
/** @import {Course} from "./types.js" */
/** @typedef {{x: number, y: number, angle: number, bend: string}} Cell */
/** @typedef {{x: number, y: number, angle: number}} Pose */

export const CELL = 100;
/** @type {Record<string, number>} */
const TURNS = { L: -1, S: 0, R: 1 };

/**
 * The starting line, each section in order, and the cell after the last.
 * @param {Course} course
 * @returns {Cell[]}
 */
export function cellsOf({ start, heading, bends }) {
  let pose = { x: start[0] * CELL, y: start[1] * CELL, angle: heading * 90 };
  return [...`S${bends}S`].map((bend) => {
    const cell = { ...pose, bend };
    const { x, y, angle } = shifted({ ...pose, angle: pose.angle + TURNS[bend] * 90 }, 0, CELL);
    pose = { x: Math.round(x), y: Math.round(y), angle };
    return cell;
  });
}

/**
 * The middle of the road, where 3 is halfway along section 3 and 3.5 is its end.
 * @param {Cell[]} cells
 * @param {number} distance
 * @returns {Pose}
 */
export function poseAt(cells, distance) {
  const cell = cells[Math.round(distance)];
  const along = distance - Math.round(distance) + 0.5;
  const turn = TURNS[cell.bend];
  if (!turn) return shifted(cell, 0, (along - 0.5) * CELL);
  const swept = (along * Math.PI) / 2;
  const onArc = shifted(cell, turn * 50 * (1 - Math.cos(swept)), 50 * (Math.sin(swept) - 1));
  return { ...onArc, angle: cell.angle + turn * along * 90 };
}

/**
 * @param {Pose} pose
 * @param {number} right
 * @param {number} ahead
 * @returns {Pose}
 */
export function shifted({ x, y, angle }, right, ahead) {
  const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  return { x: x + right * cos + ahead * sin, y: y + right * sin - ahead * cos, angle };
}

/** @param {{x: number, y: number}} point */
export const at = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/**
 * The cells that the picture covers: the course, or the whole mat while it is being laid.
 * @param {Course} course
 * @param {boolean} wholeMat
 */
export function extent(course, wholeMat) {
  const corner = { x: (course.columns - 1) * CELL, y: (course.rows - 1) * CELL };
  const points = wholeMat ? [{ x: 0, y: 0 }, corner] : cellsOf(course);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, right: Math.max(...xs), bottom: Math.max(...ys) };
}
