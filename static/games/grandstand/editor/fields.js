// The editor's controls. Each writes straight into the draft.
/** @import {IconName} from "../../../kit/icons.js" */
import { html } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../kit/words.js";

/** @param {string} label @param {() => unknown} onclick @param {IconName} [picture] */
export const button = (label, onclick, picture) =>
  html("button", { type: "button", class: "button", onclick }, picture && icon(picture), label);

/**
 * @template {string} Key
 * @param {string} label
 * @param {Record<NoInfer<Key>, string>} holder
 * @param {Key} key
 * @param {Record<string, unknown>} [attributes]
 */
export function textField(label, holder, key, attributes) {
  const oninput = () => {
    holder[key] = input.value;
  };
  const input = html("input", {
    value: holder[key],
    dir: "auto",
    autocomplete: "off",
    oninput,
    ...attributes,
  });
  return html(
    "label",
    { class: ["field", (key === "name" || key === "track") && "is-long"] },
    label,
    input,
  );
}

/**
 * @template {string} Key
 * @param {string} label
 * @param {Record<NoInfer<Key>, string>} holder
 * @param {Key} key
 * @param {string[]} values
 * @param {(value: any) => string} [nameOf]
 */
export function choiceField(label, holder, key, values, nameOf = String) {
  const oninput = () => {
    holder[key] = select.value;
  };
  const options = values.map((value) =>
    html("option", { value, selected: value === holder[key] }, nameOf(value)),
  );
  const select = html("select", { oninput }, options);
  return html("label", { class: ["field", key === "type" && "is-long"] }, label, select);
}

/**
 * Who enters an event, or which events a driver enters.
 * @param {string} title
 * @param {{label: string, entries: number[], key: number}[]} pairs
 */
export function entryChecks(title, pairs) {
  const boxes = pairs.map(({ entries, key }) => {
    const oninput = () => {
      if (box.checked !== entries.includes(key)) {
        if (box.checked) entries.push(key);
        else entries.splice(entries.indexOf(key), 1);
      }
    };
    const box = html("input", { type: "checkbox", checked: entries.includes(key), oninput });
    return box;
  });
  const tickAll = (/** @type {boolean} */ checked) => () => {
    for (const box of boxes) if (box.checked !== checked) box.click();
  };
  const labels = pairs.map(({ label }, index) =>
    html("label", { class: "check" }, boxes[index], html("bdi", { translate: "no" }, label)),
  );
  return html(
    "details",
    null,
    html("summary", null, title),
    html(
      "div",
      { class: "row" },
      button(t("entries-all"), tickAll(true)),
      button(t("entries-none"), tickAll(false)),
    ),
    html("div", { class: "edit-checks" }, labels),
  );
}
