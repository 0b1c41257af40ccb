// Forms drawn from a JSON Schema: a game's options, or a table's settings.
/** @import {Schema, SeatNames} from "./fields.js" */

import { html } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { fieldFor } from "./fields.js";

/**
 * @typedef {Record<string, any>} Values
 * @typedef {object} FormSetup
 * @property {Values} [values] Any that the form does not show are handed back as they came.
 * @property {SeatNames} [seats] Without them, per-seat fields stay out of sight.
 * @property {string[]} [skip]
 * @property {HTMLElement} [folded] Where advanced fields go, instead of a fold of their own.
 * @property {(values: Values, changed: string) => void} [onChange] Is given only valid values.
 */

/** @param {Schema} schema @param {FormSetup} [setup] */
export function optionsForm(schema, { values = {}, seats = [], skip = [], folded, onChange } = {}) {
  const element = html("div", { class: "options" });
  const advanced = folded ?? html("div", { class: "options" });
  const fields = Object.entries(schema.properties ?? {}).flatMap(([name, declared]) => {
    const property = resolved(declared, schema);
    const field = !property["x-hidden"] && !skip.includes(name) && fieldFor(name, property);
    if (!field) return [];
    (property["x-advanced"] ? advanced : element).append(field.element);
    field.element.addEventListener("change", ({ target }) => {
      if (/** @type {HTMLInputElement} */ (target).reportValidity()) onChange?.(read(), name);
    });
    return { ...field, name, fallback: property.default };
  });
  if (!folded && advanced.hasChildNodes()) {
    element.append(html("details", null, html("summary", null, t("form-more-options")), advanced));
  }

  function read() {
    const chosen = { ...values };
    for (const field of fields) {
      const value = field.read();
      if (value !== undefined && !field.element.querySelector(":invalid")) {
        chosen[field.name] = value;
      }
    }
    return chosen;
  }

  /** @param {{values?: Values, seats?: SeatNames}} news */
  function update(news) {
    values = news.values ?? read();
    seats = news.seats ?? seats;
    for (const { name, write, fallback } of fields) {
      write(name in values ? values[name] : fallback, seats);
    }
  }

  update({ values });
  return { element, values: read, update };
}

/** pydantic writes `X | None` as an `anyOf`, and a named type as a `$ref`. */
function resolved(/** @type {Schema} */ property, /** @type {Schema} */ schema) {
  /** @type {Schema[]} */
  const branches = property.anyOf ?? [property];
  const main = branches.find((branch) => branch.type !== "null") ?? {};
  const named = schema.$defs?.[main.$ref?.split("/").pop()];
  const nullable = branches.some((branch) => branch.type === "null");
  /** @type {Schema} */
  const merged = { ...named, ...main, ...property, nullable };
  if (nullable && merged.type === "boolean") merged.enum = [true, false];
  if (nullable && merged.enum) merged.enum = [...new Set([null, ...merged.enum])];
  return merged;
}
