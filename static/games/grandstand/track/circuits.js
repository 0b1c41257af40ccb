// The four kinds of track, as the map in the corner shows them.
/** @import {TrackType} from "../types.js" */
import { svg } from "../../../kit/dom.js";

export const MAP_WIDTH = 480;
const SAMPLES = 60;

// Each runs anticlockwise from the start line.
const OUTLINES = {
  superspeedway:
    "M240 222C290 222 350 204 398 186C470 158 462 36 385 36H95C18 36 10 158 82 186C130 204 190 222 240 222Z",
  speedway:
    "M240 222H310Q338 222 372 210C468 176 462 36 360 36H120C18 36 12 176 108 210Q142 222 170 222Z",
  short: "M240 214H328A80 80 0 0 0 328 54H152A80 80 0 0 0 152 214Z",
  road: "M240 222H402C455 222 460 168 428 152C400 138 402 114 426 98C464 72 442 28 396 32C345 36 335 68 285 66C240 64 232 32 180 32H92C36 32 26 88 58 110C86 130 78 150 58 170C36 192 50 222 92 222Z",
};

/** @param {TrackType} type */
export function circuitOf(type) {
  const path = svg("path", { d: OUTLINES[type] });
  const length = path.getTotalLength();
  /** @type {DOMPoint[]} */
  const points = [];

  /**
   * Measured when first wanted, since each takes a slow phone a millisecond.
   * @param {number} index
   */
  function sample(index) {
    points[index] ??= path.getPointAtLength((index * length) / SAMPLES);
    return points[index];
  }

  /** @param {number} laps from the start line */
  function at(laps) {
    const step = (((laps % 1) + 1) % 1) * SAMPLES;
    const [a, b] = [sample(Math.floor(step) % SAMPLES), sample(Math.ceil(step) % SAMPLES)];
    return { x: a.x + (b.x - a.x) * (step % 1), y: a.y + (b.y - a.y) * (step % 1) };
  }

  return { type, outline: new Path2D(OUTLINES[type]), at };
}
