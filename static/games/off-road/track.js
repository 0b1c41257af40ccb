// The course on its field of grass.
/** @import {Child, Table} from "../../kit/types.js" */
/** @import {Cell} from "./geometry.js" */
/** @import {Race, View} from "./types.js" */

import { choices, myAsks } from "../../kit/asks.js";
import { focus, memo, svg, svgButton } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { berths, drawCars, spotOf } from "./cars.js";
import { at, CELL, cellsOf, extent, poseAt } from "./geometry.js";
import { art, outline, section } from "./pieces.js";

const MARGIN = 56;
const SCENERY = ["trees", "pond", "trees", "tent"];

/**
 * The face that this device is peeking at, if it is.
 * @param {Race} state
 */
export const myPeek = (state) => state.private[state.view.seat]?.peek;

/**
 * @param {Race} state
 * @param {Table} table
 */
export function drawTrack(state, table) {
  const { view } = state;
  const laying = view.phase === "lay";
  const cells = cellsOf(view.course);
  const box = extent(view.course, laying);
  const [width, height] = [box.right - box.left + 2 * MARGIN, box.bottom - box.top + 2 * MARGIN];
  const viewBox = `${box.left - MARGIN} ${box.top - MARGIN} ${width} ${height}`;
  const end = cells[cells.length - 1];
  const peeks = peekButtons(state, table, cells);
  const spots = berths(view.cars).map((berth) => spotOf(cells, berth));
  const name = peeks.length ? t("sections-to-peek") : t("track-name", { sections: view.sections });
  return svg(
    "svg",
    {
      class: "or-track",
      viewBox,
      style: { "--columns": width / CELL, "--rows": height / CELL },
      role: peeks.length ? "group" : "img",
      "aria-label": name,
    },
    memo(svg("g", { class: "or-scenery" }), [view.course, laying], () =>
      scenery(cells, box, laying),
    ),
    svg(
      "g",
      { class: "or-road" },
      art("start", { transform: `${at(cells[0])} rotate(${cells[0].angle})` }),
      !laying && art("finish", { transform: `${at(end)} rotate(${end.angle})` }),
    ),
    memo(svg("g", { class: "or-road" }), [view.course, view.face_up, myPeek(state)], () =>
      sections(state, cells),
    ),
    svg("g", { class: "or-marks" }, marks(view, cells)),
    svg("g", { class: "or-cars" }, drawCars(view, spots)),
    svg("g", { class: "or-effects" }),
    svg("g", null, peeks),
  );
}

/**
 * @param {Cell[]} cells
 * @param {ReturnType<typeof extent>} box
 * @param {boolean} laying
 */
function scenery(cells, box, laying) {
  const free = [];
  for (let y = box.top; y <= box.bottom; y += CELL) {
    for (let x = box.left; x <= box.right; x += CELL) {
      if (!cells.some((cell) => cell.x === x && cell.y === y)) free.push({ x, y });
    }
  }
  return free.map((cell, index) =>
    laying
      ? svg("circle", { class: "or-peg", r: 6, transform: at(cell) })
      : art(SCENERY[index % SCENERY.length], { transform: at(cell) }),
  );
}

/**
 * @param {Race} state
 * @param {Cell[]} cells
 */
function sections(state, cells) {
  const peek = myPeek(state);
  return cells.slice(1, -1).map((cell, index) => {
    const number = index + 1;
    const face = peek?.section === number ? peek.face : state.view.face_up[number];
    return memo(svg("g", { key: number, transform: at(cell) }), [cell, face], () =>
      svg(
        "g",
        { class: "or-section", "data-section": number, "data-face": face },
        section(cell, face),
      ),
    );
  });
}

/**
 * Points out the section in question, and the steps that follow it.
 * @param {View} view
 * @param {Cell[]} cells
 * @returns {Child}
 */
function marks(view, cells) {
  const here = view.cars[view.seat];
  switch (view.phase) {
    case "lay":
      return svg(
        "g",
        { transform: at(cells[cells.length - 1]) },
        svg("rect", { class: "or-gap", x: -42, y: -42, width: 84, height: 84, rx: 14 }),
        token({ x: 0, y: 0 }, icon("plus", { size: 36 })),
      );
    case "roll":
      return svg("circle", { class: "or-halo", r: 50, transform: at(poseAt(cells, here)) });
    case "guess":
    case "second_chance": {
      const later = [here + 2, here + 3].slice(0, view.steps_left - 1).filter((n) => cells[n]);
      return [
        svg("g", { "data-next": here + 1 }, ring(cells[here + 1])),
        token(poseAt(cells, here + 1), art("question")),
        later.map((n) =>
          svg("circle", { class: "or-dot", r: 13, transform: at(poseAt(cells, n)) }),
        ),
      ];
    }
    case "look": {
      const cell = cells[view.peeked ?? 0];
      const corner = { x: cell.x + 30, y: cell.y - 30 };
      return [ring(cell), token(corner, icon("eye", { size: 38 }), 0.7)];
    }
    default:
      return null;
  }
}

/** @param {Cell} cell */
const ring = (cell) =>
  svg(
    "g",
    { transform: at(cell) },
    outline(cell, { class: "or-ring-edge" }),
    outline(cell, { class: "or-ring" }),
  );

/**
 * @param {{x: number, y: number}} point
 * @param {SVGElement} sign
 */
const token = (point, sign, scale = 1) =>
  svg(
    "g",
    { transform: `${at(point)} scale(${scale})` },
    svg("g", { class: "or-token" }, svg("circle", { r: 26 }), sign),
  );

/**
 * @param {Race} state
 * @param {Table} table
 * @param {Cell[]} cells
 */
function peekButtons(state, table, cells) {
  const [ask] = myAsks(state, "peek");
  const offered = state.view.phase === "peek" ? choices(ask) : [];
  const nearest = offered.find(({ action }) => action.section > state.view.cars[ask.seat]);
  return offered.map(({ action, hint }) => {
    const cell = cells[action.section];
    const middle = poseAt(cells, action.section);
    return svgButton(
      {
        label: hint.label,
        class: "or-peek",
        key: `peek-${action.section}`,
        "data-autofocus": action === nearest?.action,
        "aria-busy": table.sent(ask)?.section === action.section,
        onpress: () => table.act(ask, action),
      },
      svg("rect", { x: cell.x - 50, y: cell.y - 50, width: CELL, height: CELL, rx: 14 }),
      // Firefox counts an icon's own x and y twice in the button's bounds, and scrolls there.
      svg("g", { transform: at(middle) }, svg("circle", { r: 22 }), icon("eye", { size: 34 })),
    );
  });
}

/**
 * Arrow keys run along the sections that can be peeked at.
 * @param {KeyboardEvent} event
 */
export function stepAlongPeeks({ key, target }) {
  if (!(target instanceof Element && target.matches(".or-peek"))) return;
  if (key === "ArrowRight" || key === "ArrowUp") focus(target.nextElementSibling);
  if (key === "ArrowLeft" || key === "ArrowDown") focus(target.previousElementSibling);
}
