// One race, a run of them or the whole season, as the options `races` and `first_event`.
/** @import {RaceEvent} from "./create-seasons.js" */

import { html, render } from "../../kit/dom.js";
import { optionsForm } from "../../site/options-form.js";

const LENGTHS = {
  title: "How much racing",
  enum: ["one", "several", "all"],
  default: "one",
  "x-labels": { one: "One race", several: "Several", all: "Whole season" },
};

export function racePicker() {
  const length = optionsForm({ properties: { length: LENGTHS } }, { onChange: showFields });
  const count = html("input", { type: "number", min: 2, value: 3, required: true });
  const countField = html("label", { class: "field" }, "Number of races", count);
  const first = html("select", { name: "first_event" });
  const firstTitle = html("span");
  const firstField = html("label", { class: "field" }, firstTitle, first);

  function showFields() {
    const chosen = length.values().length;
    countField.hidden = count.disabled = chosen !== "several";
    firstField.hidden = chosen === "all";
    firstTitle.textContent = chosen === "one" ? "Event" : "Starting with";
    first.options[0].text = chosen === "one" ? "Let the dice choose" : "The season’s opener";
  }

  return {
    element: html("div", { class: "options" }, length.element, countField, firstField),
    /** @param {RaceEvent[]} events */
    show(events) {
      const named = events.map(({ name, track }, index) => `${index + 1}. ${name}, ${track}`);
      render(
        first,
        ["", ...named].map((text) => html("option", null, text)),
      );
      first.selectedIndex = 0;
      showFields();
    },
    values() {
      const chosen = length.values().length;
      if (chosen === "all") return { races: 0, first_event: 0 };
      const races = chosen === "one" ? 1 : count.valueAsNumber;
      return { races, first_event: first.selectedIndex };
    },
  };
}
