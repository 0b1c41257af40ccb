// The countryside. Tiles are printed card, so their colours are the same by day and by night.
import { svg } from "../../kit/dom.js";

/** @type {(fill: string, d: string) => SVGElement} */
export const paint = (fill, d) => svg("path", { fill, d });

/** @type {(stroke: string, width: number, d: string, more?: object) => SVGElement} */
export const line = (stroke, width, d, more) =>
  svg("path", { fill: "none", stroke, "stroke-width": width, d, ...more });

/** @type {(fill: string, cx: number, cy: number, r: number) => SVGElement} */
export const dot = (fill, cx, cy, r) => svg("circle", { fill, cx, cy, r });

const ROUND = { "stroke-linecap": "round" };
const [CREAM, BARK, SOOT] = ["#fffaee", "#7a5230", "#33363d"];
const shade = (rx = 9) => svg("ellipse", { cy: 10, rx, ry: 2.4, fill: "#7fb35a" });

/** @type {(dark: string, light: string) => SVGElement[]} */
const leafy = (dark, light) => [
  shade(8),
  paint(BARK, "M-1.6 2h3.2v8.5h-3.2z"),
  paint(dark, "M-5 5a5.2 5.2 0 0 1-2-10 7 7 0 0 1 14 0A5.2 5.2 0 0 1 5 5z"),
  paint(light, "M-6-3a5.5 5.5 0 1 1 10-4Q1 0-6-3z"),
];

/** Things that stand upright however the tile is turned, within 12 units of the origin. */
const PROPS = {
  oak: () => leafy("#3f8f4a", "#5fae5a"),
  maple: () => leafy("#dd7a2b", "#f3a443"),
  apple: () => [
    ...leafy("#4b9a47", "#6dba5c"),
    line("#d93a2b", 3, "M-5 1h.01M0-6h.01M5 0h.01M0-.5h.01", ROUND),
  ],
  pine: () => [
    shade(7),
    paint(BARK, "M-1.5 6h3v4.5h-3z"),
    paint("#256b46", "M0-12 6-4H3.5L8 2H5l4 5H-9l4-5h-3l4.5-6H-6z"),
    paint("#368657", "M0-12V7h-9l4-5h-3l4.5-6H-6z"),
  ],
  cottage: () => [
    shade(12),
    paint(CREAM, "M-9-1H9v11H-9z"),
    paint("#8d3a2a", "M4-11h3v6H4z"),
    paint("#c9553a", "M-7-8H7l4.5 8h-23z"),
    paint("#1a64b8", "M-6 3h4v7h-4z"),
    paint("#7cc0e0", "M1.5 2.5h5v4h-5z"),
  ],
  barn: () => [
    shade(12),
    paint("#c23b2e", "M-9 10V-1l3-6 6-3 6 3 3 6v11z"),
    line(SOOT, 2, "M-10.5 0-6.5-7.5 0-10.5l6.5 3L10.5 0", ROUND),
    line(CREAM, 1.1, "M-4 9.5v-8h8v8l-8-8m0 8 8-8M-1-5h2v2h-2z"),
  ],
  windmill: () => [
    shade(8),
    paint("#ecdfc1", "M-3.5-3h7L6 10H-6z"),
    paint("#8d3a2a", "M-4.5-2a4.5 5 0 0 1 9 0zM-1.5 6h3v4h-3z"),
    line(CREAM, 3.4, "M-8-11-2-5M2-1l6 6M8-11 2-5M-2-1l-6 6"),
    line(BARK, 0.9, "M-8-11 8 5M8-11-8 5"),
  ],
  sheep: () => [
    shade(7),
    line(SOOT, 1.5, "M-3 5v5M3 5v5", ROUND),
    line(CREAM, 6.5, "M-3.5 1h6M-4 4h7M-.5-.5v5.5", ROUND),
    svg("ellipse", { cx: 7, cy: 0.5, rx: 2.6, ry: 3.2, fill: SOOT }),
    dot(CREAM, 6.4, -2.4, 1.9),
  ],
  cow: () => [
    shade(9),
    line(CREAM, 2, "M-6 5v5M3 5v5", ROUND),
    line(CREAM, 8.5, "M-4.5 2h6", ROUND),
    paint(SOOT, "M-6-2h5q0 5-3 4.5T-6-2zM0 6q0-4 3-3t0 3z"),
    line(SOOT, 5.5, "M7-3v2", ROUND),
    line(CREAM, 1.1, "M4.5-5l-1-2m6 2 1-2", ROUND),
    line("#f4b3b0", 3.2, "M6 1.2h2", ROUND),
  ],
  hay: () => [
    shade(9),
    paint("#eebd45", "M-8 10Q-8-5 0-5T8 10z"),
    line("#c8922a", 0.9, "M-4 8V5M0 3v-3M4 8V4M0 9V7M0-5v-3", ROUND),
  ],
  tent: () => [
    shade(11),
    paint("#f08a24", "M-3-5h8l6 15h-22z"),
    paint("#ffc531", "M-3-5 4 10h-15z"),
    paint(BARK, "M-3 1l2.5 9h-5.5z"),
  ],
  flowers: () => [
    line("#5f9e47", 1, "M-6 6V2M1 0v-4M6 8V4", ROUND),
    line(CREAM, 4.4, "M-6 1h.01M6 3h.01", ROUND),
    dot("#f27ca6", 1, -5, 2.3),
    line("#ffc531", 1.7, "M-6 1h.01M1-5h.01M6 3h.01", ROUND),
  ],
  tuft: () => [line("#7fb35a", 1.2, "M-6 2l-1-3m3 3v-4m2 4 1-3M4 7 3 4m3 3 1-3", ROUND)],
};

const plot = (/** @type {string} */ fill) =>
  svg("rect", { x: -40, y: -40, width: 53, height: 20, rx: 4, fill });
const ROWS = "M-35-35.5h44M-35-30h44M-35-24.5h44";

/** Things that lie flat along the north side, and turn with the tile. */
const GROUNDS = {
  wheat: () => [plot("#f1cd62"), line("#d9a63a", 1.6, ROWS, ROUND)],
  cabbages: () => [
    plot("#a9764a"),
    line("#8ed06a", 3.8, ROWS, { ...ROUND, "stroke-dasharray": "0 6.2" }),
  ],
  lavender: () => [
    plot("#8cc063"),
    line("#9672cf", 3.6, ROWS, { ...ROUND, "stroke-dasharray": "1.5 3.8" }),
  ],
  pond: () => [
    svg("path", {
      d: "M-38-29q0-11 15-10t22 0 13 8-14 10-21-1-15-7z",
      fill: "#6db9e2",
      stroke: "#e9dcae",
      "stroke-width": 2.4,
    }),
    line("#d3eefb", 1.1, "M-31-31q2-2 4 0t4 0M-15-27q2-2 4 0t4 0", ROUND),
    dot("#4b9a47", 2, -31, 3),
    dot("#f9b7d0", 2.6, -31.6, 1.4),
  ],
};

/** @typedef {keyof typeof PROPS} Prop */
/**
 * What is along the north side, then in the north-east, south-east and south-west corners,
 * then on the spare side.
 * @type {[keyof typeof GROUNDS | [Prop, Prop], ...Prop[]][]}
 */
const SCENES = [
  ["wheat", "windmill", "hay", "flowers", "tuft"],
  [["pine", "pine"], "oak", "tent", "pine", "tuft"],
  ["pond", "oak", "cottage", "tuft", "flowers"],
  [["sheep", "tuft"], "sheep", "oak", "flowers", "sheep"],
  ["cabbages", "barn", "cow", "tuft", "hay"],
  [["apple", "apple"], "cottage", "apple", "tuft", "flowers"],
  ["lavender", "cottage", "maple", "flowers", "tuft"],
  [["maple", "cow"], "tuft", "barn", "oak", "cow"],
  ["pond", "tent", "pine", "pine", "maple"],
];

/** @type {Record<string, number[]>} */
const SPARE_SIDE = { straight: [0, 30], curve: [30, 0] };

/**
 * @param {string} shape
 * @param {number} number any whole number: the same one gives the same scene
 * @param {number} turn
 */
export function scenery(shape, number, turn) {
  const [north, ...others] = SCENES[number % SCENES.length];
  const stand = (/** @type {Prop} */ name, /** @type {number[] | undefined} */ at) =>
    at && svg("g", { transform: `translate(${at}) rotate(${-90 * turn})` }, PROPS[name]());
  const places = [[30, -30], [30, 30], [-31, 31], SPARE_SIDE[shape]];
  const around = others.map((name, index) => stand(name, places[index]));
  if (shape === "crossroads") return [stand("oak", [-30, -30]), ...around];
  if (typeof north === "string") return [...GROUNDS[north](), ...around];
  return [stand(north[0], [-29, -30]), stand(north[1], [0, -31]), ...around];
}
