// A game's options, as both the create page and the waiting room ask for them.
/** @import {Schema, SeatNames} from "./fields.js" */
/** @import {Values} from "./options-form.js" */

import { html } from "../kit/dom.js";
import { optionsForm } from "./options-form.js";

/**
 * A game with content draws its own part of the form: its create.js exports `mount(root, page)`,
 * which is given a Page and gives back a ContentChooser.
 * @typedef {object} Page
 * @property {Values} values the options to start from, or none
 * @property {() => Promise<void>} becomeGuest for what must be stored before a name is typed
 * @property {() => void} changed to be called whenever the host chooses something
 *
 * @typedef {object} ContentChooser
 * @property {string[]} draws the options that it asks for itself
 * @property {() => Promise<Values>} values is called once there is a guest
 * @property {(how: {mayAsk: boolean}) => Promise<void>} [finish] takes up what is left half done
 *   when the form is put away. If it throws, no table is made.
 *
 * @typedef {object} Setup
 * @property {string} [script] the address of the game's create.js
 * @property {Values} [values]
 * @property {SeatNames} seats
 * @property {HTMLElement} [folded]
 * @property {() => Promise<void>} [becomeGuest]
 * @property {(changes: () => Promise<Values>) => void} onChange
 */

/** @param {Schema} schema @param {Setup} setup */
export async function gameOptions(schema, setup) {
  const { script, values = {}, seats, folded, becomeGuest = async () => {}, onChange } = setup;
  const element = html("div", { class: "options" });
  const changed = () => onChange(content.values);
  /** @type {ContentChooser} */
  const content = script
    ? await (await import(script)).mount(element, { values, becomeGuest, changed })
    : { draws: [], values: async () => ({}) };
  const form = optionsForm(schema, {
    ...{ values, seats, folded, skip: content.draws },
    onChange: (chosen, name) => onChange(async () => ({ [name]: chosen[name] })),
  });
  element.append(...form.element.children);

  return {
    element,
    update: form.update,
    /** Without those that the game's own script asks for. */
    chosen: form.values,
    /** Whether so many seats suit what is chosen, by each option's "x-seats". */
    fits: (/** @type {number} */ count) =>
      Object.entries(form.values()).every(
        ([name, value]) => schema.properties[name]?.["x-seats"]?.[value]?.includes(count) ?? true,
      ),
    finish: async ({ mayAsk = true } = {}) => content.finish?.({ mayAsk }),
    values: async () => ({ ...form.values(), ...(await content.values()) }),
  };
}
