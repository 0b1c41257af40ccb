// The season's charts, to read.
/** @import {Child} from "../../../kit/types.js" */
/** @import {ByRating, Scene} from "../types.js" */
import { html } from "../../../kit/dom.js";
import { counted } from "../../../kit/words.js";
import { columnTable } from "../pieces.js";
import { ordinal, rollRange, TRACK_NAMES } from "../words.js";

/** @param {Scene} scene */
export function chartSheet({ season: { charts, scale }, event }) {
  const size = `${event.laps} laps, ${event.miles} miles, ${counted(event.stops, "pit stop")}`;
  const ranges = `Crash ${rollRange(event.crash)} · Mechanical ${rollRange(event.mech)}`;
  const bonus = `Leading after any turn adds ${scale.led}; leading most adds ${scale.led_most} more.`;
  const track = html("b", null, `${event.name} at ${event.track} · ${TRACK_NAMES[event.type]}`);
  return [
    html("p", { class: "note" }, track, html("br"), size, html("br"), ranges),
    fold("Qualifying", byRating("Rating", charts.qualifying, String)),
    fold("Start grid", byPlace(charts.start_grid)),
    fold("Pit stop", byRating("Crew", charts.pit_stop)),
    fold("Mechanical trouble", byRating("Crew", charts.mech_trouble)),
    fold("Crash", byRating("Crew", charts.crash_trouble)),
    fold("Mechanical failure", columnTable("What broke", charts.failure)),
    fold("Charge", byRating("Crew", charts.charge)),
    fold("Coast", columnTable("Any crew", charts.coast)),
    fold("Championship points", [
      html("p", null, bonus),
      byPlace(scale.places.slice(0, event.field)),
    ]),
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
 * @param {string} kind
 * @param {ByRating} columns
 * @param {(result: number | string) => Child} [show]
 */
function byRating(kind, columns, show) {
  return Object.keys(columns).map((rating) =>
    columnTable(`${kind} ${rating}`, columns[rating], { show }),
  );
}

/** @param {number[]} points */
function byPlace(points) {
  const items = points.map((each, index) =>
    html("li", null, `${ordinal(index + 1)} `, html("b", null, each)),
  );
  return html("ul", { class: "gs-places" }, items);
}
