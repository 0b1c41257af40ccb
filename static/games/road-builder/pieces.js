// The tiles and the cars, each drawn about the origin.
import { memo, svg } from "../../kit/dom.js";
import { seatColor } from "../../kit/seats.js";
import { armsOf, BEND, hasTunnel, SPACE, shapeOf, times, WAYS } from "./geometry.js";
import { dot, line, paint, scenery } from "./scenery.js";

/** @type {Record<string, number>} */
const FIRST_SCENE = { start: 5, straight: 2, straight_tunnel: 7, curve_tunnel: 7, tee: 6 };

/**
 * @param {string} shape
 * @param {number} end how far the arms reach
 */
function roadLine(shape, end) {
  if (shape === "curve") return `M${-end} 0H-22A22 22 0 0 1 0 22V${end}`;
  const stem = { tee: `M0 0V${end}`, crossroads: `M0 ${-end}V${end}` }[shape] ?? "";
  return `M${-end} 0H${end}${stem}`;
}

const tunnel = () => [
  paint("#3f8f4a", "M-19 12Q-19-18 0-18T19 12z"),
  paint("#d9d2c0", "M-13.5 12V0a13.5 13.5 0 0 1 27 0v12z"),
  line("#8f887a", 4.6, "M-11.2 12V0a11.2 11.2 0 0 1 22.4 0v12", {
    "stroke-dasharray": ".9 4.5",
    "stroke-dashoffset": -2,
  }),
  paint("#17181c", "M-9 12V0a9 9 0 0 1 18 0v12z"),
  paint("#ffc531", "M-1.3 12h2.6L.8 7H-.8zM-.7 5H.7L.4 2h-.8z"),
];

const startSpace = () => [
  svg("rect", { x: -15, y: 23, width: 30, height: 14, rx: 3, fill: "#ffc531" }),
  line(
    "#24252a",
    1.3,
    "M-8.5 27q-3.5-1.5-3.5 1 0 1.5 2 2t1.5 2.3q-1 1.7-3.8.5M-7.3 26.8h4.4m-2.2 0v7M-2.4 33.7l2.4-7 2.4 7m-4-2.2h3.2M4 33.7v-7q3.5 0 3.5 1.8T4 30.5l3.5 3.2M8.5 26.8h4.4m-2.2 0v7",
    { "stroke-linejoin": "round" },
  ),
];

/**
 * @param {string} kind
 * @param {number} copy tells tiles of one kind apart, so that each has its own scene
 */
export function tileArt(kind, copy, turn = 0) {
  const shape = shapeOf(kind);
  const middle = shape === "curve" ? [-BEND, BEND] : [0, 0];
  return svg(
    "g",
    { transform: `rotate(${90 * turn})` },
    paint("#a9cf7c", "M-45.2-45.2h90.4v90.4h-90.4z"),
    line("#96c16a", 0.8, "M-44.8-44.8h89.6v89.6h-89.6z"),
    scenery(shape, (FIRST_SCENE[kind] ?? 0) + copy, turn),
    // Each layer reaches a little past the one below, so that no seam shows between tiles.
    line("#f4ecd4", 30, roadLine(shape, 45.6)),
    line("#555a64", 26, roadLine(shape, 46.4)),
    armsOf(kind).map((arm) => dot("#d5d6d8", ...times(WAYS[arm], SPACE), 4.2)),
    svg(
      "g",
      { transform: `translate(${middle}) rotate(${-90 * turn})` },
      hasTunnel(kind) ? tunnel() : dot("#d5d6d8", 0, 0, 4.2),
    ),
    kind === "start" && startSpace(),
  );
}

const cone = () => [
  paint("#8a4a12", "M-5 2.5H5V5H-5z"),
  paint("#f0741e", "M-1-7h2l2.8 10h-7.6z"),
  paint("#fffaee", "M-2-3.4h4l.8 2.8h-5.6z"),
];

/**
 * Where the road stops for now: a dirt track runs out between two cones.
 * @param {number} outwards in degrees
 */
export function roadWorks(outwards) {
  const beside = (/** @type {number} */ y) =>
    svg("g", { transform: `translate(3 ${y}) rotate(${-outwards})` }, cone());
  return svg(
    "g",
    { transform: `rotate(${outwards})` },
    svg("path", {
      class: "rb-dirt",
      d: "M-15-17Q6-17 16-12t6 8 2 8-9 9-30 4zM27-9h5v3h-5zM29 5h4v3h-4z",
    }),
    svg("path", { class: "rb-exit", d: "M-2-7 5 0-2 7M7-7l7 7-7 7" }),
    [-22, 22].map(beside),
  );
}

/** @type {(kind: string, among: {kind: string}[]) => number} */
export const copiesOf = (kind, among) => among.filter((tile) => tile.kind === kind).length;

/**
 * A tile to put among HTML.
 * @param {string} kind
 * @param {number} copy
 */
export const tilePicture = (kind, copy) =>
  memo(svg("svg", { viewBox: "-45 -45 90 90", "aria-hidden": true }), [kind, copy], () =>
    tileArt(kind, copy),
  );

/**
 * Pointing east. A team's car wears both partners' colours.
 * @param {number[]} seats
 */
export function carArt(seats) {
  const body = "M-11-9H8q8 0 8 6.5v5Q16 9 8 9h-19q-4.5 0-4.5-5v-8q0-5 4.5-5z";
  return [
    line("#17181c", 4, "M-10-9h4M6-9h4M-10 9h4M6 9h4", { "stroke-linecap": "round" }),
    paint(seatColor(seats[0]), body),
    seats.length > 1 && paint(seatColor(seats[1]), "M-2-9V9h-9q-4.5 0-4.5-5v-8q0-5 4.5-5z"),
    line("#fffaee", 1.4, body),
    paint("#cfeaf7", "M4-6l4.5-1q2.5 7 0 14L4 6zM-10-5.5l-2.5-.5q-1 6 0 12l2.5-.5z"),
    line("#fff3b0", 2.6, "M13.3-4.5h.01M13.3 4.5h.01", { "stroke-linecap": "round" }),
  ];
}
