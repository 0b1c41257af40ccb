// The wild country that the road is built through. It is pale, and has no roads, buildings or
// straight edges, so that none of it can be taken for a tile.
/** @import {Point} from "../types.js" */
import { render, svg } from "../../../kit/dom.js";
import { TILE } from "../geometry.js";

/**
 * One patch, which repeats. Each letter is a cell, so a tile clears whatever stood there.
 * The Start tile is at S, and the river runs along the blank row.
 */
const PLAN = [
  "pmmp.hw.fhpm",
  "wp.hfwwl.p.p",
  ".hwpmhpw.hwf",
  "f.w.fS.pm.w.",
  "hl.wp.whfw.h",
  "            ",
  "w.fhw.pp.lfw",
  "pwh.fmmpw.h.",
];
const START = [5, 3];
const [WIDTH, HEIGHT] = [PLAN[0].length * TILE, PLAN.length * TILE];

/** @typedef {Record<string, string>} Stamp relative path data, for each layer that it marks */

/** @type {Record<string, Stamp>} */
const STAMPS = {
  tree: {
    trunk: "v8",
    leaves: "m-5 2a6 6 0 0 1-2-11 7.5 7.5 0 0 1 14 0 6 6 0 0 1-2 11z",
    light: "m-6-8a5.5 5.5 0 1 1 10-3q-3 5-10 3z",
  },
  pine: { trunk: "m0 3v5", needles: "m0-18 6 10h-3l5 7h-3l4 6h-18l4-6h-3l5-7h-3z" },
  hill: { hill: "m-26 8q12-24 26-24t26 24q-26 5-52 0z", light: "m-16-2q8-11 16-11-7 3-11 12z" },
  peak: {
    rock: "m-25 14 17-30 4 3 6-11 24 38q-25 5-51 0z",
    cliff: "m2-24 24 38q-10 2-20 2.4l-6-17 4-7z",
    snow: "m2-24 8 13-5-2-3 5-3-5-5 3z",
  },
  lake: {
    water: "m-30 2q-2-18 20-17t30 2 10 16-26 12-34-13z",
    ripple: "m-16-2q3-3 6 0t6 0m6 7q3-3 6 0t6 0",
  },
  tuft: { grass: "l-2-4m5 4v-6m3 6 2-4" },
  flowers: { petals: "h.01m7-5h.01m4 8h.01" },
};

/**
 * What each letter stands for: stamps, and where they are from the middle of the cell.
 * @type {Record<string, string>}
 */
const CELLS = {
  w: "tree -20 -16, tree 6 -20, tree 25 2, tree -3 8, tree -24 20, tuft 14 30",
  p: "pine -22 -12, pine 2 -18, pine 24 -4, pine -8 16, pine 16 24, tuft -30 28",
  h: "hill -9 -14, hill 10 16, tuft -30 26, flowers 20 -24",
  m: "peak -8 -8, peak 11 16, pine -28 24",
  l: "lake 0 2, tuft -28 -20, tree 24 -22, flowers -20 28",
  f: "flowers -26 -18, flowers 12 -6, flowers -14 22, tuft 18 -26, tuft 20 24, tuft -12 0",
  ".": "tuft -26 -14, tuft 20 12, flowers -22 22, tree 26 -18",
};

const SLOPES =
  "M40 90q60-110 220-40t120 150-190 70-150-180zM520 190q90-130 260-90t190 130-200 100-250-140z" +
  "M250 370q70-70 190-30t30 70-220-40zM620 610q130-80 290-20t-20 100-270-80zM60 620q120-70 240 0t-60 70-180-70z";
const RIVER = `M0 ${5.5 * TILE}q67.5-44 135 0${"t135 0".repeat(7)}`;

/** @type {(color: string) => object} */
const filled = (color) => ({ fill: `var(--rb-${color})` });
/** @type {(color: string, width: number) => object} */
const stroked = (color, width) => ({ stroke: `var(--rb-${color})`, "stroke-width": width });

/** From the ground up. The colours are in landscape.css. */
const LAYERS = {
  water: { ...filled("water"), ...stroked("shore", 3) },
  ripple: stroked("foam", 1.3),
  hill: filled("hill"),
  rock: filled("rock"),
  cliff: filled("cliff"),
  snow: filled("foam"),
  grass: stroked("leaves", 1.3),
  petals: stroked("petals", 4),
  trunk: stroked("trunk", 3),
  leaves: filled("leaves"),
  needles: filled("needles"),
  light: filled("light"),
};

/** However much stands in it, a patch is one path for each colour. */
function drawPatch() {
  const placed = PLAN.flatMap((line, row) =>
    [...line].flatMap((letter, column) =>
      (CELLS[letter]?.split(", ") ?? []).map((entry) => {
        const [name, x, y] = entry.split(" ");
        const side = (row + column) % 2 ? 1 : -1;
        const at = [(column + 0.5) * TILE + side * Number(x), (row + 0.5) * TILE + Number(y)];
        return { stamp: STAMPS[name], at };
      }),
    ),
  );
  const marks = (/** @type {string} */ layer) =>
    placed.map(({ stamp, at }) => (stamp[layer] ? `M${at}${stamp[layer]}` : "")).join("");
  /** @type {(style: object, d: string) => SVGElement} */
  const path = (style, d) => svg("path", { style, d });
  return svg(
    "g",
    { id: "rb-patch" },
    path(filled("slope"), SLOPES),
    path({ ...stroked("shore", 30), "stroke-linecap": "butt" }, RIVER),
    path(stroked("water", 21), RIVER),
    path({ ...stroked("foam", 1.3), "stroke-dasharray": "9 38 4 24" }, RIVER),
    Object.entries(LAYERS).map(([layer, style]) => path(style, marks(layer))),
  );
}

/** The patches along one axis that lie between two places. */
function span(/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ size) {
  const first = Math.floor(from / size);
  return Array.from({ length: Math.floor(to / size) - first + 1 }, (_, step) => first + step);
}

export function createLandscape() {
  const [left, top] = START.map((cell) => (cell + 0.5) * TILE);
  const patches = svg("g", { transform: `translate(${-left} ${-top})` });
  let covered = "";
  return {
    element: svg(
      "g",
      { class: "rb-land", "aria-hidden": true },
      svg("defs", null, drawPatch()),
      patches,
    ),
    /**
     * Lays out the patches in sight. The map also shows some land above the camera's frame.
     * @param {Point} centre
     * @param {Point} reach
     */
    cover([x, y], [across, down]) {
      const columns = span(left + x - across, left + x + across, WIDTH);
      const rows = span(top + y - down - HEIGHT / 2, top + y + down, HEIGHT);
      if (covered === `${columns} ${rows}`) return;
      covered = `${columns} ${rows}`;
      const patch = (/** @type {number} */ column, /** @type {number} */ row) =>
        svg("use", { href: "#rb-patch", x: column * WIDTH, y: row * HEIGHT });
      render(
        patches,
        rows.map((row) => columns.map((column) => patch(column, row))),
      );
    },
  };
}
