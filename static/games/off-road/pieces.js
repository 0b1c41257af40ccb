// The things in the box, drawn from art.svg.
/** @import {Face, Roll} from "./types.js" */
/** @import {Child} from "../../kit/types.js" */
import { art, fetchArt } from "../../kit/art.js";
import { svg } from "../../kit/dom.js";
import { seatBadge, seatColor } from "../../kit/seats.js";
import { at, poseAt } from "./geometry.js";

export { art };
export const artArrives = fetchArt(new URL("art.svg", import.meta.url));

/**
 * A drawing of up to a cell's size, for use outside the track.
 * @param {Child[]} children
 */
export const picture = (...children) =>
  svg("svg", { class: "or-picture", viewBox: "-52 -52 104 104", "aria-hidden": true }, ...children);

/** @param {{bend: string, angle: number}} cell */
const placing = ({ bend, angle }) => `rotate(${angle})${bend === "L" ? " scale(-1 1)" : ""}`;

/** @param {string} bend */
export const shapeOf = (bend) => (bend === "S" ? "straight" : "curve");

/**
 * @param {{bend: string, angle: number}} cell
 * @param {Record<string, unknown>} attributes
 */
export const outline = (cell, attributes) =>
  art(shapeOf(cell.bend), { transform: placing(cell), ...attributes });

/**
 * A section, centred on the origin. Without a face it lies face down.
 * @param {{bend: string, angle: number}} cell
 * @param {Face} [face]
 */
export function section(cell, face) {
  const hazard = face === "oil" || face === "wreck";
  const side = hazard ? "asphalt" : (face ?? "down");
  const road = art(`${side}-${shapeOf(cell.bend)}`, { transform: placing(cell) });
  if (!hazard) return [road];
  return [road, art(face, { transform: at(poseAt([{ ...cell, x: 0, y: 0 }], 0)) })];
}

/**
 * A lone section, as it is held up to be looked at.
 * @param {Face} face
 */
export const sample = (face) =>
  picture(section({ bend: face === "dirt" || face === "asphalt" ? "S" : "R", angle: 0 }, face));

/**
 * A car from above. Its badge stays upright.
 * @param {number} seat
 * @param {number} angle
 */
export const car = (seat, angle) => [
  art("car", { transform: `rotate(${angle})`, style: { color: seatColor(seat) } }),
  seatBadge(seat, {
    size: 34,
    x: -9 * Math.sin((angle * Math.PI) / 180),
    y: 9 * Math.cos((angle * Math.PI) / 180),
  }),
];

const carFace = () => art("buggy", { color: "#cf3126" });

/** @param {Roll} roll */
export const dieSide = (roll) => (roll === "car" ? carFace : roll);
