// The four kinds of track: their scenery, and the line that the cars follow.
/** @import {TrackType} from "./types.js" */
import { svg } from "../../kit/dom.js";

export const WIDTH = 480;
export const HEIGHT = 270;
const SAMPLES = 100;
const CROWD = ["--red", "--yellow", "--white", "--blue", "--orange"];

// Each runs anticlockwise from the start line, and leaves the middle clear.
const CIRCUITS = {
  superspeedway: {
    path: "M240 222C290 222 350 204 398 186C470 158 462 36 385 36H95C18 36 10 158 82 186C130 204 190 222 240 222Z",
    trees: [
      [20, 226],
      [46, 244],
      [458, 228],
      [432, 246],
      [14, 16],
      [466, 16],
      [92, 110],
      [388, 110],
    ],
  },
  speedway: {
    path: "M240 222H310Q338 222 372 210C468 176 462 36 360 36H120C18 36 12 176 108 210Q142 222 170 222Z",
    trees: [
      [20, 226],
      [46, 246],
      [460, 226],
      [434, 246],
      [18, 22],
      [462, 22],
    ],
  },
  short: {
    path: "M240 214H328A80 80 0 0 0 328 54H152A80 80 0 0 0 152 214Z",
    trees: [
      [18, 20],
      [462, 20],
      [18, 250],
      [462, 250],
    ],
  },
  road: {
    path: "M240 222H402C455 222 460 168 428 152C400 138 402 114 426 98C464 72 442 28 396 32C345 36 335 68 285 66C240 64 232 32 180 32H92C36 32 26 88 58 110C86 130 78 150 58 170C36 192 50 222 92 222Z",
    trees: [
      [14, 138],
      [32, 136],
      [466, 126],
      [272, 18],
      [296, 24],
      [14, 16],
      [18, 250],
      [462, 252],
      [100, 78],
      [386, 76],
    ],
  },
};

/** @param {TrackType} type */
export function scenery(type) {
  const { path, trees } = CIRCUITS[type];
  const line = (/** @type {string} */ stroke, /** @type {number} */ width, dashes = "none") =>
    svg("path", {
      d: path,
      fill: "none",
      stroke,
      "stroke-width": width,
      "stroke-dasharray": dashes,
    });
  const startLine = type === "short" ? 214 : 222;
  return [
    svg("path", { d: path, fill: "var(--grass-deep)", opacity: 0.55 }),
    type === "short" ? bowl() : stand(),
    line("var(--black)", 48),
    line("var(--white)", 45),
    type === "road" && line("var(--red)", 45, "9 9"),
    line(type === "short" ? "#7b7d82" : "var(--road)", 39),
    line("rgb(255 255 255 / 7%)", 13),
    [238, 242].map((x, column) =>
      svg("path", {
        d: `M${x} ${startLine - 20}v40`,
        stroke: "var(--white)",
        "stroke-width": 4,
        "stroke-dasharray": 4,
        "stroke-dashoffset": column * 4,
      }),
    ),
    trees.map(([cx, cy]) =>
      svg(
        "g",
        null,
        svg("circle", { cx: cx + 1, cy: cy + 2, r: 10, fill: "rgb(0 0 0 / 20%)" }),
        svg("circle", { cx, cy, r: 10, fill: "#3f8a4a" }),
        svg("circle", { cx: cx - 2, cy: cy - 2, r: 5.5, fill: "#5ba75c" }),
      ),
    ),
  ];
}

/**
 * Heads in a row: a dotted line in each colour.
 * @param {string} d
 * @param {number} shift
 */
function spectators(d, shift) {
  return CROWD.map((colour, index) =>
    svg("path", {
      d,
      fill: "none",
      stroke: `var(${colour})`,
      "stroke-width": 4,
      "stroke-linecap": "round",
      "stroke-dasharray": "0 30",
      "stroke-dashoffset": index * 6 + shift,
    }),
  );
}

function stand() {
  const frame = { x: 110, y: 249, width: 260, height: 26, rx: 4, fill: "var(--asphalt)" };
  const rows = [254, 260, 266].flatMap((y, row) => spectators(`M116 ${y}H366`, row * 13));
  return svg("g", null, svg("rect", frame), rows);
}

function bowl() {
  const ring = (/** @type {number} */ r) =>
    `M152 ${134 + r}H328A${r} ${r} 0 0 0 328 ${134 - r}H152A${r} ${r} 0 0 0 152 ${134 + r}`;
  return svg(
    "g",
    null,
    svg("path", { d: ring(116), fill: "none", stroke: "var(--asphalt)", "stroke-width": 26 }),
    [109, 116, 123].flatMap((r, row) => spectators(ring(r), row * 13)),
  );
}

/** @param {TrackType} type */
export function racingLine(type) {
  const path = svg("path", { d: CIRCUITS[type].path });
  const length = path.getTotalLength();
  /** @type {{x: number, y: number}[]} */
  const points = [];

  /**
   * Measured when first wanted, since each takes a slow phone a millisecond.
   * @param {number} index
   */
  function sample(index) {
    if (!points[index]) {
      const { x, y } = path.getPointAtLength((index * length) / SAMPLES);
      points[index] = { x, y };
    }
    return points[index];
  }

  /** @param {number} distance */
  function point(distance) {
    const step = ((((distance / length) % 1) + 1) % 1) * SAMPLES;
    const [a, b] = [sample(Math.floor(step) % SAMPLES), sample(Math.ceil(step) % SAMPLES)];
    return { x: a.x + (b.x - a.x) * (step % 1), y: a.y + (b.y - a.y) * (step % 1) };
  }

  /**
   * @param {number} distance from the start line
   * @param {number} outward from the middle of the road
   */
  function at(distance, outward) {
    const [{ x, y }, behind, ahead] = [0, -8, 8].map((offset) => point(distance + offset));
    const angle = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
    return { x: x - Math.sin(angle) * outward, y: y + Math.cos(angle) * outward, angle };
  }

  return { length, at };
}
