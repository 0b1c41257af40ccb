// The entry list: who tries to qualify, and drivers added by name and grade.
/** @import {Page} from "../../../site/game-options.js" */
/** @import {Driver} from "../types.js" */
/** @import {Newcomer} from "./seasons.js" */

import { html, render } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../kit/words.js";
import { optionsForm } from "../../../site/options-form.js";

const GRADES = ["A", "B", "C", "D", "E"];
const TRACK_TYPES = 4;
const ADD_AS = {
  title: t("entries-yours"),
  enum: ["join", "replace"],
  default: "join",
  "x-labels": { join: t("entries-join"), replace: t("entries-replace") },
};

/** @param {string} one @param {string} other */
const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {Page} page */
export function entryList({ values: { entries = [] }, changed }) {
  /** @type {Driver[]} */
  let drivers = [];
  /** @type {Newcomer[]} */
  let added = [];
  /** @type {Set<string>} By name, so that it holds in any season that has them. */
  let leftOut = new Set();

  const summary = html("summary");
  const newcomers = html("ul", { class: "entries", "aria-label": t("entries-added") });
  const field = html("div", { class: "stack" });
  const addAs = optionsForm({ properties: { way: ADD_AS } }, { onChange: choose });
  const adder = driverAdder((newcomer) => {
    added = [...added.filter(({ name }) => !sameName(name, newcomer.name)), newcomer];
    leftOut.delete(newcomer.name);
    choose();
  });

  const staying = () =>
    added.length > 0 && addAs.values().way === "replace"
      ? []
      : drivers.filter((driver) => !added.some(({ name }) => sameName(name, driver.name)));

  function choose() {
    draw();
    changed();
  }

  function draw() {
    const entered = staying().filter(({ name }) => !leftOut.has(name)).length + added.length;
    summary.textContent = t("entries-count", { count: entered });
    addAs.element.hidden = newcomers.hidden = added.length === 0;
    field.hidden = staying().length === 0;
    render(newcomers, added.map(newcomerRow));
    render(
      field,
      html("strong", null, t("entries-who")),
      html(
        "div",
        { class: "row" },
        tickAll(t("entries-all"), []),
        tickAll(t("entries-none"), drivers),
      ),
      html(
        "ul",
        { class: "entries is-field", "aria-label": t("entries-season") },
        staying().map(driverRow),
      ),
    );
  }

  /** @param {string} label @param {Driver[]} unticked */
  function tickAll(label, unticked) {
    const onclick = () => {
      leftOut = new Set(unticked.map(({ name }) => name));
      choose();
    };
    return html("button", { type: "button", class: "button", onclick }, label);
  }

  /** @param {Driver} driver */
  function driverRow({ name, number, crew, cards }) {
    const onchange = () => {
      if (!leftOut.delete(name)) leftOut.add(name);
      choose();
    };
    const partTime = Object.keys(cards).length < TRACK_TYPES;
    return html(
      "li",
      { key: name },
      html(
        "label",
        { class: "check" },
        html("input", { type: "checkbox", checked: !leftOut.has(name), onchange }),
        html("span", { class: "entry-number" }, number),
        html("bdi", null, name),
        html(
          "small",
          { class: "muted" },
          t("crew-rating", { rating: crew }),
          partTime && [html("br"), t("fact-part-time")],
        ),
      ),
    );
  }

  /** @param {Newcomer} newcomer */
  function newcomerRow(newcomer) {
    const onclick = () => {
      added = added.filter((other) => other !== newcomer);
      choose();
      if (added.length === 0) adder.focus();
    };
    const remove = { type: "button", class: "button quiet round", onclick };
    return html(
      "li",
      { key: newcomer.name, class: "check" },
      html("bdi", null, newcomer.name),
      html("span", { class: "tag" }, t("entries-graded", { grade: newcomer.grade })),
      html(
        "button",
        { ...remove, "aria-label": t("entries-remove", { driver: newcomer.name }) },
        icon("close"),
      ),
    );
  }

  const body = html("div", { class: "options" }, adder.element, newcomers, addAs.element, field);
  return {
    element: html("details", null, summary, body),
    /** @param {Driver[]} seasonDrivers */
    show(seasonDrivers) {
      if (drivers.length === 0 && entries.length > 0) {
        leftOut = new Set(
          seasonDrivers.map(({ name }) => name).filter((name) => !entries.includes(name)),
        );
      }
      drivers = seasonDrivers;
      draw();
    },
    addTyped: adder.addTyped,
    choices() {
      const absent = [...leftOut].filter((name) => staying().some((each) => each.name === name));
      return { added, addAs: addAs.values().way, leftOut: new Set(absent) };
    },
  };
}

/** @param {(newcomer: Newcomer) => void} onAdd */
function driverAdder(onAdd) {
  const name = html("input", { maxlength: 40, dir: "auto", autocomplete: "off", onkeydown });
  const grade = html(
    "select",
    null,
    GRADES.map((value) =>
      html(
        "option",
        { value, selected: value === "B" },
        t("entries-grade-choice", { grade: value }),
      ),
    ),
  );
  const focus = () => name.focus();

  function addTyped() {
    const typed = name.value.trim().replaceAll("’", "'"); // as the server will spell it
    if (typed) onAdd({ name: typed, grade: grade.value });
    name.value = "";
  }

  /** Enter adds the driver; it does not create the table. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    addTyped();
  }

  const onclick = () => {
    addTyped();
    focus();
  };
  const element = html(
    "div",
    { class: "driver-adder" },
    html("label", { class: "field" }, t("entries-name"), name),
    html("label", { class: "field" }, t("entries-grade"), grade),
    html("button", { type: "button", class: "button", onclick }, icon("plus"), t("entries-add")),
  );
  return { element, addTyped, focus };
}
