// Charts of figures, drawn as SVG. engines/core/reports.py describes their data.
import { html, svg } from "../../kit/dom.js";
import { seatBadge, seatColor } from "../../kit/seats.js";
import { locale } from "../../kit/words.js";

/**
 * @typedef {{label: string, points: number[][], mark?: string | null, seat?: number | null}} Series
 * @typedef {{kind: "lines" | "scatter", x: string, y: string, series: Series[]}} Chart
 * @typedef {{at: (value: number) => number, ticks: number[], ends: number[]}} Axis
 */

const MARGIN = { left: 56, right: 16, top: 16, bottom: 44 };
/** @param {number} value */
const figure = (value) => value.toLocaleString(locale, { maximumFractionDigits: 1 });
const LETTERING = { fill: "var(--ink-soft)", "font-size": 13, "text-anchor": "middle" };
const DOT = 10;

/**
 * In both kinds, less is better and is drawn higher.
 * @param {Chart} chart
 * @param {string} title
 * @param {number} room in pixels, so that the lettering keeps its size on a phone
 */
export function drawChart(chart, title, room) {
  const isScatter = chart.kind === "scatter";
  const width = Math.max(260, Math.min(room, isScatter ? 520 : 900));
  const height = isScatter ? width : Math.max(240, width * 0.42);
  const points = chart.series.flatMap((series) => series.points);
  const along = (/** @type {number} */ axis) =>
    isScatter ? points.flat() : points.map((p) => p[axis]);
  const [across, down] = [
    [MARGIN.left, width - MARGIN.right],
    [MARGIN.top, height - MARGIN.bottom],
  ];
  const x = axis(along(0), isScatter ? across.toReversed() : across, isScatter);
  const y = axis(along(1), down, true);
  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": title,
      style: { width: "100%" },
    },
    grid(x, y, across, down),
    svg(
      "text",
      { ...LETTERING, x: (across[0] + across[1]) / 2, y: height - 6, "font-weight": 700 },
      chart.x,
    ),
    svg(
      "text",
      {
        ...LETTERING,
        transform: `translate(13 ${(down[0] + down[1]) / 2}) rotate(-90)`,
        "font-weight": 700,
      },
      chart.y,
    ),
    isScatter ? dots(chart.series, x, y) : lines(chart.series, x, y),
  );
  const style = {
    margin: "0 auto",
    width: "100%",
    "max-width": `${width}px`,
    "break-inside": "avoid",
  };
  return html("figure", { style }, picture, !isScatter && legend(chart.series));
}

/**
 * @param {number[]} values
 * @param {number[]} pixels where the least and the most go
 * @param {boolean} isRounded whether it runs on to the next tick
 * @returns {Axis}
 */
function axis(values, [from, to], isRounded) {
  let [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(1, ((most - least) * 45) / Math.abs(to - from));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  if (isRounded) [least, most] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  most = Math.max(most, least + 1);
  const ticks = [];
  for (let tick = Math.ceil(least / step) * step; tick <= most; tick += step) ticks.push(tick);
  const at = (/** @type {number} */ value) =>
    from + ((to - from) * (value - least)) / (most - least);
  return { at, ticks, ends: [least, most] };
}

/** @param {Axis} x @param {Axis} y @param {number[]} across @param {number[]} down */
function grid(x, y, [left, right], [top, bottom]) {
  const rule = (/** @type {string} */ d) => svg("path", { d, stroke: "var(--line)" });
  return [
    x.ticks.map((tick) => [
      rule(`M${x.at(tick)} ${top}V${bottom}`),
      svg("text", { ...LETTERING, x: x.at(tick), y: bottom + 18 }, figure(tick)),
    ]),
    y.ticks.map((tick) => [
      rule(`M${left} ${y.at(tick)}H${right}`),
      svg(
        "text",
        { ...LETTERING, "text-anchor": "end", x: left - 5, y: y.at(tick) + 4 },
        figure(tick),
      ),
    ]),
  ];
}

/** A road runs along the diagonal, where the two figures agree. @param {Series[]} all @param {Axis} x @param {Axis} y */
function dots(all, x, y) {
  const d = `M${x.ends.map((end) => `${x.at(end)} ${y.at(end)}`).join("L")}`;
  return [
    svg("path", { d, stroke: "var(--road)", "stroke-width": 16 }),
    svg("path", { d, stroke: "var(--white)", "stroke-width": 2, "stroke-dasharray": "9 9" }),
    all.toReversed().map((series) => {
      const [[across, down]] = series.points;
      const paint = series.seat == null ? "var(--yellow)" : "var(--white)";
      return svg(
        "g",
        { transform: `translate(${x.at(across)} ${y.at(down)})` },
        svg("title", null, series.label),
        disc(series.mark, paint, series.seat == null ? "var(--black)" : seatColor(series.seat)),
      );
    }),
  ];
}

/** @param {string | null | undefined} mark @param {string} fill @param {string} stroke */
function disc(mark, fill, stroke) {
  return [
    svg("circle", { r: DOT, fill, stroke, "stroke-width": fill === "var(--white)" ? 3 : 1.5 }),
    svg(
      "text",
      { ...LETTERING, y: 3.5, fill: "var(--black)", "font-size": 10, "font-weight": 800 },
      mark,
    ),
  ];
}

/** @param {Series} series @param {number} index @param {number} x @param {number} y */
function badge({ seat, mark }, index, x, y) {
  if (seat != null) return seatBadge(seat, { size: 2 * DOT + 2, x, y });
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    disc(mark, "var(--white)", seatColor(index)),
  );
}

/** @param {Series[]} all @param {Axis} x @param {Axis} y */
function lines(all, x, y) {
  const drawn = all.map((series, index) => {
    const pixels = series.points.map(([across, down]) => [x.at(across), y.at(down)]);
    const [endX, endY] = pixels[pixels.length - 1];
    const pen = { fill: "none", stroke: seatColor(series.seat ?? index), "stroke-width": 3 };
    const line = svg("path", { d: `M${pixels.join("L")}`, ...pen, "stroke-linejoin": "round" });
    return { line, end: badge(series, index, endX, endY) };
  });
  drawn.reverse(); // the leader is drawn on top
  return [drawn.map(({ line }) => line), drawn.map(({ end }) => end)];
}

/** @param {Series[]} all */
function legend(all) {
  const box = { viewBox: "-12 -12 24 24", class: "icon html-size", "aria-hidden": true };
  const keys = all.map((series, index) =>
    html(
      "span",
      null,
      svg("svg", box, badge(series, index, 0, 0)),
      " ",
      html("bdi", { translate: "no" }, series.label),
    ),
  );
  return html("figcaption", { class: "row", style: { gap: "0.25rem 1rem" } }, keys);
}
