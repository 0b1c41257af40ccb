// The leaders' wins over time, or their ratings if the club shows them.
import { html, svg } from "../../kit/dom.js";
import { seatBadge, seatColor } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { view } from "../parts/live.js";
import { called, dateOf } from "../parts/pieces.js";
import { typed } from "../parts/widgets.js";

/** @typedef {{member: string, history: {at: number, won: number, rating: number | null}[]}} Line */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 200, 44, 20, 14, 30];
const DAY_MS = 86_400_000;

/** @param {Line[]} lines @param {boolean} isRated */
export function chart(lines, isRated) {
  const heightOf = (/** @type {Line["history"][0]} */ point) => point.rating ?? point.won;
  const points = lines.flatMap(({ history }) => history);
  // Games come in bursts, an evening at a time, so they are spaced evenly and not by the clock.
  const times = [...new Set(points.map(({ at }) => at))].sort((a, b) => a - b);
  if (times.length < 2) return null;
  const heights = points.map(heightOf);
  const low = isRated ? Math.min(...heights) : 0;
  const high = Math.max(...heights, low + 1);
  const x = (/** @type {number} */ at) =>
    LEFT + ((WIDTH - LEFT - RIGHT) * times.indexOf(at)) / (times.length - 1);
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
  const road = (/** @type {Line} */ { history }, /** @type {number} */ index) => {
    // Lines that run level would hide each other.
    const shift = (index - (lines.length - 1) / 2) * 2;
    const bends = history.map((point) => [x(point.at), y(heightOf(point)) + shift]);
    const [endX, endY] = bends[bends.length - 1];
    return [
      svg("polyline", { points: bends.join(" "), stroke: seatColor(index) }),
      seatBadge(index, { x: endX, y: endY, size: 20 }),
    ];
  };
  const legend = (/** @type {Line} */ { member }, /** @type {number} */ index) => {
    const name = view.members.find((each) => each.member === member)?.name ?? "";
    return html("span", null, seatBadge(index), " ", typed(called(member, name)));
  };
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
      lines.map(road).reverse(),
    ),
    html("figcaption", { class: "club-drivers" }, lines.map(legend)),
  );
}
