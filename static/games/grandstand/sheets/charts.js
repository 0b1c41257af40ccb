// The season's charts, to read.
/** @import {Child} from "../../../kit/types.js" */
/** @import {ByRating, Scene} from "../types.js" */
import { html } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { columnTable } from "../pieces.js";
import { ordinal, rollRange, trackName } from "../words.js";

/** @param {Scene} scene */
export function chartSheet({ season: { charts, scale }, event }) {
  const size = t("event-size", { laps: event.laps, miles: event.miles, stops: event.stops });
  const ranges = t("event-ranges", { crash: rollRange(event.crash), mech: rollRange(event.mech) });
  const bonus = t("chart-bonuses", { led: scale.led, most: scale.led_most });
  const track = html(
    "b",
    null,
    t("event-title", { event: event.name, track: event.track, type: trackName(event.type) }),
  );
  return [
    html("p", { class: "note" }, track, html("br"), size, html("br"), ranges),
    fold(t("chart-qualifying"), byRating("qualifying-rating", charts.qualifying, String)),
    fold(t("chart-grid"), byPlace(charts.start_grid)),
    fold(t("chart-pit"), byRating("crew-rating", charts.pit_stop)),
    fold(t("chart-mech"), byRating("crew-rating", charts.mech_trouble)),
    fold(t("chart-crash"), byRating("crew-rating", charts.crash_trouble)),
    fold(t("chart-failure"), columnTable(t("chart-what-broke"), charts.failure)),
    fold(t("chart-charge"), byRating("crew-rating", charts.charge)),
    fold(t("chart-coast"), columnTable(t("chart-any-crew"), charts.coast)),
    fold(t("chart-points"), [html("p", null, bonus), byPlace(scale.places.slice(0, event.field))]),
  ];
}

/**
 * @param {string} title
 * @param {Child} body
 */
function fold(title, body) {
  const columns = html("div", { class: "gs-columns" }, body);
  return html("details", { class: "gs-fold" }, html("summary", null, title), columns);
}

/**
 * @param {"qualifying-rating" | "crew-rating"} caption
 * @param {ByRating} columns
 * @param {(result: number | string) => Child} [show]
 */
function byRating(caption, columns, show) {
  return Object.keys(columns).map((rating) =>
    columnTable(t(caption, { rating }), columns[rating], { show }),
  );
}

/** @param {number[]} points */
function byPlace(points) {
  const items = points.map((each, index) =>
    html("li", null, ordinal(index + 1), " ", html("b", null, each)),
  );
  return html("ul", { class: "gs-places" }, items);
}
