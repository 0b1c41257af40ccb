// The form for one driver, one event or one chart.
/** @import {Draft, DraftChart, DraftDriver, DraftEvent} from "./draft.js" */
import { html } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { TRACK_TYPES, trackName } from "../words.js";
import { columnGrid } from "./column-grid.js";
import { CHARTS, FIGURES, MAX_NAME, MAX_TITLE } from "./draft.js";
import { choiceField, entryChecks, textField } from "./fields.js";

/** @param {Draft} draft @param {string} chart */
const lettersOn = (draft, chart) =>
  Object.keys(draft.charts.find(({ name }) => name === chart)?.columns ?? {});

/** @param {DraftDriver} driver @param {Draft} draft */
export function driverForm(driver, draft) {
  const cards = TRACK_TYPES.map((type) => {
    const card = driver.cards[type];
    const above = choiceField(
      t("edit-qualifying"),
      card,
      "qualifying",
      lettersOn(draft, "qualifying"),
    );
    return columnGrid(trackName(type), card.lines, "outcome", {
      above,
      ifEmpty: t("edit-no-card"),
    });
  });
  const events = draft.events.map(({ name, entries }) => ({
    label: name,
    entries,
    key: driver.key,
  }));
  return [
    html(
      "div",
      { class: "edit-fields" },
      textField(t("edit-driver-name"), driver, "name", { maxlength: MAX_NAME }),
      textField(t("edit-number"), driver, "number", { maxlength: 4 }),
      textField(t("edit-make"), driver, "make", { maxlength: MAX_NAME }),
      choiceField(t("edit-crew"), driver, "crew", lettersOn(draft, "pit_stop")),
    ),
    html("p", { class: "muted" }, t("edit-card-help")),
    html("div", { class: "edit-columns" }, cards),
    entryChecks(t("edit-races-entered"), events),
  ];
}

/** @param {DraftEvent} event @param {Draft} draft */
export function eventForm(event, draft) {
  const figures = /** @type {(keyof typeof FIGURES)[]} */ (Object.keys(FIGURES)).map((name) => {
    const [min, max] = FIGURES[name];
    const step = name === "miles" ? "any" : 1;
    return textField(t("edit-figure", { name }), event, name, { type: "number", min, max, step });
  });
  const drivers = draft.drivers.map(({ name, key }) => ({
    label: name,
    entries: event.entries,
    key,
  }));
  return [
    html(
      "div",
      { class: "edit-fields" },
      textField(t("edit-event-name"), event, "name", { maxlength: MAX_TITLE }),
      textField(t("edit-track"), event, "track", { maxlength: MAX_TITLE }),
      choiceField(t("edit-type"), event, "type", TRACK_TYPES, trackName),
      figures,
      textField(t("edit-crash-range"), event, "crash"),
      textField(t("edit-mech-range"), event, "mech"),
    ),
    html("p", { class: "muted" }, t("edit-event-help")),
    entryChecks(t("entries-who"), drivers),
  ];
}

/** @param {DraftChart} chart */
export function chartForm({ name, columns }) {
  const grids = Object.entries(columns).map(([rating, lines]) => {
    const title =
      name === "qualifying" ? t("edit-rating", { rating }) : t("crew-rating", { rating });
    return columnGrid(rating ? title : t("edit-chart", { name }), lines, CHARTS[name]);
  });
  return [html("div", { class: "edit-columns" }, grids)];
}
