// Every picture is drawn here, so nothing is left to load when a card appears.
/** @import {Officer, Side} from "./types.js" */
import { svg } from "../../kit/dom.js";

/** @typedef {[outline: string, fill?: string, stroke?: string, width?: number]} Shape */

const INK = "#24252a";
const WHITE = "#fffaee";
const RED = "#cf3126";
const YELLOW = "#ffc531";
const GREEN = "#3f9e4d";
const BLUE = "#1a64b8";
const NAVY = "#22355e";
const SKIN = "#f6c9a0";

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @type {Record<string, Shape[]>} Each within 20 units of the origin, with an outline of its own. */
const SYMBOLS = {
  house: [
    ["M7-16h5v10H7zM-13-2h26v19h-26z", "#ffe3a3"],
    ["M-19 0 0-18 19 0z", RED],
    ["M-8 17V5h7v12z", "#8a5a2b"],
    ["M3 5h6v6H3z", "#9bd6f2"],
  ],
  tree: [
    ["M-3 4h6l2 15H-5z", "#8a5a2b"],
    ["M-9 8a8.5 8.5 0 0 1-3-16 12 12 0 0 1 24 0A8.5 8.5 0 0 1 9 8z", GREEN],
    [disc(-7, 0, 2) + disc(1, -10, 2) + disc(8, -1, 2), YELLOW, "none"],
  ],
  ambulance: [
    ["M-1-11v-3q3-4 6 0v3z", BLUE],
    ["M-19 10v-18q0-3 3-3H9l6 9 4 2v10z", "#fff"],
    ["M6-7h3l4 6H6z", "#9bd6f2", INK, 1],
    ["M-13-1h12M-7-7V5", "none", RED, 4],
    [disc(-10, 12, 4) + disc(11, 12, 4), "#555a64"],
  ],
  streetlight: [
    ["M1-9-4 10h23L14-9z", "#ffdf6b", "none"],
    ["M-10 17v-27q0-8 9-8t9 4", "none", INK, 3.5],
    [disc(8, -8, 4), "#fff"],
    ["M0-8q1-7 8-7t8 7zM-15 19l2-7h6l2 7z", "#555a64"],
  ],
  bicycle: [
    [disc(-12, 6, 8.5) + disc(12, 6, 8.5), "#fff", INK, 2.4],
    ["M-12 6-5-5H8L0 6zM0 6-7-10M12 6 6-12", "none", RED, 2.6],
    ["M-11-10h7M3-13h7", "none", INK, 3],
  ],
  traffic_light: [
    [
      "M-5-20H5q4 0 4 4v32q0 4-4 4H-5q-4 0-4-4v-32q0-4 4-4zM-9-15h-5l5 6zM9-15h5l-5 6zM-9-3h-5l5 6zM9-3h5L9 3zM-9 9h-5l5 6zM9 9h5l-5 6z",
      "#3b3e46",
    ],
    [disc(0, -12, 4.6), "#ff6b5e", "none"],
    [disc(0, 0, 4.6), YELLOW, "none"],
    [disc(0, 12, 4.6), "#5fd67f", "none"],
  ],
  stop_sign: [
    ["M-7.5-18h15L18-7.5v15L7.5 18h-15L-18 7.5v-15z", RED],
    ["M-6 1v-8M-2 0v-11M2 0v-11M6 2V-8M-3 8l-7-6", "none", "#fff", 3],
    ["M-7.5 0h15v5q0 7-7 7t-8-7z", "#fff", "none"],
  ],
};

const ARMS = "M-9-34-24-31v6l15-1zM9-34l15 3v6L9-26z";
const TRUNK = "M-8-35H8q3 0 3 4v17h-22v-17q0-4 3-4z";
const CAP = "M-13-55-18-62Q0-73 18-62l-5 7z";
/** @type {Shape[]} */
const LIMBS = [
  ["M-9-15H9V-3H2v-8h-4v8h-7z", NAVY],
  ["M-12-1q0-4 5-4h5v4zM12-1q0-4-5-4H2v4z", INK],
  [disc(-14.5, -46, 3.6) + disc(14.5, -46, 3.6), SKIN],
];
/** @type {Shape} */
const GLOVES = [disc(-27, -28, 4.5) + disc(27, -28, 4.5), "#fff"];

/** A bright face and shirt from the front; dark hair and crossed belts from behind. */
const OFFICERS = /** @type {Record<Officer["seen_from"], Shape[]>} */ ({
  front: [
    ...LIMBS,
    [ARMS + TRUNK, "#d9efff"],
    ["M0-33l3 10-3 4-3-4z", RED, INK, 1],
    GLOVES,
    [disc(0, -46, 14), SKIN],
    [disc(-5.5, -47, 4) + disc(5.5, -47, 4), "#fff", INK, 1],
    [disc(-5.5, -46.5, 2.2) + disc(5.5, -46.5, 2.2), INK, "none"],
    ["M-6-40H6q-1 5.5-6 5.5T-6-40z", "#fff", INK, 1.3],
    [CAP, "#fff"],
    ["M-14-56h28Q0-48-14-56z", INK],
    [disc(0, -62, 3), YELLOW, INK, 1],
  ],
  back: [
    ...LIMBS,
    [ARMS + TRUNK, NAVY],
    ["M-7-31 7-17M7-31-7-17", "none", YELLOW, 3.4],
    GLOVES,
    ["M-6-40H6v7H-6z", SKIN],
    ["M-12-56q-4 10 1 18l3-2 3 3 2.5-2.5L0-37l2.5-2.5L5-37l3-3 3 2q5-8 1-18z", "#8a4b1c"],
    ["M-6-52l-1 7M0-52v8M6-52l1 7", "none", "#4a2608", 1.2],
    [CAP, NAVY],
  ],
});

const ARROW = "M9 13V3q0-6-6-6h-6";
/** @type {Record<Side, Shape[]>} A round sign for left and a square one for right. */
const SIGNS = {
  left: [
    [disc(0, 0, 21), BLUE],
    [ARROW, "none", "#fff", 6.5],
    ["M-16-3-3-13V7z", "#fff", "#fff", 1],
  ],
  right: [
    ["M-15-20h30q5 0 5 5v30q0 5-5 5h-30q-5 0-5-5v-30q0-5 5-5z", YELLOW],
    ["M-9 13V3q0-6 6-6h6", "none", INK, 6.5],
    ["M16-3 3-13V7z", INK, INK, 1],
  ],
};

/** @type {Record<"car" | "finger" | "flag" | "query", Shape[]>} The car is seen from above, heading right. */
const PROPS = {
  car: [
    ["M-10-8h5v16h-5zM5-8h5v16H5z", INK],
    ["M-11-7H8q6 0 6 7t-6 7h-19q-3 0-3-7t3-7z", RED],
    ["M2-5 7-4v8L2 5zM-7-4h-3v8h3z", "#d9efff", "none"],
  ],
  finger: [
    ["M-3 3q0-4 3-4t3 4v9q4-2 5 1 4-1 5 2 4 0 4 4v5q0 9-9 9H4q-4 0-7-5l-7-9q2-4 7 1z", "#fff"],
    ["M-8-2l-4-2M8-2l4-2M0-6v-5", "none", INK, 2],
  ],
  flag: [
    ["M-9-12h20V3H-9z", WHITE],
    ["M-9-12h5v5h-5zm10 0h5v5H1zm-5 5h5v5h-5zm10 0h5v5H6zM-9-2h5v5h-5zM1-2h5v5H1z", INK, "none"],
    ["M-9-13v26", "none", INK, 2.5],
  ],
  query: [["M-7-8q0-8 7-8t7 7q0 4-4 7t-3 7M0 14v.1", "none", INK, 5]],
};

/**
 * @param {Shape[]} shapes
 * @param {string} [transform]
 */
function picture(shapes, transform) {
  return svg(
    "g",
    {
      transform,
      stroke: INK,
      "stroke-width": 1.6,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    },
    shapes.map(([d, fill, stroke, width]) =>
      svg("path", { d, fill, stroke, "stroke-width": width }),
    ),
  );
}

/** @type {(symbol: string, transform?: string) => SVGElement} */
export const symbolArt = (symbol, transform) => picture(SYMBOLS[symbol], transform);

/** @type {(side: Side, transform?: string) => SVGElement} */
export const signArt = (side, transform) => picture(SIGNS[side], transform);

/** @type {(prop: keyof typeof PROPS, transform?: string) => SVGElement} */
export const propArt = (prop, transform) => picture(PROPS[prop], transform);

/**
 * An officer, 68 units tall, standing on the origin.
 * @type {(seenFrom: Officer["seen_from"], transform?: string) => SVGElement}
 */
export const officerArt = (seenFrom, transform) => picture(OFFICERS[seenFrom], transform);

/**
 * The arrow that an officer holds out, in the colours of that side's sign.
 * @param {Side} side
 * @param {boolean} clockwise towards the right of the picture
 */
export function pointingArt(side, clockwise) {
  const arrow = "M17-34h15v-8l17 14-17 14v-8H17z";
  /** @type {Shape[]} */
  const shapes = [
    [arrow, "#fff", "#fff", 7],
    [arrow, side === "left" ? BLUE : YELLOW],
  ];
  return picture(shapes, `scale(${clockwise ? 1 : -1} 1)`);
}
