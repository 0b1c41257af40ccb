// The leaders' wins over time, or their ratings if the club shows them.
import { html, svg } from "../../kit/dom.js";
import { seatBadge, seatColor } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { view } from "../parts/live.js";
import { called, dateOf } from "../parts/pieces.js";
import { typed } from "../parts/widgets.js";

/** @typedef {{member: string, history: {at: number, won: number, rating: number | null}[]}} Line */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 200, 44, 20, 14, 30];
const FIRST_RATING = 1000;
const BADGE = 20;
const DAY_MS = 86_400_000;

/** @param {Line[]} lines @param {boolean} isRated */
export function chart(lines, isRated) {
  const heightOf = (/** @type {Line["history"][0]} */ point) => point.rating ?? point.won;
  const points = lines.flatMap(({ history }) => history);
  // Games come in bursts, an evening at a time, so they are spaced evenly and not by the clock.
  const times = [...new Set(points.map(({ at }) => at))].sort((a, b) => a - b);
  if (times.length < 2) return null;
  const start = isRated ? FIRST_RATING : 0;
  const heights = [start, ...points.map(heightOf)];
  const low = Math.min(...heights);
  const high = Math.max(...heights, low + 1);
  const x = (/** @type {number} */ step) => LEFT + ((WIDTH - LEFT - RIGHT) * step) / times.length;
  const y = (/** @type {number} */ value) =>
    HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * (value - low)) / (high - low);
  const [first, last] = [times[0], times[times.length - 1]];
  /** @type {Intl.DateTimeFormatOptions} */
  const clock = last - first < DAY_MS ? { hour: "numeric", minute: "2-digit" } : {};
  const title = isRated ? t("club-chart-ratings") : t("club-chart-wins");
  const level = (/** @type {number} */ value) => [
    svg("path", { class: "club-gridline", d: `M${LEFT} ${y(value)}H${WIDTH - RIGHT}` }),
    svg("text", { x: LEFT - 8, y: y(value) + 4, "text-anchor": "end" }, value),
  ];
  const endOf = (/** @type {Line} */ { history }) => y(heightOf(history[history.length - 1]));
  const road = (/** @type {Line} */ { history }, /** @type {number} */ index) => {
    // Lines that run level would hide each other.
    const shift = (index - (lines.length - 1) / 2) * 2;
    const steps = history.map((point) => [times.indexOf(point.at) + 1, heightOf(point)]);
    const course = [[steps[0][0] - 1, start], ...steps, [times.length, steps[steps.length - 1][1]]];
    const bends = course.map(([step, height]) => [x(step), y(height) + shift]);
    const [edge, endY] = bends[bends.length - 1];
    const isCrowded = (/** @type {Line} */ other) =>
      Math.abs(endOf(other) - endOf(lines[index])) < BADGE;
    const endX = edge - BADGE * lines.slice(0, index).filter(isCrowded).length;
    return [
      svg("polyline", { points: bends.join(" "), stroke: seatColor(index) }),
      seatBadge(index, { x: endX, y: endY, size: BADGE }),
    ];
  };
  const legend = (/** @type {Line} */ { member }, /** @type {number} */ index) => {
    const name = view.members.find((each) => each.member === member)?.name ?? "";
    return html("span", null, seatBadge(index), " ", typed(called(member, name)));
  };
  const roads = lines.map(road);
  return html(
    "figure",
    { class: "club-chart" },
    html("h3", null, title),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
      [...new Set([low, Math.round((low + high) / 2), high])].map(level),
      svg("text", { x: LEFT, y: HEIGHT - 4, translate: "no" }, dateOf(first, clock)),
      svg(
        "text",
        { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end", translate: "no" },
        dateOf(last, clock),
      ),
      roads.map(([line]) => line).reverse(),
      roads.map(([, badge]) => badge),
    ),
    html("figcaption", { class: "club-drivers" }, lines.map(legend)),
  );
}
