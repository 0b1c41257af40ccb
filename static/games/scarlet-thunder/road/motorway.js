// The boards in play, what lies beyond them, and the zones painted over them.
/** @import {View} from "../types.js" */
import { memo, svg } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { BOARD_ROWS, BOARDS_IN_PLAY, edge, extent, MSV, ROW, WIDTH } from "../geometry.js";
import { art } from "../pieces.js";

const ROWS_BEYOND = 1.5;
const ROWS_BEHIND = 1;

/** @param {View} view */
export function frame(view) {
  const { rear, front } = extent(view);
  const top = edge(front + ROWS_BEYOND);
  return { top, height: edge(rear - ROWS_BEHIND) - top };
}

/** @param {View} view */
export function motorway(view) {
  const { rear, front } = extent(view);
  const boards = Array.from({ length: BOARDS_IN_PLAY }, (_, i) => view.road.rear_board + i);
  return [
    unlaid(view),
    beyond(view),
    boards.map(board),
    view.safe_from > rear && danger(rear, Math.min(view.safe_from, front)),
    escortZone(view),
  ];
}

/**
 * The motorway runs on, faintly, past both ends of the boards in play.
 * @param {View} view
 */
function unlaid(view) {
  const { rear, front } = extent(view);
  const ends = [rear, front + BOARD_ROWS].map((row) => art("board", { y: edge(row) }));
  return svg("g", { key: "unlaid", opacity: 0.35 }, ends);
}

/** @param {number} number */
function board(number) {
  const first = number * BOARD_ROWS;
  return memo(svg("g", { key: `board-${number}` }), number, () => [
    art("board", { y: edge(first + BOARD_ROWS) }),
    Array.from({ length: BOARD_ROWS }, (_, i) =>
      svg("text", { class: "st-row-number", x: 3, y: edge(first + i) - 4 }, first + i + 1),
    ),
  ]);
}

/** @param {View} view */
function beyond(view) {
  const { front, end } = extent(view);
  const y = edge(front);
  if (front < end) {
    const words = view.held_back ? t("road-shut") : t("road-ahead");
    return svg(
      "g",
      { key: "beyond" },
      view.held_back && stripes(y - 6, "var(--red)"),
      svg("text", { class: "st-edge-words", x: WIDTH / 2, y: y - ROW - 6 }, words),
    );
  }
  const words = view.barred.length ? t("road-finish-barred") : t("road-finish");
  const check = { stroke: "var(--black)", "stroke-width": 12, "stroke-dasharray": 12 };
  return svg(
    "g",
    { key: "finish" },
    svg("rect", { fill: "var(--white)", y: y - ROW, width: WIDTH, height: ROW }),
    [0, 1, 2, 3].map((line) =>
      svg("path", { d: `M${(line % 2) * 12} ${y - 6 - line * 12}H${WIDTH}`, ...check }),
    ),
    svg("text", { class: "st-edge-words", x: WIDTH / 2, y: y - ROW - 6 }, words),
  );
}

/**
 * @param {number} y
 * @param {string} color
 */
function stripes(y, color) {
  const line = { d: `M0 ${y}H${WIDTH}`, "stroke-width": 8 };
  return [
    svg("path", { ...line, stroke: "var(--white)" }),
    svg("path", { ...line, stroke: color, "stroke-dasharray": 18 }),
  ];
}

/**
 * @param {number} from
 * @param {number} to
 */
function danger(from, to) {
  return svg(
    "g",
    { key: "danger" },
    svg("rect", { class: "st-danger", y: edge(to), width: WIDTH, height: (to - from) * ROW }),
    stripes(edge(to), "var(--orange)"),
    svg("text", { class: "st-zone-words", x: WIDTH / 2, y: edge(to) + 19 }, t("road-danger")),
  );
}

/** @param {View} view */
function escortZone(view) {
  const msv = view.road.vehicles[MSV];
  if (!msv?.armour || !view.road.escort_rule) return null;
  const { rear, front } = extent(view);
  const y = edge(Math.min(msv.row + view.escort_rows + 1, front));
  const height = edge(Math.max(msv.row - view.escort_rows, rear)) - y;
  return svg(
    "g",
    { key: "escort" },
    svg("rect", { class: "st-escort-zone", x: 2, y, width: WIDTH - 4, height, rx: 10 }),
    t("road-escort-zone")
      .split("\n")
      .map((line, index) =>
        svg("text", { class: "st-zone-words", x: WIDTH - 28, y: y + 15 + 12 * index }, line),
      ),
  );
}
