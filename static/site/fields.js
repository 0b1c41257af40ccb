// One control for each kind of property that an options schema can hold.

import { html, keep, render } from "../kit/dom.js";
import { seatBadge } from "../kit/seats.js";
import { t } from "../kit/words.js";

/**
 * @typedef {Record<string, any>} Schema
 * @typedef {(string | null)[]} SeatNames
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {() => unknown} read
 * @property {(value: any, seats: SeatNames) => void} write
 */

const MOST_CHIPS = 8;
let groups = 0;

/**
 * @param {string} name
 * @param {Schema} property with any `$ref` or nullable `anyOf` already merged in
 * @returns {Field | null} null for a kind that no form can ask for
 */
export function fieldFor(name, property) {
  if (property["x-per-seat"]) return perSeatField(property);
  if (property.enum) return (property.enum.length > MOST_CHIPS ? listField : chips)(name, property);
  if (property.type === "boolean") return checkField(name, property);
  if (["integer", "number", "string"].includes(property.type)) return typedField(name, property);
  return null;
}

/**
 * A choice that its game has not labelled is shown by its code.
 * @param {Schema} property @param {unknown} choice
 */
function labelOf(property, choice) {
  const words = String(choice).replace(/[-_]/g, " ");
  return property["x-labels"]?.[String(choice)] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {Schema} property */
const help = (property) => property.description && html("small", null, property.description);

/** @param {Schema} property @param {HTMLElement} body */
function group(property, body) {
  const legend = html("legend", null, property.title);
  return html("fieldset", { class: "field" }, legend, body, help(property));
}

/** @param {string} name @param {Schema} property @returns {Field} */
function chips(name, property) {
  const radio = { type: "radio", name: `${name}-${groups++}` };
  /** @type {unknown[]} */
  const choices = property.enum;
  const inputs = choices.map((choice) => html("input", { ...radio, value: String(choice) }));
  const labels = inputs.map((input, index) =>
    html("label", { class: "chip" }, input, html("span", null, labelOf(property, choices[index]))),
  );
  return {
    element: group(property, html("div", { class: "row chips" }, labels)),
    read: () => choices[inputs.findIndex((input) => input.checked)],
    write(value) {
      for (const [index, input] of inputs.entries()) input.checked = choices[index] === value;
    },
  };
}

/** @param {string} name @param {Schema} property @returns {Field} */
function listField(name, property) {
  /** @type {unknown[]} */
  const choices = property.enum;
  const options = choices.map((choice) => html("option", null, labelOf(property, choice)));
  const select = html("select", { name }, options);
  return {
    element: html("label", { class: "field" }, property.title, select, help(property)),
    read: () => choices[select.selectedIndex],
    write(value) {
      select.selectedIndex = choices.indexOf(value);
    },
  };
}

/** @param {string} name @param {Schema} property @returns {Field} */
function checkField(name, property) {
  const input = html("input", { type: "checkbox", name });
  const words = html("span", { class: "field" }, property.title, help(property));
  return {
    element: html("label", { class: "check" }, input, words),
    read: () => input.checked,
    write(value) {
      input.checked = Boolean(value);
    },
  };
}

/** @param {Schema} property */
function numberInput({ type, minimum: min, maximum: max }) {
  const whole = type === "integer";
  const [hasMin, hasMax] = [min !== undefined, max !== undefined];
  const bounds = hasMin ? (hasMax ? "both" : "min") : hasMax ? "max" : "none";
  const wanted = t("form-type-number", { whole, bounds, min: min ?? 0, max: max ?? 0 });
  const inputmode = whole ? "numeric" : "decimal";
  const input = html("input", { type: "number", inputmode, step: whole ? 1 : "any", min, max });
  input.addEventListener("invalid", () => input.setCustomValidity(wanted));
  input.addEventListener("input", () => input.setCustomValidity(""));
  return input;
}

/** What someone is typing is not overwritten. @param {HTMLInputElement} input @param {any} value */
function show(input, value) {
  if (input === document.activeElement) return;
  input.value = value ?? "";
  input.setCustomValidity("");
}

/** @param {string} name @param {Schema} property @returns {Field} */
function typedField(name, property) {
  const text = property.type === "string";
  const input = text ? html("input", { maxlength: property.maxLength }) : numberInput(property);
  input.name = name;
  input.required = !text && !property.nullable;
  return {
    element: html("label", { class: "field" }, property.title, input, help(property)),
    read() {
      if (input.value === "" && property.nullable) return null;
      return text ? input.value : input.valueAsNumber;
    },
    write: (value) => show(input, value),
  };
}

/** @param {Schema} property @returns {Field} */
function perSeatField(property) {
  /** @type {HTMLInputElement[]} */
  const inputs = [];
  const list = html("div", { class: "per-seat" });
  const element = group(property, list);
  return {
    element,
    read() {
      const values = inputs.map((input) => input.valueAsNumber || 0);
      return values.slice(0, values.findLastIndex(Boolean) + 1);
    },
    write(values, seats) {
      inputs.length = seats.length;
      const rows = seats.map((name, seat) => {
        inputs[seat] ??= keep(numberInput(property.items));
        show(inputs[seat], values?.[seat] ?? 0);
        const who = html("bdi", null, name ?? t("unnamed-seat", { seat: seat + 1 }));
        return html("label", { key: seat }, seatBadge(seat), who, inputs[seat]);
      });
      const later = t("form-others-later");
      render(list, rows, seats.length === 1 && html("small", null, later));
      element.hidden = seats.length === 0;
    },
  };
}
