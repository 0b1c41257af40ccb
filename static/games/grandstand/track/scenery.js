// What slides past behind the cars: one tile for each kind of track, repeated.
/** @import {TrackType} from "../types.js" */

export const TILE = 240;
export const HEIGHT = 176;
export const ROAD = { top: 36, bottom: 144 };
export const PIT_LANE = 161;

const [BLACK, WHITE, YELLOW, RED, BLUE] = ["#24252a", "#fffaee", "#ffc531", "#cf3126", "#1a64b8"];
const SHIRTS = [RED, YELLOW, WHITE, BLUE, "#f08a24", "#4fcbd1", "#f79ac4"];
const FACES = ["#f3c9a0", "#8a5a3c", "#d9a06c"];
const LOOKS = {
  superspeedway: { road: "#4d525c", wall: [WHITE, BLUE], edge: YELLOW },
  speedway: { road: "#555a64", wall: [WHITE, RED], edge: WHITE },
  short: { road: "#7b7d82", wall: [WHITE, YELLOW], edge: YELLOW },
  road: { road: "#555a64", wall: [WHITE, RED], edge: WHITE },
};

/**
 * The grass is left clear, so that it follows the page's light or dark colours.
 * @param {CanvasRenderingContext2D} pen
 * @param {TrackType} type
 */
export function drawTile(pen, type) {
  const { road, wall, edge } = LOOKS[type];
  /** @type {(colour: string, top: number, height: number, left?: number, width?: number) => void} */
  const band = (colour, top, height, left = -1, width = TILE + 2) => {
    pen.fillStyle = colour;
    pen.fillRect(left, top, width, height);
  };
  const depth = ROAD.bottom - ROAD.top;
  if (type === "road") woods(pen);
  else {
    band("#33363d", 0, ROAD.top);
    crowd(pen);
  }
  band(road, ROAD.top, depth);
  for (const share of [1 / 6, 1 / 2, 5 / 6])
    band("rgb(0 0 0 / 9%)", ROAD.top + depth * share - 9, 18);
  band(edge, ROAD.bottom - 4, 2);
  band(BLACK, ROAD.top - 8, 8);
  band(BLACK, ROAD.bottom, type === "road" ? 7 : 1.5);
  const block = type === "road" ? 20 : 60;
  for (let left = 0; left < TILE; left += block) {
    const colour = wall[(left / block) % 2];
    band(colour, ROAD.top - 7, 6, left, block + 0.5);
    if (type === "road") band(colour, ROAD.bottom, 6, left, block + 0.5);
  }
  for (let left = 0; left < TILE; left += 80) {
    for (const share of [1 / 3, 2 / 3]) {
      band("rgb(255 255 255 / 28%)", ROAD.top + depth * share - 1, 2, left, 34);
    }
  }
  band("rgb(0 0 0 / 7%)", ROAD.bottom + 7, HEIGHT, 0, TILE / 2);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {CanvasRenderingContext2D} pen */
function crowd(pen) {
  for (const [row, y] of [6, 15, 24].entries()) {
    for (let seat = 0; seat < 21; seat++) {
      const [x, who] = [15 + seat * 10.4 + (row % 2) * 4, seat * seat + row * 5 + seat * row];
      disc(pen, SHIRTS[who % SHIRTS.length], x, y + 2, 4.2);
      disc(pen, FACES[(seat + row * 2) % FACES.length], x, y - 2, 2.6);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen */
function woods(pen) {
  for (const [x, y, radius] of [
    [20, 13, 13],
    [44, 16, 10],
    [104, 12, 14],
    [166, 16, 10],
    [188, 11, 13],
    [214, 16, 10],
  ]) {
    disc(pen, BLACK, x, y, radius + 1.2);
    disc(pen, "#3f8a4a", x, y, radius);
    disc(pen, "#5ba75c", x - radius / 4, y - radius / 4, radius / 2);
  }
}

/**
 * Lies over the grass of one tile while cars are stopping.
 * @param {CanvasRenderingContext2D} pen
 */
export function drawPitLane(pen) {
  pen.fillStyle = "#9b9c9f";
  pen.fillRect(0, ROAD.bottom + 1.5, TILE, HEIGHT - ROAD.bottom);
  Object.assign(pen, { strokeStyle: YELLOW, lineWidth: 2 });
  for (let left = 6; left < TILE; left += 80) pen.strokeRect(left, PIT_LANE - 13, 68, 26);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 */
export function drawChequeredLine(pen, x) {
  const square = (ROAD.bottom - ROAD.top) / 12;
  for (let index = 0; index < 24; index++) {
    const [row, column] = [index % 12, Math.floor(index / 12)];
    pen.fillStyle = (row + column) % 2 ? BLACK : WHITE;
    pen.fillRect(x + column * square, ROAD.top + row * square, square, square);
  }
}
