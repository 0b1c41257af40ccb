// One race, a run of them or the whole season, as the options `races` and `first_event`.
/** @import {Page} from "../../../site/game-options.js" */
/** @import {RaceEvent} from "../types.js" */

import { html } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { optionsForm } from "../../../site/options-form.js";
import { sentences } from "../words.js";

const LENGTHS = {
  title: t("races-length"),
  enum: ["one", "several", "all"],
  "x-labels": { one: t("races-one"), several: t("races-several"), all: t("races-all") },
};
const USUAL_RUN = 3;

/** @param {Page} page */
export function racePicker({ values: { races = 1, first_event = 0 }, changed }) {
  /** @type {RaceEvent[]} */
  let events = [];
  // What was asked for is remembered through seasons that cannot give it.
  let wantedCount = races === 1 ? USUAL_RUN : races || Number.POSITIVE_INFINITY;
  /** @type {string | undefined} */
  let wantedEvent;

  const isAll = races === 0 && first_event <= 1;
  const length = optionsForm(
    { properties: { length: LENGTHS } },
    { values: { length: isAll ? "all" : races === 1 ? "one" : "several" }, onChange: choose },
  );
  const count = html("select", { name: "races" });
  const countField = html("label", { class: "field" }, t("races-count"), count);
  const first = html("select", { name: "first_event" });
  const firstTitle = html("span");
  const firstField = html("label", { class: "field" }, firstTitle, first);
  const note = html("p", { class: "note", role: "status", hidden: true });

  count.onchange = () => {
    wantedCount = Number(count.value);
    choose();
  };
  first.onchange = () => {
    wantedEvent = events[first.selectedIndex - 1]?.name;
    choose();
  };

  function choose() {
    draw();
    changed();
  }

  function draw() {
    const chosen = length.values().length;
    countField.hidden = chosen !== "several";
    firstField.hidden = chosen === "all";
    firstTitle.textContent = chosen === "one" ? t("races-event") : t("races-first");
    first.options[0].text = chosen === "one" ? t("races-by-lot") : t("races-opener");
    const left = events.length - Math.max(0, first.selectedIndex - 1);
    count.replaceChildren(...Array.from({ length: left }, (_, n) => html("option", null, n + 1)));
    count.value = String(Math.min(wantedCount, left));
    const isLost = chosen !== "all" && wantedEvent && first.selectedIndex === 0;
    const isCut = chosen === "several" && wantedCount > left && Number.isFinite(wantedCount);
    const notes = [
      isLost && t("races-lost", { event: wantedEvent ?? "" }),
      isCut && t("races-cut", { count: left }),
    ];
    note.textContent = sentences(notes);
    note.hidden = !note.textContent;
  }

  return {
    element: html("div", { class: "options" }, length.element, firstField, countField, note),
    /** @param {RaceEvent[]} calendar */
    show(calendar) {
      const before = events.length ? first.selectedIndex : first_event;
      if (!events.length) wantedEvent = calendar[first_event - 1]?.name;
      events = calendar;
      const named = events.map(({ name, track }, index) =>
        t("races-listed", { number: index + 1, event: name, track }),
      );
      first.replaceChildren(...["", ...named].map((text) => html("option", null, text)));
      // Two events may share a name, so the same place in the calendar comes first.
      const isInPlace = wantedEvent && events[before - 1]?.name === wantedEvent;
      first.selectedIndex = isInPlace
        ? before
        : 1 + events.findIndex(({ name }) => name === wantedEvent);
      draw();
    },
    values() {
      const chosen = length.values().length;
      if (chosen === "all") return { races: 0, first_event: 0 };
      if (chosen === "one") return { races: 1, first_event: first.selectedIndex };
      // With no first event, a run of one would be drawn by the dice.
      const races = Number(count.value);
      return { races, first_event: first.selectedIndex || (races === 1 ? 1 : 0) };
    },
  };
}
